"""The names of cards, in each language's own card words."""

from functools import lru_cache

from warcards.engine.cards import RANKS, SUITS, rank_code
from warcards.language.languages import Language, later

_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_SUITS = {"S": later("spades"), "H": later("hearts"), "D": later("diamonds"), "C": later("clubs")}
_PICTURES = {
    "J": later("jack"),
    "Q": later("queen"),
    "K": later("king"),
    "A": later("ace"),
    "X": later("joker"),
}
_PLURALS = (
    later("twos"),
    later("threes"),
    later("fours"),
    later("fives"),
    later("sixes"),
    later("sevens"),
    later("eights"),
    later("nines"),
    later("tens"),
    later("jacks"),
    later("queens"),
    later("kings"),
    later("aces"),
)


@lru_cache(maxsize=256)
def the_rank(lang: Language, code: str, as_object: bool = False) -> str:
    """In a sentence: "the three". In other languages, an object has another case."""
    tp = lang.tp
    subject_and_object = {
        "2": (tp("subject", "the two"), tp("object", "the two")),
        "3": (tp("subject", "the three"), tp("object", "the three")),
        "4": (tp("subject", "the four"), tp("object", "the four")),
        "5": (tp("subject", "the five"), tp("object", "the five")),
        "6": (tp("subject", "the six"), tp("object", "the six")),
        "7": (tp("subject", "the seven"), tp("object", "the seven")),
        "8": (tp("subject", "the eight"), tp("object", "the eight")),
        "9": (tp("subject", "the nine"), tp("object", "the nine")),
        "T": (tp("subject", "the ten"), tp("object", "the ten")),
        "J": (tp("subject", "the jack"), tp("object", "the jack")),
        "Q": (tp("subject", "the queen"), tp("object", "the queen")),
        "K": (tp("subject", "the king"), tp("object", "the king")),
        "A": (tp("subject", "the ace"), tp("object", "the ace")),
        "X": (tp("subject", "the joker"), tp("object", "the joker")),
    }
    return subject_and_object.get(code, (code, code))[as_object]  # a numbered card has no name


def _split(card: str) -> tuple[str, str]:
    """The rank as it is printed on the card, and the suit if there is one."""
    suit = card[-1] if card[-1] in SUITS else ""
    return card.removesuffix(suit).replace("T", "10"), suit


def suit_name(lang: Language, suit: str) -> str:
    return lang.t(_SUITS[suit])


def rank_name(lang: Language, rank: int) -> str:
    """Of the traditional deck: "7", "queen", "joker"."""
    return card_name(lang, rank_code(rank))


def rank_plural(lang: Language, rank: int) -> str:
    """Of the traditional deck: "sevens", "queens"."""
    return lang.t(_PLURALS[RANKS.index(rank)]) if rank in RANKS else lang.t("jokers")


@lru_cache(maxsize=4096)
def card_label(lang: Language, card: str | None) -> str:
    """As short as it is printed: "10♥"."""
    if card is None or card == "X":
        return card_name(lang, card)
    rank, suit = _split(card)
    return rank + _SIGNS.get(suit, "")


@lru_cache(maxsize=4096)
def card_name(lang: Language, card: str | None) -> str:
    """As it is spoken: "10 of hearts"."""
    if card is None:
        return lang.t("face-down card")
    printed, suit = _split(card)
    rank = lang.t(_PICTURES[printed]) if printed in _PICTURES else printed
    if not suit:
        return rank
    # In Czech the suit is an adjective, which agrees with the rank.
    if printed in ("J", "K"):
        names = {
            "S": lang.tp("jack or king", "{rank} of spades", rank=rank),
            "H": lang.tp("jack or king", "{rank} of hearts", rank=rank),
            "D": lang.tp("jack or king", "{rank} of diamonds", rank=rank),
            "C": lang.tp("jack or king", "{rank} of clubs", rank=rank),
        }
    elif printed == "A":
        names = {
            "S": lang.t("ace of spades"),
            "H": lang.t("ace of hearts"),
            "D": lang.t("ace of diamonds"),
            "C": lang.t("ace of clubs"),
        }
    else:
        names = {
            "S": lang.tp("queen or number", "{rank} of spades", rank=rank),
            "H": lang.tp("queen or number", "{rank} of hearts", rank=rank),
            "D": lang.tp("queen or number", "{rank} of diamonds", rank=rank),
            "C": lang.tp("queen or number", "{rank} of clubs", rank=rank),
        }
    return names[suit]
