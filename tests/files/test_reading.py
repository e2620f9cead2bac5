"""Files as people save and type them."""

import json
import tracemalloc

import pytest
from terminal.helpers import data_folder  # noqa: F401

from warcards.engine.errors import WarError
from warcards.engine.record import Chair, Record
from warcards.engine.recorded_run import RecordedRun
from warcards.files.cards import read_cards
from warcards.files.deals import load_deal, read_deal
from warcards.files.house_rules import HouseRules, load_house_rules, read_house_rules
from warcards.files.records import load_record, read_record_file, record_text, save_record
from warcards.files.saves import Save
from warcards.games.catalogue import find_rules

CLASSIC = find_rules("classic")
PILES = [["AS", "TH", "3"], ["K", "Q"]]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250"]


def record(seed=1):
    return Record.of(RecordedRun(CLASSIC, seed), [Chair("Žofie"), Chair(bot="sensible")])


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_encoding_and_line_ending(encoding, newline):
    def saved(text):
        return text.replace("\n", newline).encode(encoding)

    assert read_deal(saved("# Válka\nHráč 1: AS 10h 3\n\nHráč 2: K Q\n"), CLASSIC) == PILES
    rules = read_house_rules(saved('game = "Válka"\nname = "Babiččina"\njokers = 2\n'))
    assert (rules.name, rules.rules.house_rules) == ("Babiččina", {"jokers": 2})
    assert read_record_file(saved(record_text(record()))).to_dict() == record().to_dict()


@pytest.mark.parametrize(("name", "encoding"), [("Пьяница", "cp1251"), ("À la mémère à", "cp1252")])
def test_other_code_pages(name, encoding):
    assert read_house_rules(f'game = "rat"\nname = "{name}"'.encode(encoding)).name == name


@pytest.mark.parametrize(
    "typed",
    [
        "AS 10h 3",
        "as,Th;3.",
        "A♠\ufe0f 10♡ 3",
        "♠A ♥10 3",
        "Ace of spades, 10 of Hearts, 3",
        "['AS', 'TH', 3]",
        "ＡＳ，１０Ｈ，３",
    ],
)
def test_cards_as_typed(typed):
    assert read_cards(typed) == PILES[0]


@pytest.mark.parametrize(
    "text",
    [
        "AS 10h 3 # top card first\nK Q",
        "Player 2: K Q\nPlayer 1: AS 10h 3",
        "A = [AS, 10h, 3]\nB = [K, Q]",
        "Ana:\nAS 10h\n3\nBen:\nK Q",
        "From the paper:\nAS 10h 3\nK Q",
        'sep=;\n"Player 1";AS;10h;3\n"Player 2";K;Q;\n;;;',
        "Player 1\tAS\t10h\t3\nPlayer 2 - K Q",
        "1. AS 10h 3\n2) K Q",
        "```\n\x1b[31mAS\x1b[0m 10h 3\nK Q\n```",
    ],
)
def test_deals_as_typed(text):
    assert read_deal(text.encode(), CLASSIC) == PILES


def test_a_line_number_is_not_a_numbered_card():
    rules = find_rules("classic", {"numbered": 9})
    assert read_deal(b"1) 5 6\n2) 1 2", rules) == [["5", "6"], ["1", "2"]]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"AS\n\nK 15", "Line 3: Unknown card '15'"),
        (b"AS KS: QS\n2", "Line 1: Unknown card 'KS:'"),
        (b"Ana:\nBen: 2", "one pile for each seat"),
        (b"Ana: 2\nBen:", "seat 2 is too small"),
        (b"AS", "one pile for each seat"),
        (b"\xef\xbb\xbf\r\n", "is empty"),
        (b"AS KS QS JS\0\n2 3 4 5", "not plain text"),
        (b"PK\x03\x04 a spreadsheet", "not plain text"),
    ],
)
def test_bad_deals(data, message):
    with pytest.raises(WarError, match=message):
        read_deal(data, CLASSIC)


