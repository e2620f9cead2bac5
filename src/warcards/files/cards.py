"""Cards as people type them.

A card is a rank with or without a suit, in either order, joined or apart. The names and letters
for both are in `card_names`.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from ..engine.cards import ACE, JACK, JOKER, SUITS, Card, card, rank_code
from ..engine.errors import WarError, quoted
from .card_names import FILLERS, LETTERS, RANK_NAMES, SUIT_ADJECTIVES, SUIT_NAMES, Letters

MAX_PILE_CHARACTERS = 200_000  # the largest deck, 6,408 cards, needs about 40,000

_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060]")
# What programs print around cards: `deque([…])`, `c(…)`, `np.int64(7)`, `Card(rank='7', …)`.
_PRINTED = re.compile(
    r"\b(?:c|card|list|deque|(?:np\.)?(?:array|u?int\d{0,2}))(?=\()"
    r"""|\b(?:rank|value|suit)["']? ?[:=]""",
    re.IGNORECASE,
)
_BETWEEN_WORDS = re.compile(
    r"""(?:[\s,;|\[\]{}()"'`‘’“”„_]|\.(?=\s|$)|-of-)+|([\U0001f0a1-\U0001f0df])""", re.IGNORECASE
)
_WITH_SUIT_LETTER = re.compile(r"(?:\d+|\w)-?[shdc]", re.IGNORECASE)
_PIECES = re.compile(r"10|[^-]")
_LONGEST_RUN = 1300  # eight decks with suits
_HIGHEST_RANK = 200  # of a numbered deck
_UNICODE_RANKS = "?A23456789TJ?QKX"  # by the last four bits; a knight stands after the jack


class Array(Protocol):
    """NumPy's or pandas'."""

    def tolist(self) -> Any: ...


GivenPiles = Sequence[str | Sequence[str | int] | Array] | Array


class UnknownCardError(WarError):
    """A word is no card. Its fact `card` quotes the word."""


class _Part(NamedTuple):
    """What one word says: a card, a rank alone or a suit alone."""

    rank: int | None
    suit: str
    word: str
    is_number: bool = False


def plain_text(text: str) -> str:
    """Without invisible marks, wide letters, odd spaces, and what programs print around cards."""
    if not text.isascii():
        # Letter by letter, since normalising a long run of accents takes quadratic time.
        text = _INVISIBLE.sub("", "".join(unicodedata.normalize("NFKC", one) for one in text))
    return _PRINTED.sub(" ", text)


def words_of(text: str) -> list[str]:
    return [word for word in _BETWEEN_WORDS.split(text) if word]


def read_cards(typed: object, numbered: bool = False) -> list[Card]:
    """Read one pile: text, or a list or an array of cards or ranks. Bad input is a `WarError`.

    >>> read_cards("10h, Th; ♥10 ten of hearts k joker")
    ['TH', 'TH', 'TH', 'TH', 'K', 'X']
    >>> read_cards("pikový kluk, dama herc"), read_cards("AKQJT"), read_cards([14, 2, 0])
    (['JS', 'QH'], ['A', 'K', 'Q', 'J', 'T'], ['A', '2', 'X'])
    """
    pile = plain_list(typed)
    is_list = isinstance(pile, list | tuple)
    text = _as_text(pile) if is_list else pile
    if not isinstance(text, str):
        raise WarError("A pile is text such as 'AS 10h 3', not {value}.", value=quoted(typed))
    if len(text) > MAX_PILE_CHARACTERS:
        raise WarError("A pile may be at most {limit} characters long.", limit=MAX_PILE_CHARACTERS)
    cards = read_words([words_of(plain_text(text))], numbered)[0]
    if is_list and len(cards) > len(pile) > 1:
        raise WarError(
            "{value} is several piles, not one. Give one pile for each seat, and many deals to "
            "'simulate' as its deals.",
            value=quoted(pile),
        )
    return cards


def plain_list(values: Any) -> Any:
    """An array of NumPy's or pandas' as a list, and anything else as it is."""
    return values.tolist() if hasattr(values, "tolist") else values


def _as_text(pile: Sequence[Any]) -> str:
    items = [plain_list(one) for one in pile]
    if not all(type(one) in (int, float) for one in items):
        return " ".join(map(str, items))
    if wrong := [rank for rank in items if rank not in range(_HIGHEST_RANK + 1)]:
        raise WarError("No card has the rank {rank}.", rank=quoted(wrong[0]))
    return " ".join("X" if rank == JOKER else str(int(rank)) for rank in items)


