"""How true and how sharp the coach's chances are, in games that its judges were not fitted on.

    python benchmarks/chances.py [GAME ...] [--games 1000] [--set NAME=VALUE ...]

`sensible` bots play, and about eight positions of each game are judged, evenly over its rounds.

gap    the chances of all seats are put in five bands, each 20 points wide. This is the mean, over
       the bands, of the gap between the chance given and the share won, in points
worst  the largest of those gaps
Brier  the mean square error of the chances: of all positions, and of the deals
cards  the same for a guess by the share of the cards that each seat holds

A band with fewer than 30 games is left out, as its share won is mostly noise.
"""

import argparse
import time
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from warcards.coach.judge import SEED, judge_for
from warcards.coach.training_games import training_games
from warcards.engine.game import Rules
from warcards.games.catalogue import GAMES, find_rules

BANDS, FEWEST_GAMES = 5, 30


class Forecast(NamedTuple):
    game: int
    rounds: int
    chance: float
    by_cards: float
    won: float


def forecasts(rules: Rules, games: int, seed: int) -> tuple[list[Forecast], float]:
    """With the mean seconds that the judge took for a position."""
    judge, game, found, seconds = judge_for(rules), rules.new_game(), [], []
    for number, played in enumerate(islice(training_games(rules, seed), games)):
        for position in played.positions:
            game.restore(position)
            began = time.process_time()
            chances = judge.chances(game)
            seconds.append(time.process_time() - began)
            held = game.holdings() if any(game.holdings()) else [1] * rules.players
            found += [
                Forecast(number, game.rounds, chance, cards / sum(held), won)
                for chance, cards, won in zip(chances, held, played.shares, strict=True)
            ]
    return found, fmean(seconds)


def gaps(found: list[Forecast]) -> list[float]:
    bands = [
        [one for one in found if min(int(one.chance * BANDS), BANDS - 1) == band]
        for band in range(BANDS)
    ]
    full = [band for band in bands if len({one.game for one in band}) >= FEWEST_GAMES]
    return [100 * abs(fmean(one.chance - one.won for one in band)) for band in full]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(GAMES.built_in))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    asked = parser.parse_args()
    if asked.seed == SEED:
        parser.error("the judges were fitted on that seed")
    print(f"{'game':20}  gap worst   Brier   cards  at deal     ms")
    for name in asked.names:
        rules = find_rules(name, dict(one.split("=", 1) for one in asked.set))
        found, seconds = forecasts(rules, asked.games, asked.seed)
        brier = fmean((one.chance - one.won) ** 2 for one in found)
        by_cards = fmean((one.by_cards - one.won) ** 2 for one in found)
        at_deal = fmean((one.chance - one.won) ** 2 for one in found if not one.rounds)
        print(
            f"{name:20}{fmean(gaps(found)):5.1f} {max(gaps(found)):5.1f}  {brier:.4f}  "
            f"{by_cards:.4f}   {at_deal:.4f}  {1000 * seconds:5.2f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
