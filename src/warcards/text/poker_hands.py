"""The names of poker hands: "full house, kings over fours"."""

from collections.abc import Sequence

from warcards.text.cards import rank_name, rank_plural
from warcards.text.languages import Language, later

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
