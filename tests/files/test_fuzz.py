"""Whatever a reader is given, it answers rightly or raises a `WarError`."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from warcards.bots.seating import find_bots, play_between
from warcards.engine.cards import fresh_deck
from warcards.engine.errors import WarError
from warcards.engine.match import Match
from warcards.engine.record import Chair, Record
from warcards.files.deals import read_deal
from warcards.files.house_rules import read_house_rules
from warcards.files.records import read_record_file
from warcards.games.catalogue import find_rules
from warcards.language import ENGLISH
from warcards.language.cards import card_label
from warcards.language.typed_cards import read_cards

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
RULES = find_rules("jokers")


def pieces(*words):
    return st.lists(st.sampled_from(words) | st.text(max_size=2), max_size=16).map("".join)


def played(game, piles=None):
    rules = find_rules(game, {"round_limit": 4})
    match = play_between(Match(rules, 1, piles and rules.read_piles(piles)), find_bots(rules, None))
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
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]),
)
def test_a_deal_is_read_back_however_it_is_written(deck, cut, rng, encoding):
    def written(pile):
        spelled = [rng.choice([card, card.lower(), card_label(ENGLISH, card)]) for card in pile]
        return rng.choice(["", "Ana: ", "  "]) + rng.choice([" ", ",", "; ", "\t"]).join(spelled)

    piles = [deck[:cut], deck[cut:]]
    text = rng.choice(["\n", "\r\n\r\n", " # K: A\n"]).join(map(written, piles))
    assert read_deal(text.encode(encoding), RULES) == piles


@seeded
@given(pieces(*"AKTX10 ,♥hs²٣", "joker", " of spades"), st.booleans())
def test_cards_that_are_read_mean_the_same_when_read_again(text, numbered):
    with suppress(WarError):
        cards = read_cards(text, numbered)
        assert read_cards(" ".join(cards), numbered) == cards


@seeded
@given(st.binary(max_size=40) | pieces(*"AK2 \n\n:#=", "Player 1", "2)").map(str.encode))
def test_any_deal_file(data):
    with suppress(WarError):
        assert len(read_deal(data, RULES)) == 2


@seeded
@given(pieces(*"=\"'[]{}.\n\n#“2", "jokers", "name", "options", " = ", "1979-05-27", "nan", "0x"))
def test_house_rules_that_are_read_can_be_written_again(text):
    with suppress(WarError):
        read = read_house_rules(f'game = "classic"\n{text}'.encode())
        assert read_house_rules(read.to_toml().encode()) == read


@settings(seeded, max_examples=500)
@given(st.sampled_from(RECORDS), st.data())
def test_a_record_with_any_part_changed(original, data):
    record = json.loads(json.dumps(original))
    holder, key = record, data.draw(st.sampled_from(sorted(record)))
    while isinstance(holder[key], dict | list) and holder[key] and data.draw(st.booleans()):
        holder = holder[key]
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = data.draw(st.sampled_from(keys))
    holder[key] = data.draw(JSON)
    with suppress(WarError):
        read = read_record_file(json.dumps(record).encode())
        assert read.replay().turns == read.turns
