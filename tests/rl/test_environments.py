import copy
import pickle
import re
import runpy
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from bots.helpers import WITH_CHOICES
from pettingzoo.test import api_test, seed_test

import warcards
import warcards.rl
from warcards import Amount, OneOf, Order, SomeCards, WarError
from warcards.engine.cards import card
from warcards.engine.questions import Choice
from warcards.kit import Flip, War, ask
from warcards.rl.actions import ACTION_OF, ACTIONS, FIRST_SLOT, begin_picking

ROOT = Path(__file__).parents[2]
TABLES = [(game, {}) for game in WITH_CHOICES] + [
    ("hundred-years", {"players": 5}),
    ("steal", {"players": 4}),
    ("psycho", {"players": 3, "bots": {2: "sensible"}}),
    ("casino", {"chips": 10**9, "decks": 8}),
]


def play(env, choose):
    """To the end. Returns each agent's reward, whether it was truncated, and the result."""
    ends = {}
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, info = env.last()
        if terminated or truncated:
            ends[agent] = reward, truncated, info["result"]
        env.step(None if agent in ends else choose(seen["action_mask"].nonzero()[0]))
    return ends


# PettingZoo exempts its own board games from these two warnings by name.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("game", "options"), TABLES)
def test_pettingzoo_accepts_it(game, options):
    api_test(warcards.rl.env(game, **options), num_cycles=300)
    seed_test(lambda: warcards.rl.env(game, **options), num_cycles=100)


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_rewards_follow_the_result(game, options):
    env = warcards.rl.env(game, **options)
    env.reset(seed=4)
    for agent, (reward, truncated, result) in play(env, Random(1).choice).items():
        seat = int(agent.removeprefix("player_"))
        assert truncated == (result["outcome"] == "stopped")
        if game == "casino":
            assert reward == result["scores"][0]
        else:
            assert (reward == 1) == (seat in result["winners"])
            assert (reward < 0) == bool(result["winners"] and seat not in result["winners"])


def test_a_seed_gives_the_game_that_run_plays():
    env = warcards.rl.env("prisoners", bots={2: "sensible"})
    env.reset(seed=7)
    [(_, _, result)] = play(env, lambda legal: FIRST_SLOT).values()
    assert result == warcards.run("prisoners", seed=7, bots=["first", "sensible"]).to_dict()


def test_a_long_game_is_truncated():
    env = warcards.rl.env("arneson", stop_after=3)
    env.reset(seed=1)
    assert [end[:2] for end in play(env, min).values()] == [(0, True), (0, True)]


def test_an_observation_shows_the_own_hand_and_only_the_size_of_another():
    env = warcards.rl.env("arneson")
    env.reset(seed=1)
    mine, theirs = (env.observe(agent) for agent in env.agents)
    hand = mine["observation"][env.parts["hand+0/cards"]]
    assert list(hand.nonzero()[0]) == list(mine["action_mask"].nonzero()[0])
    assert hand.sum() == theirs["observation"][env.parts["hand+1/size"]] == 3
    assert not theirs["observation"][env.parts["hand+1/cards"]].any()
    assert not theirs["observation"][env.parts["pile+0/cards"]].any()
    assert not theirs["action_mask"].any()


@pytest.mark.parametrize("game", ["arneson", "psycho", "little-wars"])
def test_a_sealed_answer_is_not_seen_by_the_next_agent(game):
    seen = []
    for choose in (min, max):
        env = warcards.rl.env(game)
        env.reset(seed=1)
        while env.agent_selection == "player_1":
            env.step(choose(env.last()[0]["action_mask"].nonzero()[0]))
        seen.append(env.last()[0]["observation"])
    assert np.array_equal(*seen)


def answers_of(question, actions=()):
    """Every answer that some run of legal picks gives."""
    picking = begin_picking(question)
    for action in actions:
        if (answer := picking.pick(action)) is not None:
            return {str(question.check(answer))}
    assert picking.legal and max(picking.legal) < ACTIONS
    return set().union(*(answers_of(question, (*actions, action)) for action in picking.legal))


def test_picks_reach_every_legal_answer_and_no_other():
    cards = [card(code) for code in ("2S", "AH", "9D", "X")]
    sets = [(0, 2), (0, 3), (1, 2), (1,), ()]
    assert answers_of(SomeCards("", "hand", cards, sets)) == {str(list(one)) for one in sets}
    assert len(answers_of(Order("", "hand", cards))) == 24
    choices = [Choice("card", cards[3]), Choice("pass"), Choice("card", cards[3])]
    assert answers_of(OneOf("", choices)) == {"0", "1", "2"}
    assert answers_of(Amount("", 8, 44, zero="no-cut")) == {"0", *map(str, range(8, 45))}


