"""The options that name ranks or a suit: how they are typed, and their one normal form.

The normal form is text, such as `"8 9 T"`, `"3:JQK 4:A"` or `"K:5 Q:-5"`, and `None` when off.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ...engine.cards import JOKER, RANKS, card, rank_code
from ...engine.errors import WarError, quoted
from ...engine.options import Option, Value, between, whole_number
from ...files.cards import plain_list, read_cards

BOUNTIES = between(-12, 12)
_LONGEST_TEXT = 1000
_JOKER_AS_NUMBER = "joker"
_IN_ORDER = (*RANKS, JOKER)
_OFF = ("", "none", "null", "no", "off", "false")

# What people write, and what it stands for, applied in this order.
_SPELLINGS = [
    (r"[−–—]", "-"),
    (r"(?<=\w)['’]s\b|(?<=[0-9TJQKA])s\b", ""),  # 7s
    (r"(?i)\b(?:face|picture|court)(?:s|[ -]cards?)?\b", "JQK"),
    (r"\ba (?=[^\W\d]{3})(?!and\b|beats?\b)", ""),  # a king
    (r"(?i)\b(?:and|or|an|any|the)\b|[\s,;/&|\[\]{}()\"'“”„‘’]", " "),
    (r"(?i) *(?:-?>|[:=]|\bbeats?\b) *", ":"),
    (r" +(?:to|-) +|\.\.+", "-"),
]
_ARTICLE = re.compile(r"^A (?=\w+ beats\b)|\ba (?=[0-9A-Z])")  # a 3 beats a K
_RUN = re.compile(r"(?i)(?:10|[2-9TJQKAX])+")


def ranks_named(value: str | None) -> frozenset[int]:
    """The ranks in a normal form.

    >>> sorted(ranks_named("8 9 T")), ranks_named(None)
    ([8, 9, 10], frozenset())
    """
    return frozenset(card(letter).rank for letter in (value or "").replace(" ", ""))


def beats_named(value: str | None) -> dict[int, frozenset[int]]:
    """The ranks that each rank beats, from the normal form of `beats`.

    >>> beats_named("4:A")
    {4: frozenset({14})}
    """
    return {card(entry[0]).rank: ranks_named(entry[2:]) for entry in (value or "").split()}


def bounties_named(value: str | None) -> dict[int, int]:
    """The bounty on each rank, from the normal form of `bounty`.

    >>> bounties_named("K:5 Q:-5")
    {13: 5, 12: -5}
    """
    return {card(entry[0]).rank: int(entry[2:]) for entry in (value or "").split()}


@dataclass(frozen=True)
class CardOption(Option):
    """An option whose value is made of cards. It is off when it is `None`."""

    optional: bool = True
    example: str = ""

    def read(self, value: Any) -> Value:
        text = _as_text(value)
        if len(text) > _LONGEST_TEXT:
            raise self.unreadable(text)
        if re.search(r"\bbeats?\b", text):
            text = _ARTICLE.sub("", text)
        for spelling, meaning in _SPELLINGS:
            text = re.sub(spelling, meaning, text)
        text = " ".join(text.split())
        return None if text.lower() in _OFF else self.normal_form(text) or None

    def normal_form(self, text: str) -> str:
        raise NotImplementedError

    def values_text(self) -> str:
        return f"{self.example}…, none"

    def unreadable(self, text: str) -> WarError:
        return WarError(
            "{value} cannot be read in the option {name}. Write it like this: {example}",
            value=quoted(text),
            name=self.name,
            example=self.example,
        )

    def ranks_in(self, words: Iterable[str]) -> list[int]:
        """Each word is a rank, a run such as `JQK` or `8-9-10`, or a range such as `8-10`."""
        ranks: list[int] = []
        for word in words:
            parts = [self._run_of_ranks(part) for part in word.split("-")]
            found = [rank for part in parts for rank in part]
            if len(parts) == len(found) == 2:
                first, last = sorted(map(_IN_ORDER.index, found))
                found = list(_IN_ORDER[first : last + 1])
            ranks += found
        return ranks

    def _run_of_ranks(self, word: str) -> list[int]:
        try:
            cards = read_cards(re.findall("10|.", word) if _RUN.fullmatch(word) else word)
        except WarError:
            cards = []
        if not cards:
            raise self.unreadable(word or "-")
        if any(one.suit for one in cards):
            raise WarError(
                "The option {name} takes whole ranks, and {value} is a single card. "
                "Leave out the suit.",
                name=self.name,
                value=quoted(word),
            )
        return [one.rank for one in cards]


class RankList(CardOption):
    """Some ranks.

    >>> WITHOUT.read("eights, 9s and 10"), WITHOUT.read([10, 8, 9]), WITHOUT.read("8-10")
    ('8 9 T', '8 9 T', '8 9 T')
    """

    def normal_form(self, text: str) -> str:
        return " ".join(_codes(self.ranks_in(text.split())))


class Beats(CardOption):
    """Ranks, each with the ranks that it beats.

    >>> BEATS.read("4 beats an ace, 3 > J Q K"), BEATS.read({3: "faces", 4: ["A"]})
    ('3:JQK 4:A', '3:JQK 4:A')
    """

    def normal_form(self, text: str) -> str:
        beaten: dict[int, list[int]] = {}
        for entry in re.split(r" (?=[^ :]+:)", text):
            winners, _, losers = entry.partition(":")
            if not winners or not losers or ":" in losers:
                raise self.unreadable(entry)
            for winner in self.ranks_in([winners]):
                beaten.setdefault(winner, []).extend(self.ranks_in(losers.split()))
        winning = sorted(beaten, key=_IN_ORDER.index)
        return " ".join(f"{rank_code(rank)}:{''.join(_codes(beaten[rank]))}" for rank in winning)


class Bounty(CardOption):
    """Ranks, each with a number of cards.

    >>> BOUNTY.read("queen -5, king +5"), BOUNTY.read({"K": 5, "Q": -5})
    ('K:5 Q:-5', 'K:5 Q:-5')
    """

    def normal_form(self, text: str) -> str:
        if ":" not in text:  # K 5, Q-5
            text = re.sub(r"(\w+)(?: |(?=[+-]))([+-]?\d+)", r"\1:\2", text)
        bounties: dict[int, int] = {}
        for entry in text.split():
            ranks, _, typed = entry.partition(":")
            if not ranks or not typed:
                raise self.unreadable(entry)
            # The number 0 in a table has been written as the joker's rank.
            if (amount := whole_number(typed.replace(_JOKER_AS_NUMBER, "0"), BOUNTIES)) is None:
                raise WarError(
                    "A bounty is a whole number of cards from -12 to 12, not {value}.",
                    value=quoted(typed),
                )
            for rank in self.ranks_in([ranks]):
                if rank in bounties:
                    raise WarError("{rank} is given two bounties. Keep one.", rank=rank_code(rank))
                bounties[rank] = amount
        paying = [rank for rank in reversed(_IN_ORDER) if bounties.get(rank)]
        return " ".join(f"{rank_code(rank)}:{bounties[rank]}" for rank in paying)


class Suit(CardOption):
    """One suit.

    >>> TRUMPS.read("spades"), TRUMPS.read("♥"), TRUMPS.read("none")
    ('S', 'H', None)
    """

    def normal_form(self, text: str) -> str:
        try:
            cards = read_cards(f"2 {text}")
        except WarError:
            cards = []
        if len(cards) != 1 or not cards[0].suit:
            raise self.unreadable(text)
        return cards[0].suit

    def values_text(self) -> str:
        return "S, H, D, C, none"


def _codes(ranks: Iterable[int]) -> list[str]:
    return [rank_code(rank) for rank in sorted(set(ranks), key=_IN_ORDER.index)]


def _as_text(value: Any, depth: int = 0) -> str:
    """A list, a table or a list of pairs, as it would be typed. The rank 0 is the joker."""
    value = plain_list(value)
    if isinstance(value, Mapping) and depth == 0:
        value = list(value.items())
    if isinstance(value, list | tuple | set | frozenset | range) and depth < 3:
        parts = list(value[:_LONGEST_TEXT] if isinstance(value, range) else value)
        if depth == 1 and len(parts) == 2:
            return f"{_as_text(parts[0], 2)}:{_as_text(parts[1], 2)}"
        return ", ".join(_as_text(part, depth + 1) for part in parts)
    if type(value) is int and value == JOKER:
        return _JOKER_AS_NUMBER
    return value if isinstance(value, str) else quoted(value)[1:-1]


WITHOUT = RankList("without", example="8 9 T", rare=True)
BEATS = Beats("beats", example="3:JQK 4:A", rare=True)
BOUNTY = Bounty("bounty", example="K:5 Q:-5", rare=True)
TRUMPS = Suit("trumps", example="S", rare=True)

SPECIAL_OPTIONS = (
    WITHOUT,
    BEATS,
    RankList("war_cards", example="2 J", rare=True),
    RankList("reverse_cards", example="7 8", rare=True),
    Option("tie_within", between(0, 3), rare=True),
    TRUMPS,
    Option("ties", words=("war", "suits", "home"), rare=True),
    RankList("underdog", example="6 7", rare=True),
    Option("ransom", between(0, 12), rare=True),
    BOUNTY,
)
