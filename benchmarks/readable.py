"""Games a second on the readable engine, on one core, by CPU time.

Usage: python benchmarks/readable.py [--seconds S] [--bots NAME] [GAME ...]
"""

import argparse
import time

import warcards
from warcards.games.catalogue import GAMES
from warcards.games.flip.rules import Flip


def main():
    readable = [name for name, game in GAMES.built_in.items() if not issubclass(game, Flip)]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=readable)
    parser.add_argument("--seconds", type=float, default=2, help="for each game")
    parser.add_argument("--bots", default="random")
    given = parser.parse_args()
    how = {"seconds": given.seconds, "seed": 1, "bots": [given.bots], "workers": 1}
    print(f"{'a second':20}{'games':>9}{'rounds':>10}")
    for game in given.games:
        warcards.simulate(game, games=1, **how)  # the imports are not to be timed
        began = time.process_time()
        found = warcards.simulate(game, games=10**9, **how)
        took = time.process_time() - began
        print(f"{game:20}{found.games / took:9,.0f}{found.total_rounds / took:10,.0f}", flush=True)


if __name__ == "__main__":
    main()