@pytest.mark.parametrize("high", [134, 136, 1000, 10**9])
def test_many_amounts_are_thinned_out_between_the_least_and_the_most(high):
    amounts = answers_of(Amount("", 10, high, 2))
    assert len(amounts) == 63 and {"10", "12", str(high)} <= amounts


def test_an_order_shows_what_was_picked_so_far():
    env = warcards.rl.env("napoleon")
    env.reset(seed=1)
    actions = [ACTION_OF[card(code)] for code in ("KH", "2D")]
    for action in actions:
        env.step(action)
    seen = env.last()[0]
    assert list(seen["observation"][env.parts["picked"]][actions]) == [1, 2]
    assert seen["action_mask"].sum() == 24


@pytest.mark.parametrize("action", [ACTIONS - 1, -1, None, 1.5, "AS"])
def test_an_illegal_action_changes_nothing(action):
    env = warcards.rl.env("arneson", render_mode="ansi")
    env.reset(seed=1)
    before = env.render()
    with pytest.raises(WarError, match="not legal"):
        env.step(action)
    assert env.render() == before
    assert re.search(r"hand:2 +- - -", before)


@pytest.mark.parametrize(
    ("use", "words"),
    [
        (lambda: warcards.rl.env("classic"), "no choices"),
        (lambda: warcards.rl.env("fire", player=2), "Did you mean players"),
        (lambda: warcards.rl.env("fire", render_mode="film"), "ansi or human"),
        (lambda: warcards.rl.env("fire", bots=["random"]), "by seat"),
        (lambda: warcards.rl.env("fire", bots={1: "random", 2: "random"}), "free"),
        (lambda: warcards.rl.env("fire").step(0), "reset"),
        (lambda: warcards.rl.env("kingdom", round_limit=1).reset(), "before any choice"),
    ],
)
def test_bad_input(use, words):
    with pytest.raises(WarError, match=words):
        use()


def test_a_missing_extra_is_named():
    code = "import sys, warcards.rl; sys.modules['pettingzoo'] = None; warcards.rl.env('fire')"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install -e ".[rl]"' in done.stderr


def test_the_benchmark_runs(capsys):
    runpy.run_path(str(ROOT / "benchmarks" / "rl.py"))["main"](0.005)
    lines = capsys.readouterr().out.splitlines()
    assert {line.split()[0] for line in lines} > {"Connect", *WITH_CHOICES}


def test_the_training_example_learns_and_plays_as_a_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(ROOT / "examples" / "train.py"))
    example["train"](300)
    how = {"games": 200, "seed": 9, "workers": 1}
    found = warcards.simulate("duel-of-kings", bots=[example["Trained"], "random"], **how)
    level = warcards.simulate("duel-of-kings", bots=["random"], **how)
    assert found.wins[0] > level.wins[0]


def test_an_action_may_come_alone_in_an_array():
    env, plain = warcards.rl.env("psycho"), warcards.rl.env("psycho")
    for one in (env, plain):
        one.reset(seed=1)
    for shaped in (np.array, lambda a: np.array([a]), lambda a: np.array([[a]], np.uint8)):
        action = int(env.last()[0]["action_mask"].argmax())
        for wrong in (np.array([action, action]), np.array([]), np.array([action + 0.5]), [action]):
            with pytest.raises(WarError, match="not legal now"):
                env.step(wrong)
        env.step(shaped(action))
        plain.step(action)
        assert (env.last()[0]["observation"] == plain.last()[0]["observation"]).all()


@pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
@pytest.mark.parametrize(
    ("game", "options"),
    [("napoleon", {}), ("steal", {"players": 3, "bots": {2: "random"}}), ("casino", {})],
)
def test_a_copy_plays_on_alike_and_apart(copied, game, options):
    env, untouched = (warcards.rl.env(game, stop_after=12, **options) for _ in range(2))
    copied(env).reset()
    for one in (env, untouched):
        one.reset(seed=2)
        for _ in range(3):
            one.step(one.last()[0]["action_mask"].nonzero()[0][:2][-1])
    twin = copied(env)
    play(copied(twin), Random(2).choice)
    ends = [play(one, Random(1).choice) for one in (twin, env, untouched)]
    assert ends[0] == ends[1] == ends[2] != {}
    for one in (twin := copied(env), untouched):
        one.reset()
    assert play(twin, min) == play(untouched, min)


def test_a_game_that_the_actions_cannot_express_is_refused():
    class Numbered(Flip):
        has_choices = True
        numbered = 20

    class Wide(War):
        has_choices = True

        def play_round(self):
            yield from ask(1, lambda _: OneOf("wide", [Choice("on")] * 65))

    with pytest.raises(WarError, match="usual cards"):
        warcards.rl.env(Numbered)
    with pytest.raises(WarError, match="room for 64 choices"):
        warcards.rl.env(Wide).reset()
