"""The names of poker hands: "full house, kings over fours"."""

from collections.abc import Sequence

from warcards.engine.cards import rank_code
from warcards.language.cards import card_label, rank_name, rank_plural
from warcards.language.languages import Language, later

# {first} and {second} are the ranks of the two largest groups; {top} is the highest card.
_HANDS = {
    "high-card": later("high card, {top}"),
    "pair": later("pair of {first}"),
    "two-pair": later("two pair, {first} and {second}"),
    "three-of-a-kind": later("three of a kind, {first}"),
    "straight": later("straight, {top} high"),
    "flush": later("flush, {top} high"),
    "full-house": later("full house, {first} over {second}"),
    "four-of-a-kind": later("four of a kind, {first}"),
    "straight-flush": later("straight flush, {top} high"),
    "five-of-a-kind": later("five of a kind, {first}"),
}


def hand_name(lang: Language, hand: str, ranks: Sequence[int]) -> str:
    """Takes the facts of `Hand.describe`."""
    groups = dict(
        zip(("first", "second"), (rank_plural(lang, rank) for rank in ranks), strict=False)
    )
    return lang.t(_HANDS[hand], top=rank_name(lang, ranks[0]), **groups)


def hand_in_full(lang: Language, hand: str, ranks: Sequence[int]) -> str:
    """With the odd cards too, which decide between hands of one name: "pair of aces + K 9 5"."""
    named = 2 if "{second}" in _HANDS[hand] else 1
    odd_cards = [card_label(lang, rank_code(rank)) for rank in ranks[named:]]
    name = hand_name(lang, hand, ranks)
    return f"{name} + {' '.join(odd_cards)}" if odd_cards else name
