"""How long `expert` takes for an answer, as a server's worker meets it: from a pickled excerpt.

python benchmarks/expert.py [GAME ...]
"""

import pickle
import sys
import time
from statistics import median

from warcards.bots import reading_choices
from warcards.bots.search import Expert
from warcards.bots.seating import ask_bot
from warcards.bots.sensible import Sensible
from warcards.engine.game import Rules, options_of
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import GAMES, find_game

TIMED = 40  # answers, for each game and size of table


def timings(rules: Rules) -> list[float]:
    """Of every third question of seat 1, in games between `sensible` bots."""
    seconds: list[float] = []
    for seed in range(1000):
        match = RecordedRun(rules, seed, stop_after=100)
        while match.result is None:
            if match.turning:
                match.turn()
                continue
            seat = match.waiting[0]
            if seat == 1 and match.step % 3 == 1:
                sent = pickle.dumps(match.excerpt(seat))
                reading_choices._clues.cache_clear()
                began = time.process_time()
                ask_bot(Expert, pickle.loads(sent), seat)
                seconds.append(time.process_time() - began)
                if len(seconds) == TIMED:
                    return seconds
            match.answer(seat, ask_bot(Sensible, match, seat))
    return seconds


def main() -> None:
    print(f"{'game':20} seats  median ms  slowest ms")
    for game in map(find_game, sys.argv[1:] or GAMES):
        if game.has_choices and game.advice.horizon:
            [players] = [option for option in options_of(game) if option.name == "players"]
            for seats in sorted({min(players.numbers), max(players.numbers)}):
                seconds = timings(Rules.of(game, {"players": seats}))
                figures = f"{1000 * median(seconds):10.0f} {1000 * max(seconds):11.0f}"
                print(f"{game.id:20} {seats:5} {figures}", flush=True)


if __name__ == "__main__":
    main()
