"""The games of the readable engine, beside release 1.0 in the same run.

Usage: python benchmarks/readable.py [--seconds S] [--bots NAME] [GAME ...]

Each side is one process that runs `simulate` on one worker. They take turns on the same batches,
and the clock is CPU time, so that a busy machine slows both alike. The totals must be identical.
"""

import argparse
import json
import subprocess
import sys

import release

from warcards.games.catalogue import GAMES
from warcards.games.flip.rules import Flip

SPELLS = 12
PLAYER = """
import json, sys, time, warcards
for line in sys.stdin:
    game, games, seed, bots = json.loads(line)
    began = time.process_time()
    found = warcards.simulate(game, games=games, seed=seed, bots=[bots], workers=1)
    took, facts = time.process_time() - began, found.to_dict()
    counted = "wins", "draws", "endless", "stopped", "total_rounds", "total_wars", "histogram"
    totals = [facts[key] for key in counted]
    print(json.dumps([took, totals]), flush=True)
"""


def start(src):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-c", PLAYER], env=release.environment(src), **pipes)


def play(side, *batch):
    print(json.dumps(batch), file=side.stdin, flush=True)
    return json.loads(side.stdout.readline())


def measure(old, new, game, seconds, bots):
    """Games a second, on each side."""
    play(new, game, 10, 0, bots)
    play(old, game, 1, 0, bots)
    games = max(5, round(10 * seconds / SPELLS / play(old, game, 10, 0, bots)[0]))
    took = {old: 0, new: 0}
    for seed in range(1, SPELLS + 1):
        totals = []
        for side in took:
            spell, found = play(side, game, games, seed, bots)
            took[side] += spell
            totals.append(found)
        if totals[0] != totals[1]:
            sys.exit(f"{game}, seed {seed}: the totals differ.\n{totals[0]}\n{totals[1]}")
    return [SPELLS * games / took[side] for side in took]


def main():
    readable = [name for name, game in GAMES.built_in.items() if not issubclass(game, Flip)]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=readable)
    parser.add_argument("--seconds", type=float, default=2, help="of the release, for each game")
    parser.add_argument("--bots", default="random")
    given = parser.parse_args()
    with start(None) as old, start(release.CHECKOUT / "src") as new:
        print(f"{'games a second':20}{'release':>9}{'now':>9}{'ratio':>7}")
        for game in given.games:
            was, now = measure(old, new, game, given.seconds, given.bots)
            print(f"{game:20}{was:9,.0f}{now:9,.0f}{now / was:7.2f}", flush=True)


if __name__ == "__main__":
    main()
