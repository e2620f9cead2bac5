"""How long the review of a short game takes, and what it says that `random` and `expert` gave up.

    python benchmarks/review.py [GAME ...] [--games 2]

The two bots play each game of skill with the round limit of the app's short game, and change seats.
The seconds are processor time for the slowest review. The first includes learning the judge, since
a round limit is a house rule. A cost is the mean for a move, in points of chance.
"""

import argparse
import time
from statistics import fmean

from warcards import review
from warcards.bots.seating import find_bots, play_between
from warcards.engine.record import Chair, Record
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import GAMES, find_rules
from warcards.games.skill import takes_skill
from warcards.session.trial.pace import short_limit

BOTS = ("random", "expert")


def measure(name: str, games: int) -> tuple[float, dict[str, list[float]]]:
    rules = find_rules(name, {"round_limit": short_limit(find_rules(name))})
    seconds, costs = 0.0, {bot: [] for bot in BOTS}
    for seed in range(games):
        bots = BOTS[:: -1 if seed % 2 else 1]
        match = play_between(RecordedRun(rules, 2027 + seed), find_bots(rules, bots))
        began = time.process_time()
        moves = review(Record.of(match, [Chair(bot=bot) for bot in bots])).moves
        seconds = max(seconds, time.process_time() - began)
        for move in moves:
            costs[bots[move.seat - 1]].append(100 * move.cost)
    return seconds, costs


def report(name: str, seconds: float, costs: dict[str, list[float]]) -> None:
    means = "".join(f"{fmean(costs[bot] or [0]):8.2f}" for bot in BOTS)
    print(f"{name:20}{seconds:7.1f}{sum(map(len, costs.values())):7}{means}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    of_skill = [name for name in GAMES.built_in if takes_skill(GAMES[name])]
    parser.add_argument("names", nargs="*", metavar="GAME", default=of_skill)
    parser.add_argument("--games", type=int, default=2)
    asked = parser.parse_args()
    print(f"{'game':20}seconds  moves  random  expert")
    slowest, every = 0.0, {bot: [] for bot in BOTS}
    for name in asked.names:
        seconds, costs = measure(name, asked.games)
        report(name, seconds, costs)
        slowest, every = max(slowest, seconds), {bot: every[bot] + costs[bot] for bot in BOTS}
    report("all", slowest, every)


if __name__ == "__main__":
    main()
