"""Fills a game's phrases in: it knows the language, the rules and the players' names.

Names are never declined and have no known gender. So a name is always the subject of a verb in the
present tense, or stands after a colon.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any
from unicodedata import bidirectional

from warcards.engine.game import Rules
from warcards.language.cards import card_label, card_name, rank_name
from warcards.language.languages import Counted, Language
from warcards.language.names import player_name
from warcards.language.poker_hands import hand_in_full

Facts = Mapping[str, Any]

# A text whose {facts} the speaker puts into words; the same with the fact `count` as its {n}; or a
# function, where it takes more.
Phrase = str | Counted | Callable[["Speaker", Facts], str]

# In a text, the facts with these names are put into words; so are `seats`, `cards`, `rank` and
# `hand`.
_SEAT_FACTS = ("seat", "to", "victim")
_CARD_FACTS = ("card", "captured", "wanted")


class Speaker:
    """What a phrase that is a function is given, with the facts: it has `lang`, and words them.

    `names` are by seat, from seat 1. A `spoken` one names cards in words, for screen readers.

    >>> from warcards import Match, language
    >>> say = Speaker(language.ENGLISH, Match("classic").rules, ["Ana"])
    >>> say.fill("{seat} shows {card} to {to}.", {"seat": 1, "card": "TH", "to": 2})
    'Ana shows 10♥ to Player 2.'
    """

    def __init__(
        self, lang: Language, rules: Rules, names: Sequence[str | None] = (), spoken: bool = False
    ) -> None:
        self.lang = lang
        self.rules = rules
        self.options: Mapping[str, Any] = rules.options
        self._names = dict(enumerate(names, 1))
        self._spoken = spoken

    def name(self, seat: int) -> str:
        """For use in a sentence, which a name in a right-to-left script must not reorder."""
        name = self.plain_name(seat)
        turns = not name.isascii() and any(bidirectional(char) in ("R", "AL") for char in name)
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if turns else name

    def plain_name(self, seat: int) -> str:
        if seat == self.rules.game.house:
            return self.lang.t("The house")
        return self._names.get(seat) or player_name(self.lang, seat)

    def names(self, seats: Iterable[int]) -> str:
        return self.lang.join(map(self.name, seats))

    def card(self, card: str | None) -> str:
        return (card_name if self._spoken else card_label)(self.lang, card)

    def cards(self, cards: Iterable[str | None]) -> str:
        return (", " if self._spoken else " ").join(map(self.card, cards))

    def fill(self, words: Phrase, facts: Facts) -> str:
        if callable(words):
            return words(self, facts)
        if isinstance(words, Counted):
            return self.lang.tn(*words, facts["count"], **self._worded(facts))
        return self.lang.t(words, **self._worded(facts))

    def _worded(self, facts: Facts) -> dict[str, Any]:
        """The facts, with those that are seats, cards, ranks or hands put into words."""
        worded = {name: fact for name, fact in facts.items() if fact is not None}
        for name, fact in worded.items():
            if name in _SEAT_FACTS:
                worded[name] = self.name(fact)
            elif name in _CARD_FACTS:
                worded[name] = self.card(fact)
            elif name == "seats":
                worded[name] = self.names(fact)
            elif name == "cards":
                worded[name] = self.cards(fact)
            elif name == "rank":
                worded[name] = rank_name(self.lang, fact)
            elif name == "hand":
                worded[name] = hand_in_full(self.lang, fact, facts["ranks"])
        return worded
