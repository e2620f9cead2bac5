"""Games played by a separate implementation of the rulebook."""

import json
from pathlib import Path

import pytest

import warcards
from warcards.bots.seating import find_bots, play_between
from warcards.engine.chance import read_seed
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import GAMES, find_rules

FILES = sorted((Path(__file__).parent.parent / "vectors").glob("*.jsonl"))


def cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_the_35_games_have_vectors():
    assert len({path.stem for path in FILES} & set(GAMES)) == 35


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_results(path):
    for case in cases(path):
        expected = case.pop("expect")
        case.pop("trace", None)
        result = warcards.run(**case).to_dict()
        assert {key: result[key] for key in expected} == expected, case


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_cards_held_after_each_round_of_a_watched_game(path):
    for case in cases(path):
        if "trace" in case:
            rules, held = find_rules(case["game"], case["options"]), []
            match = RecordedRun(
                rules,
                read_seed(case["seed"]),
                stop_after=case.get("stop_after"),
                on_round=lambda game, held=held: held.append(game.holdings()),
            )
            play_between(match, find_bots(rules, case.get("bots")))
            assert held[: len(case["trace"])] == case["trace"]
