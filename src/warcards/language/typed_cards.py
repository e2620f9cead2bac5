"""Cards as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from ..engine.cards import RANK_LETTERS, Card, card, rank_code
from ..engine.errors import WarError, quoted

MAX_PILE_CHARACTERS = 200_000  # the largest deck, 6,408 cards, needs about 40,000

_SUIT_SIGNS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060]")
_BETWEEN_CARDS = re.compile(r"""(?:[\s,;|\[\]{}()"'‘’“”„]|\.(?=\s|$))+""")
_WORDS = {"JACK": "J", "QUEEN": "Q", "KING": "K", "ACE": "A"}
_CARD = re.compile(r"(?P<rank>[0-9]{1,3}|[TJQKA]|JACK|QUEEN|KING|ACE)(?P<suit>[SHDC]?)")
_OF_A_SUIT = re.compile(r" of (?=spades|hearts|diamonds|clubs)(.)[a-z]+", re.IGNORECASE)
_SIGN_FIRST = re.compile(r"([♠♤♥♡♦♢♣♧])(\w+)")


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
    # Letter by letter, since normalising a long run of accents takes quadratic time.
    text = _INVISIBLE.sub("", "".join(unicodedata.normalize("NFKC", one) for one in typed))
    text = _OF_A_SUIT.sub(r"\1", text)
    return [_read_card(word, numbered) for word in _BETWEEN_CARDS.split(text) if word]


def _read_card(word: str, numbered: bool) -> Card:
    sign_first = _SIGN_FIRST.fullmatch(word)
    text = (sign_first[2] + sign_first[1] if sign_first else word).upper().translate(_SUIT_SIGNS)
    if text in ("X", "JOKER", "🃏"):
        return card("X")
    if found := _CARD.fullmatch(text):
        rank, suit = _WORDS.get(found["rank"], found["rank"]), found["suit"]
        if rank.isdigit() and (int(rank) >= 1 if numbered else 2 <= int(rank) <= 10):
            return card(rank_code(int(rank), numbered) + suit)
        if rank in RANK_LETTERS and not numbered:
            return card(rank + suit)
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
