"""The names and letters by which people write cards. All are in lower case, without accents."""

from typing import NamedTuple

from ..engine.cards import ACE, JACK, JOKER, KING, QUEEN

# English, Serbian and Croatian, Czech; then French, German, Spanish, Italian and Russian.
_RANK_NAMES = {
    2: "two twos deuce dvojka dvojke dvojky deux zwei",
    3: "three threes trojka trojke trojky trois drei",
    4: "four fours cetvorka cetvorke ctyrka ctyrky quatre vier",
    5: "five fives petica petice petka petky cinq funf",
    6: "six sixes sestica sestice sestka sestky sechs",
    7: "seven sevens sedmica sedmice sedmicka sedmicky sedma sept sieben",
    8: "eight eights osmica osmice osmicka osmicky huit acht",
    9: "nine nines devetka devetke devitka devitky neuf neun",
    10: "ten tens desetka desetke desitka desitky dix zehn",
    JACK: "jack jacks knave zandar zandari decko decki kluk kluci valet bube jota fante валет",
    QUEEN: "queen queens dama dame damy reine reina donna regina дама",
    KING: "king kings kralj kraljevi kral kralove roi konig koenig rey король",
    ACE: "ace aces as kec kecevi asovi eso esa ass asso туз",
    JOKER: "joker jokers dzoker dzokeri zolik zolici джокер",
}
RANK_NAMES = {name: rank for rank, names in _RANK_NAMES.items() for name in names.split()}

_SUIT_NAMES = {
    "S": "♠ ♤ spade spades pik piky pique piques picas picche пик пики",
    "H": "♥ ♡ ❤ heart hearts herc srce srdce coeur cœur coeurs herz corazones cuori червеи черви",
    "D": "♦ ♢ diamond diamonds karo kary carreau carreaux diamantes quadri бубен бубны",
    "C": "♣ ♧ club clubs tref krize trefle trefles kreuz treboles fiori треф трефы",
}
SUIT_NAMES = {name: suit for suit, names in _SUIT_NAMES.items() for name in names.split()}

# A Czech suit is an adjective, which stands before its rank and agrees with it.
SUIT_ADJECTIVES = {
    stem + ending: suit
    for stem, suit in {"pikov": "S", "srdcov": "H", "karov": "D", "krizov": "C"}.items()
    for ending in "yae"
}

FILLERS = frozenset(["of", "de", "di"])  # between a rank and its suit


class Letters(NamedTuple):
    """One country's letters. All the cards of a deal are read with the same."""

    ranks: dict[str, int]
    suits: dict[str, str]


def _letters(ranks: str, suits: str = "shdc") -> Letters:
    """From the letters of jack, queen, king and ace; and of spades, hearts, diamonds and clubs."""
    return Letters(
        {one: rank for rank, ones in enumerate(ranks.split(), JACK) for one in ones} | {"x": JOKER},
        dict(zip(suits, "SHDC", strict=True)),
    )


_ENGLISH = _letters("j q k a")
LETTERS = (
    _ENGLISH._replace(ranks=_ENGLISH.ranks | {"t": 10}),
    _letters("b d k a"),  # German
    _letters("v d r a"),  # French
    _letters("v d r a", "pckt"),  # the same, with French letters for the suits
    _letters("вb д кk тta", "пчбт"),  # Russian, and the Latin letters that look the same
)