def read_words(piles: Sequence[Sequence[str]], numbered: bool) -> list[list[Card]]:
    """The cards of some piles, by the first country's letters that fit them all."""
    failures = []
    for letters in LETTERS:
        try:
            parts = [_joined(_parts(words, letters, numbered)) for words in piles]
            return _cards(_with_ace_of_spades(parts, letters), numbered)
        except UnknownCardError as failure:
            failures.append(failure)
    # The letters that got furthest are the likeliest to be meant.
    place = {quoted(word): n for n, word in enumerate(w for words in piles for w in words)}
    raise max(failures, key=lambda failure: place[str(failure.facts["card"])])


@lru_cache(maxsize=4096)
def is_card_word(word: str) -> bool:
    """Whether a word, in any country's letters, is a card or a part of one."""
    return _folded(word) in FILLERS or any(_part(word, letters) for letters in LETTERS)


@lru_cache(maxsize=4096)
def _folded(word: str) -> str:
    if len(word) == 1 and 0x1F0A1 <= ord(word) <= 0x1F0DF:
        suit, rank = divmod(ord(word) - 0x1F0A0, 16)
        return "x" if rank == 15 else (_UNICODE_RANKS[rank] + SUITS[suit]).lower()
    letters = unicodedata.normalize("NFD", word[:20].lower())
    return "".join(one for one in letters if not unicodedata.combining(one))


def _part(word: str, letters: Letters, text: str | None = None) -> _Part | None:
    text = text or _folded(word)

    def ranked(rank: str, suit: str = "") -> _Part | None:
        if re.fullmatch("[0-9]{1,3}", rank):
            return _Part(int(rank), suit, word, is_number=True)
        found = RANK_NAMES.get(rank, letters.ranks.get(rank))
        return None if found is None else _Part(found, suit, word)

    if part := ranked(text):
        return part
    suits = SUIT_NAMES | letters.suits
    if suit := suits.get(text) or SUIT_ADJECTIVES.get(text):
        return _Part(None, suit, word)
    for rank, sign in (
        (text[:-1].removesuffix("-"), text[-1:]),
        (text[1:].removeprefix("-"), text[:1]),
    ):
        if sign in suits and (part := ranked(rank, suits[sign])):
            return part
    return None


def _parts(words: Sequence[str], letters: Letters, numbered: bool) -> list[_Part]:
    words = [word for word in words if _folded(word) not in FILLERS]
    found = {word: _part(word, letters) for word in set(words)}
    parts = [part for word in words if (part := found[word])]
    is_long_number = any(part.is_number and (part.rank or 0) > 99 for part in parts)
    if len(parts) < len(words) or (is_long_number and not numbered):
        runs = [_run_together(word, letters) for word in words]
        if numbered or min(map(len, runs)) < 2:
            raise _unknown(next((word for word in words if not found[word]), words[0]), numbered)
        return [part for run in runs for part in run]
    # A letter alone is a suit only where every card has one, as in `8 D, K C`.
    lone = [part for part in parts if part.rank is None and _folded(part.word) in letters.suits]
    if lone and 2 * len(lone) != len(parts):
        raise _unknown(lone[0].word, numbered)
    return parts


def _run_together(word: str, letters: Letters) -> list[_Part]:
    """The cards of `K7T2` or `AsKd`: all with a suit, or none. A name such as `Kat` has none."""
    if len(word) > _LONGEST_RUN or "-" in word or (word.istitle() and word.isalpha()):
        return []
    pieces = _PIECES.findall(word.lower())
    for size in (1, 2):
        texts = ["".join(pieces[at : at + size]) for at in range(0, len(pieces), size)]
        texts = ["a-s" if text == "as" else text for text in texts]  # here it is no name
        parts = [part for text in texts if (part := _part(word, letters, text))]
        fit = [p.rank not in (None, 1) and bool(p.suit) == (size == 2) for p in parts]
        if len(parts) == len(texts) and all(fit):
            return parts
    return []