@pytest.mark.parametrize(
    "text",
    [
        'game = "classic"\nupset = true\nround_limit = 40',
        'Game = "Classic"\n[options]\nupset = "yes"\nround-limit = "40"',
        "game = classic\nupset = True  # why not\nround limit = 40",
        "game = „classic“\nupset\u00a0=\u00a0true\nround_limit = 40.0",
        "game: classic\nupset: on\nround_limit: 40",
    ],
)
def test_house_rules_as_typed(text):
    assert read_house_rules(text.encode()).rules == find_rules(
        "classic", {"upset": True, "round_limit": 40}
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("jokers = 2", "name no game"),
        ("game = 'rat'\njokers = 2\njokers = 1", "Line 3: 'jokers' is given twice"),
        ("game = 'rat'\njokers = 2\n[options]\nJokers = 1", "given twice"),
        ("game = 'rat'\n[classic]\njokers = 2", "heading 'classic'"),
        ("game = 'rat'\ntwo jokers\n", "Line 2: 'two jokers'"),
        ("game = 'rat'\njokers = [2]", "single value"),
        ("game = 'rat'\nround_limit = 1.5", "cannot be '1.5'"),
        ("game = 'rat'\njokers = " + "9" * 5000, "cannot be"),
        ("game = 'rat'\nx = " + "[\n" * 20_000, "cannot be read"),
        ("a." * 30_000 + "a = 1", "Line 1"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_house_rules(text, message):
    with pytest.raises(WarError, match=message):
        read_house_rules(text.encode())


def test_house_rules_are_written_as_they_are_read():
    changes = {"hostages": "rank", "upset": True, "round_limit": 9}
    written = HouseRules(find_rules("classic", changes), 'Ana\'s "best" \\ 👨‍🎨')
    assert read_house_rules(written.to_toml().encode()) == written


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (record_text(record())[:-30], "cut short at line"),
        (json.dumps(record().to_dict() | {"version": 2}), "newer warcards"),
        (record_text(record()).replace('"turns"', '"turns": 9, "turns"'), "'turns'"),
        (record_text(record()).replace('"0x1"', "1.2345678901234567e19"), "'seed'"),
        ('{"a":' + "[" * 100_000, "not a saved game"),
        ('{"a":' + "9" * 100_000 + "}", "not a saved game"),
    ],
    ids=lambda value: value[-20:],
)
def test_bad_records(text, message):
    with pytest.raises(WarError, match=message):
        read_record_file(text.encode())


@pytest.mark.parametrize(
    "load", [load_record, load_house_rules, lambda path: load_deal(path, CLASSIC)]
)
def test_a_huge_file_is_refused_without_being_read(load, tmp_path):
    path = tmp_path / "huge"
    with path.open("wb") as file:
        file.truncate(200_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(WarError, match="too large"):
            load(path)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    save_record(path, record(1))
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(WarError, match="No space left"):
        save_record(path, record(2))
    assert load_record(path).seed == 1
    assert list(tmp_path.iterdir()) == [path]


def test_a_game_resumed_twice_at_once_becomes_two_files():
    first = Save()
    first.write(record(1), over=False)
    second = Save(first.path)
    first.write(record(2), over=False)
    second.write(record(3), over=False)
    assert [load_record(save.path).seed for save in (first, second)] == [2, 3]


@pytest.mark.parametrize(
    "text", ["[[4, 2], [3, 5]]", "deal = ([4,2],[3,5])", "# A paper's\n{4 2} {3 5}\n"]
)
def test_a_list_of_lists_is_a_deal(text):
    assert read_deal(text.encode(), CLASSIC) == [["4", "2"], ["3", "5"]]


def test_wrapped_piles_are_counted_by_their_labels():
    with pytest.raises(WarError, match="piles: 3, players: 2"):
        read_deal(b"Ana: 2 3\n4\nBen: 5\nCy: 6", CLASSIC)
