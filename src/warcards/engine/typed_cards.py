"""Cards as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from .cards import ACE, JACK, JOKER, KING, QUEEN, RANK_LETTERS, Card, card, rank_code
from .errors import WarError, quoted

MAX_PILE_CHARACTERS = 200_000  # the largest deck, 6,408 cards, needs about 40,000

_SUIT_SIGNS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200d\u2060]")
_BETWEEN_CARDS = re.compile(r"""[\s,;\[\]()"'‘’“”]+""")
_WORDS = {"JOKER": JOKER, "JACK": JACK, "QUEEN": QUEEN, "KING": KING, "ACE": ACE}
_CARD = re.compile(r"(?P<rank>[0-9]{1,3}|[TJQKA])(?P<suit>[SHDC]?)")


def read_cards(typed: object, numbered: bool = False) -> list[Card]:
    """Read one pile, given as text or as a list of cards.

    >>> read_cards("10h, Th; 10♥ k joker")
    ['TH', 'TH', 'TH', 'K', 'X']
    """
    if isinstance(typed, list | tuple):
        typed = " ".join(map(str, typed))
    if not isinstance(typed, str):
        raise WarError("A pile is text such as 'AS 10h 3', not {value}.", value=quoted(typed))
    if len(typed) > MAX_PILE_CHARACTERS:
        raise WarError("A pile may be at most {limit} characters long.", limit=MAX_PILE_CHARACTERS)
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", typed))
    return [_read_card(word, numbered) for word in _BETWEEN_CARDS.split(text) if word]


def _read_card(word: str, numbered: bool) -> Card:
    text = word.upper().translate(_SUIT_SIGNS)
    if text in ("X", "JOKER"):
        return card("X")
    if text in _WORDS and not numbered:
        return card(rank_code(_WORDS[text]))
    if found := _CARD.fullmatch(text):
        rank, suit = found["rank"], found["suit"]
        if rank.isdigit() and (int(rank) >= 1 if numbered else 2 <= int(rank) <= 10):
            return card(rank_code(int(rank), numbered) + suit)
        if rank in RANK_LETTERS and not numbered:
            return card(text)
    if numbered:
        raise WarError(
            "Unknown card {card}. In a numbered deck a card is a number from 1 up, "
            "with or without a suit (S, H, D, C).",
            card=quoted(word),
        )
    raise WarError(
        "Unknown card {card}. Write a rank (2 to 10, J, Q, K, A) with or without a suit "
        "(S, H, D, C), or X for a joker. For cards 1 to N, set numbered=N.",
        card=quoted(word),
    )


def check_in_deck(cards: Sequence[Card], deck: Sequence[Card]) -> None:
    """Refuse cards that the deck does not hold, or not so often."""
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
