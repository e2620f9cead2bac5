"""One agent's environment, and its policy as a bot."""

import pickle
import zlib

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import warcards
from warcards import WarError
from warcards.games.catalogue import GAMES
from warcards.rl import as_bot, single

WITH_CHOICES = [name for name, game in GAMES.built_in.items() if game.has_choices]


def fussy(observation, mask):
    """Any change in what it is shown gives another game."""
    assert (observation.dtype, mask.dtype) == (np.float32, bool)
    legal = mask.nonzero()[0]
    return legal[zlib.crc32(observation.tobytes() + mask.tobytes()) % len(legal)]


def episode(env, seed):
    observation, _ = env.reset(seed=seed)
    while True:
        observation, reward, terminated, truncated, info = env.step(
            fussy(observation, env.action_masks())
        )
        if terminated or truncated:
            return reward, info["result"]


@pytest.mark.parametrize("game", WITH_CHOICES)
def test_it_passes_gymnasiums_check(game):
    check_env(single(game), skip_render_check=True)


@pytest.mark.parametrize(
    ("game", "opponent", "options"),
    [
        *((game, "sensible", {}) for game in WITH_CHOICES),
        ("hundred-years", "random", {"players": 3}),
        ("duel-of-kings", "expert", {}),
        ("psycho", as_bot(fussy), {}),
    ],
)
def test_a_policy_plays_as_a_bot_as_it_does_in_the_environment(game, opponent, options):
    rounds = 3 if opponent == "expert" else 30
    env = single(game, opponent, stop_after=rounds, **options)
    rivals = len(warcards.Match(game, options=options).rules.chairs) - 1
    bots = [as_bot(fussy), *[opponent] * rivals]
    for seed in range(2):
        played = warcards.run(game, seed=seed, options=options, bots=bots, stop_after=rounds)
        assert episode(env, seed)[1] == played.to_dict()


@pytest.mark.parametrize("action", [116, -1, 500, None, 0.5])
def test_an_illegal_action_loses(action):
    env = single("psycho")
    env.reset(seed=1)
    _, reward, terminated, truncated, info = env.step(action)
    assert (reward, terminated, truncated, info["result"]["winners"]) == (-1, True, False, [2])


def test_a_deal_with_no_choice_is_not_passed_over():
    env = single("prisoners", stop_after=0)
    assert episode(env, 5) == (0, warcards.run("prisoners", seed=5, stop_after=0).to_dict())


def test_it_pickles_in_mid_episode():
    env = single("steal")
    observation, _ = env.reset(seed=3)
    twin, action = pickle.loads(pickle.dumps(env)), fussy(observation, env.action_masks())
    assert (env.step(action)[0] == twin.step(action)[0]).all()


def test_a_policy_reaches_the_workers_of_a_ladder_under_its_name():
    def lowest(observation, mask):
        return mask.argmax()

    how = {"bots": [as_bot(lowest), "random"], "games": 6, "seed": 1}
    here, there = (warcards.ladder("duel-of-kings", workers=n, **how).to_dict() for n in (1, 2))
    assert here | {"seconds": 0} == there | {"seconds": 0}
    assert "lowest" in str(here)


def test_a_wrong_policy_is_named():
    with pytest.raises(WarError, match="A policy is a function"):
        as_bot("model.zip")
    with pytest.raises(WarError, match=r"action '?116'? is not legal"):
        warcards.run("psycho", bots=[as_bot(lambda observation, mask: 116)])
