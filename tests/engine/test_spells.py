"""A record tells who played each seat, and from which move."""

import json
from pathlib import Path

import pytest

from warcards.engine.errors import WarError
from warcards.engine.record import Chair, Record, Spell
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import find_rules, read_record
from warcards.language import ENGLISH
from warcards.session.names import names_at
from warcards.session.session import Session

RELEASED = Path(__file__).parent.parent / "released"
ANA, BEN, BOT = Chair("Ana"), Chair("Ben"), Chair(bot="sensible")


def after(moves, record):
    session = Session(record.replay(), record.chairs, {}, origin=record)
    for _ in range(moves):
        session.move_on()
    return session.record()


def dealt():
    return Record.of(RecordedRun(find_rules("psycho", {}), 1), [ANA, BEN])


def handed_on():
    away = after(4, dealt()).seated(2, BEN, "sensible")
    return after(2, after(2, after(2, away).seated(2, BEN)).seated(2, BOT))


def test_a_later_sitter_adds_a_spell_and_rewrites_none():
    record = read_record(json.loads(json.dumps(handed_on().to_dict())))
    assert record.chairs == [ANA, BOT]
    assert [names_at(ENGLISH, record, move)[1] for move in (0, 3, 4, 6, 8)] == [
        "Ben",
        "Ben",
        "Ben (bot)",
        "Ben",
        "Sensible bot",
    ]
    assert record.to_dict() == json.loads((RELEASED / "record-1-spells.json").read_bytes())


def test_a_spell_without_a_move_leaves_no_trace():
    record = after(4, dealt())
    assert record.seated(2, BEN, "sensible").seated(2, BEN) == record
    assert "spells" not in dealt().seated(2, BOT).to_dict()


def test_a_record_without_spells_has_one_for_each_seat():
    record = read_record(json.loads((RELEASED / "records-1/psycho.json").read_bytes()))
    assert record.spells_of(2) == [Spell(2, 0, record.chairs[1])]


def test_a_skip_that_is_stopped_is_a_spell_of_the_bot():
    session = Session.resumed(after(2, dealt()))
    skipping = session.skip()
    next(skipping), next(skipping), skipping.close()
    assert session.record().spells_of(1) == [
        Spell(1, 0, ANA),
        Spell(1, 2, ANA, "sensible", agreed=True),
        Spell(1, 4, ANA),
    ]


def test_a_second_try_keeps_the_past_up_to_its_move():
    record = handed_on().second_try(0, 6, 1, "expert")
    assert (record.moves, record.second_try_from) == (6, 6)
    assert [(s.start, s.chair.bot or s.stand_in) for s in record.spells_of(2)] == [
        (0, None),
        (4, "sensible"),
        (6, "expert"),
    ]


@pytest.mark.parametrize(
    "spells",
    [
        3,
        [3],
        [{"seat": 1}],
        [{"seat": 9, "from": 0}],
        [{"seat": 1, "from": 2}],
        [{"seat": 1, "from": 0, "stand_in": 5}],
        [{"seat": 1, "from": 0}] * 2,
    ],
)
def test_damaged_spells_are_named(spells):
    with pytest.raises(WarError, match="'spells' is missing or wrong"):
        read_record(dealt().to_dict() | {"spells": spells})
