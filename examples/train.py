"""Learn Duel of Kings against `random` by REINFORCE, with NumPy alone.

Usage: python train.py [GAMES]

The policy is a table: for each rank that the other seat has just played (or none), a liking for
each rank in the hand. It starts level, which is random play.
"""

import sys

import numpy as np

import warcards.rl

RANKS = 14  # 2 to ace, then the joker
RANK_OF_ACTION = np.array([*range(13)] * 4 + [13])
NO_CARD = RANKS
BATCH, LEARNING_RATE = 50, 0.05
TEST_GAMES = 2000


def play(env, likings, rng):
    """One game. Returns its reward, and which way the likings make its moves likelier."""
    gradient = np.zeros_like(likings)
    env.reset()
    while True:
        seen, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            return reward, gradient
        led = seen["observation"][env.parts["laid+1/last"]]
        state = RANK_OF_ACTION[led.argmax()] if led.any() else NO_CARD
        # Slots beyond the cards are used here only for a second joker.
        actions = seen["action_mask"][: len(RANK_OF_ACTION)].nonzero()[0]
        ranks = RANK_OF_ACTION[actions]
        chances = np.exp(likings[state, ranks])
        chances /= chances.sum()
        chosen = chances[:-1].cumsum().searchsorted(rng.random())
        np.subtract.at(gradient[state], ranks, chances)
        gradient[state, ranks[chosen]] += 1
        env.step(actions[chosen])


def report(name, envs, likings, rng):
    """On deals that training does not use, half of them in each seat."""
    for env in envs:
        env.reset(seed=2)
    wins = np.array([(play(envs[n % 2], likings, rng)[0] + 1) / 2 for n in range(TEST_GAMES)])
    margin = 1.96 * wins.std() / np.sqrt(len(wins))
    print(f"{name}: wins {wins.mean():.1%} +/- {margin:.1%} against random")


def main(games=10_000):
    rng, likings = np.random.default_rng(1), np.zeros((RANKS + 1, RANKS))
    envs = [warcards.rl.env("duel-of-kings", bots={seat: "random"}) for seat in (1, 2)]
    report("untrained", envs, likings, rng)
    for env in envs:
        env.reset(seed=1)
    for _ in range(int(games) // BATCH):
        batch = [play(envs[n % 2], likings, rng) for n in range(BATCH)]
        baseline = np.mean([reward for reward, _ in batch])
        likings += LEARNING_RATE * sum((reward - baseline) * slope for reward, slope in batch)
    report("trained", envs, likings, rng)


if __name__ == "__main__":
    main(*sys.argv[1:])