def _joined(parts: list[_Part]) -> list[_Part]:
    """Each suit that stands alone is given to the rank beside it."""
    cards: list[_Part] = []
    waiting: _Part | None = None
    suits_first = any(
        _folded(one.word) not in SUIT_ADJECTIVES and one.rank is None for one in parts[:1]
    )
    for part in parts:
        if waiting and (part.rank is None or part.suit):
            break
        if part.rank is not None:
            cards.append(part._replace(suit=waiting.suit) if waiting else part)
            waiting = None
        elif suits_first or _folded(part.word) in SUIT_ADJECTIVES or cards[-1].suit:
            waiting = part
        else:
            cards[-1] = cards[-1]._replace(suit=part.suit)
    if waiting:
        raise _unknown(waiting.word, numbered=False)
    return cards


def _with_ace_of_spades(piles: list[list[_Part]], letters: Letters) -> list[list[_Part]]:
    """`As` is the ace of spades beside `Kd`, but a plain ace beside `Roi`, `R` or `kralj`."""
    others = [part for pile in piles for part in pile if part.word.lower() != "as"]
    has_letter = any(one.suit and _WITH_SUIT_LETTER.fullmatch(one.word) for one in others)
    has_names = letters != LETTERS[0] or any(_folded(one.word) in RANK_NAMES for one in others)
    spades = ("AS", "As", "aS", "as") if has_letter else () if has_names else ("AS", "As", "aS")
    return [
        [one._replace(suit=one.suit or "S") if one.word in spades else one for one in pile]
        for pile in piles
    ]


def _cards(piles: list[list[_Part]], numbered: bool) -> list[list[Card]]:
    parts = [part for pile in piles for part in pile]
    numbers = {part.rank for part in parts if part.is_number}
    has_courts = any(not part.is_number and (part.rank or 0) >= JACK for part in parts)
    ranks = {number: number for number in range(2, 11)}
    if has_courts:  # then a 1 can only be the ace, and a 0 the ten of some programs
        ranks |= {0: 10, 1: ACE}
    elif not numbers & {0, 1}:
        ranks |= {number: number for number in range(JACK, ACE + 1)}
    elif all(part.suit for part in parts) and not numbers & {1, 10, 11, 12}:
        ranks[0] = 10

    def made(part: _Part) -> Card:
        if part.is_number:
            rank = (part.rank or None) if numbered else ranks.get(part.rank or 0)
        else:
            rank = None if numbered and part.rank != JOKER else part.rank
        if rank is None or (rank == JOKER and part.suit):
            raise _unknown(part.word, numbered)
        return card(rank_code(rank, numbered) + part.suit)

    return [[made(part) for part in pile] for pile in piles]


def _unknown(word: str, numbered: bool) -> UnknownCardError:
    if numbered:
        return UnknownCardError(
            "Unknown card {card}. In a numbered deck a card is a number from 1 up, "
            "with or without a suit (S, H, D, C).",
            card=quoted(word),
        )
    if re.fullmatch(r"\D?(?:1|1[1-3])\D?", word):
        return UnknownCardError(
            "The card {card} could mean two things. If 1 is the ace and 11 to 13 are court cards, "
            "write them A, J, Q and K. Only if 1 is the lowest card, use the option numbered.",
            card=quoted(word),
        )
    return UnknownCardError(
        "Unknown card {card}. Write a rank (2 to 10, J, Q, K, A) with or without a suit "
        "(S, H, D, C), or X for a joker.",
        card=quoted(word),
    )


def check_in_deck(cards: Sequence[Card], deck: Sequence[Card]) -> None:
    """Refuse cards that the deck does not hold, or not so often.

    >>> check_in_deck(read_cards("K K"), read_cards("KS QS"))  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    warcards.engine.errors.WarError: The card 'K' is given 2 times, but the deck has only 1...
    """
    in_deck = Counter(map(str, deck)) + Counter(one[:-1] for one in deck if one.suit)
    given = Counter(map(str, cards)) + Counter(one[:-1] for one in cards if one.suit)
    for code, count in given.items():
        if not in_deck[code]:
            raise WarError(
                "The card {card} is not in this game's deck. "
                "Check the options ranks, suits, numbered and jokers.",
                card=quoted(code),
            )
        if count > in_deck[code]:
            raise WarError(
                "The card {card} is given {count} times, but the deck has only {most}. "
                "Take one out, or raise the option {option}.",
                card=quoted(code),
                count=count,
                most=in_deck[code],
                option="jokers" if code == "X" else "decks",
            )
