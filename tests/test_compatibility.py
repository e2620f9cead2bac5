"""What was released keeps working: the files in `released/` never change."""

import json
from pathlib import Path

import pytest
from surface import surface

from warcards.files.house_rules import load_house_rules
from warcards.files.records import load_record

RELEASED = Path(__file__).parent / "released"
PROMISED = Path(__file__).with_name("surface.txt")


def test_the_public_surface_is_the_promised_one(tmp_path):
    """A line may be added to `surface.txt`, or widened, but never taken away."""
    promised, offered = set(PROMISED.read_text(encoding="utf-8").splitlines()), surface(tmp_path)
    assert sorted(promised - offered) == [], "programs rely on these"
    assert sorted(offered - promised) == [], "if these are meant to be public, promise them"


RESULTS = json.loads((RELEASED / "records-1.json").read_bytes())


@pytest.mark.parametrize("name", RESULTS)
def test_a_released_record_opens_whole(name):
    path = RELEASED / "records-1" / name
    record = load_record(path)
    saved = json.loads(path.read_bytes())
    assert saved["options"].items() <= record.rules.options.items()
    assert [chair._asdict() for chair in record.chairs] == saved["seats"]
    seen = record.replay().view(1).to_dict()
    assert {key: seen[key] for key in RESULTS[name]} == RESULTS[name]


def test_released_house_rules_open_whole():
    house_rules = load_house_rules(RELEASED / "house-rules-1.toml")
    assert (house_rules.name, house_rules.rules.game.id) == ("Babiččina „válka“", "three-down")
    assert house_rules.rules.house_rules == {
        "players": 3,
        "jokers": 3,
        "bury_jokers": True,
        "hostages": "rank",
        "short": "last-card",
        "round_limit": 60,
    }
