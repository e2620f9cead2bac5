"""Learn Duel of Kings against `sensible` by REINFORCE, with NumPy alone.

python train.py [GAMES]       trains, and writes likings.npy
war ladder duel-of-kings --bots train.py:Trained,sensible
war serve --bot train.py:Trained

The policy is a table of how much it likes each rank in its hand. It has a row for each rank that
the other seat has just played, and a row for leading. A duel has rows of its own.
"""

import functools
import sys

import numpy as np

import warcards.rl

RANKS = 14  # 2 to ace, then the joker
RANK_OF_ACTION = np.array([*range(13)] * 4 + [13])
LEADING = RANKS
BATCH, LEARNING_RATE = 100, 0.03
FILE = "likings.npy"

env = warcards.rl.single("duel-of-kings", opponent="sensible")


def choices(observation, mask):
    """The table's row for this moment, the legal actions, and their ranks."""
    own, other = (int(observation[env.parts[f"laid+{seat}/size"]][0]) for seat in (0, 1))
    led = RANK_OF_ACTION[observation[env.parts["laid+1/last"]].argmax()]
    actions = mask[: len(RANK_OF_ACTION)].nonzero()[0]  # the rest are only for a second joker
    return (min(own, 1), led if other > own else LEADING), actions, RANK_OF_ACTION[actions]


def play(likings, rng):
    """One game. Returns its reward, and which way the likings make its moves likelier."""
    gradient, done = np.zeros_like(likings), False
    observation, _ = env.reset()
    while not done:
        row, actions, ranks = choices(observation, env.action_masks())
        chances = np.exp(likings[row][ranks])
        chances /= chances.sum()
        chosen = chances[:-1].cumsum().searchsorted(rng.random())
        np.subtract.at(gradient[row], ranks, chances)
        gradient[row][ranks[chosen]] += 1
        observation, reward, terminated, truncated, _ = env.step(actions[chosen])
        done = terminated or truncated
    return reward, gradient


def train(games=80_000):
    rng, likings = np.random.default_rng(1), np.zeros((2, RANKS + 1, RANKS))
    env.reset(seed=1)
    for _ in range(int(games) // BATCH):
        batch = [play(likings, rng) for _ in range(BATCH)]
        baseline = np.mean([reward for reward, _ in batch])
        likings += LEARNING_RATE * sum((reward - baseline) * slope for reward, slope in batch)
    np.save(FILE, likings)


@functools.cache
def saved_likings():
    return np.load(FILE)


def trained(observation, mask):
    row, actions, ranks = choices(observation, mask)
    return actions[saved_likings()[row][ranks].argmax()]


Trained = warcards.rl.as_bot(trained)

if __name__ == "__main__":
    train(*sys.argv[1:])
