"""Steps a second of each environment, beside PettingZoo's Connect Four in the same run.

Usage: python benchmarks/rl.py [SECONDS for each environment]

A step is `last()` and `step()` with a random legal action; resets are included. The environments
take turns in short spells, and the clock is CPU time, so that a busy machine slows all alike.
"""

import random
import sys
import time

from pettingzoo.classic.connect_four import connect_four

import warcards.rl
from warcards.games.catalogue import GAMES

SPELLS = 5
YARDSTICK, BARE = "Connect Four", "Connect Four, no wrappers"


def spell(env, rng, seconds):
    steps, began = 0, time.process_time()
    while time.process_time() - began < seconds:
        env.reset(seed=rng.getrandbits(32))
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(int(rng.choice(observation["action_mask"].nonzero()[0])))
                steps += 1
    return steps, time.process_time() - began


def main(seconds=3.0):
    envs = {YARDSTICK: connect_four.env(), BARE: connect_four.raw_env()}
    envs |= {name: warcards.rl.env(name) for name, game in GAMES.items() if game.has_choices}
    rng, spells = random.Random(1), {name: [] for name in envs}
    for _ in range(SPELLS):
        for name, env in envs.items():
            spells[name].append(spell(env, rng, float(seconds) / SPELLS))
    rates = {
        name: sum(steps for steps, _ in done) / sum(took for _, took in done)
        for name, done in spells.items()
    }
    print(f"{'environment':26}{'steps/s':>9}{'ratio':>7}{'to bare':>9}")
    for name, rate in rates.items():
        print(f"{name:26}{rate:9,.0f}{rate / rates[YARDSTICK]:7.2f}{rate / rates[BARE]:9.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
