"""Whatever a reader is given, it answers rightly or raises a `WarError`."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warcards.bots.seating import find_bots, play_between
from warcards.engine.cards import fresh_deck
from warcards.engine.errors import WarError
from warcards.engine.record import Chair, Record
from warcards.engine.recorded_run import RecordedRun
from warcards.files.cards import read_cards
from warcards.files.deals import read_deal
from warcards.files.house_rules import read_house_rules
from warcards.files.records import read_record_file, record_text
from warcards.games.catalogue import find_rules
from warcards.language import ENGLISH
from warcards.language.cards import card_label

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
RULES = find_rules("jokers")


def pieces(*words):
    return st.lists(st.sampled_from(words) | st.text(max_size=2), max_size=16).map("".join)


def played(game, piles=None):
    rules = find_rules(game, {"round_limit": 4})
    match = play_between(
        RecordedRun(rules, 1, piles and rules.read_piles(piles)), find_bots(rules, None)
    )
    return Record.of(match, [Chair()] * len(rules.chairs)).to_dict()


RECORDS = [
    played("classic", ["A K 2", "Q 3"]),
    *map(played, ["napoleon", "hundred-years", "casino"]),
]
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(0, 3)
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["finish", "resign", "classic", "AS"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=5,
)


@seeded
@given(
    st.permutations(fresh_deck(jokers=2)),
    st.integers(1, 53),
    st.randoms(use_true_random=False),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_a_deal_is_read_back_however_it_is_written(deck, cut, rng, encoding):
    def written(pile):
        spelled = [rng.choice([card, card.lower(), card_label(ENGLISH, card)]) for card in pile]
        return rng.choice(["", "Ana: ", "  "]) + rng.choice([" ", ",", "; ", "\t"]).join(spelled)

    piles = [deck[:cut], deck[cut:]]
    text = rng.choice(["\n", "\r\n\r\n", " # K: A\n"]).join(map(written, piles))
    assert read_deal(text.encode(encoding), RULES) == piles


def check_what_is_read(examples, read, check, at_least=10):
    """`read` may refuse an example, but `check` may not fail, and must be reached often enough."""
    checked = []

    @seeded
    @given(examples)
    def run(example):
        try:
            found = read(example)
        except WarError:
            return
        check(found)
        checked.append(found)

    run()
    assert len(checked) >= at_least


@pytest.mark.parametrize("numbered", [False, True])
def test_cards_that_are_read_mean_the_same_when_read_again(numbered):
    def check(cards):
        assert read_cards(" ".join(cards), numbered) == cards

    texts = pieces(*"AKTX10 ,♥hs²٣", "joker", " of spades", " 7 ", " 9♥ ")
    check_what_is_read(texts, lambda text: read_cards(text, numbered), check)


def test_any_deal_file():
    def check(piles):
        assert read_deal("\n".join(map(" ".join, piles)).encode(), RULES) == piles

    lines = pieces(*"AK2 \n:#=,[]|", "Player 1", "2)", "[1] ", "Ana", "reading: ", "cut")
    cards = st.sampled_from(["", " 3", " Q, 4"])
    texts = st.tuples(lines, cards, st.just("\n"), cards | lines).map("".join)
    files = st.binary(max_size=40) | texts.map(str.encode)
    check_what_is_read(files, lambda data: read_deal(data, RULES), check, at_least=5)


def test_house_rules_that_are_read_can_be_written_again():
    def check(read):
        assert read_house_rules(read.to_toml().encode()) == read

    lines = pieces(
        *"=\"'[]{}.\n\n#“2", "jokers", "name", "options", " = ", "1979-05-27", "nan", "0x"
    )
    texts = st.tuples(st.sampled_from(["", "name = ", "jokers = 2"]), lines).map("".join)
    check_what_is_read(
        texts, lambda text: read_house_rules(f"game = 'rat'\n{text}".encode()), check
    )


@st.composite
def changed_records(draw):
    record = json.loads(json.dumps(draw(st.sampled_from(RECORDS))))
    holder, key = record, draw(st.sampled_from(sorted(record)))
    while isinstance(holder[key], dict | list) and holder[key] and draw(st.booleans()):
        holder = holder[key]
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = draw(st.sampled_from(keys))
    holder[key] = draw(JSON)
    return json.dumps(record).encode()


def test_a_record_with_any_part_changed():
    def read(data):
        record = read_record_file(data)
        return record, record.replay()

    def check(found):
        record, match = found
        assert (match.turns, len(match.answers)) == (record.turns, len(record.answers))
        written = record_text(Record.of(match, record.chairs, record.name))
        assert read_record_file(written.encode()).replay().events(0) == match.events(0)

    check_what_is_read(changed_records(), read, check, at_least=5)
