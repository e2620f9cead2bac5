"""Puts a match into words: its events, its questions and its result.

Names are never declined and have no known gender. So a name is always the subject of a verb in the
present tense, or stands after a colon.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from warcards.engine.game import Rules
from warcards.games.poker_words import hand_in_full
from warcards.language import common_words
from warcards.language.cards import card_label, card_name, rank_name, rank_plural
from warcards.language.entry import Facts, Words
from warcards.language.games import game_text
from warcards.language.languages import Counted, Language
from warcards.language.names import player_name
from warcards.language.results import Verdict, verdict


class Narrator:
    """It takes the plain data of views and events, and keeps no state.

    `names` are by seat, from seat 1. A `spoken` narrator names cards in words, for screen readers.
    """

    def __init__(
        self, lang: Language, rules: Rules, names: Sequence[str | None] = (), spoken: bool = False
    ) -> None:
        self.lang = lang
        self.rules = rules
        self.options: Mapping[str, Any] = rules.options
        self._names = dict(enumerate(names, 1))
        self._spoken = spoken
        self._text = game_text(rules.game.id)

    def name(self, seat: int) -> str:
        if seat == self.rules.game.house:
            return self.lang.t("The house")
        return self._names.get(seat) or player_name(self.lang, seat)

    def names(self, seats: Iterable[int]) -> str:
        return self.lang.join(map(self.name, seats))

    def card(self, card: str | None) -> str:
        return (card_name if self._spoken else card_label)(self.lang, card)

    def cards(self, cards: Iterable[str | None]) -> str:
        return (", " if self._spoken else " ").join(map(self.card, cards))

    def event(self, event: Facts) -> str | None:
        """None for an event that needs no words."""
        if event["type"] == "note":
            return self._word("notes", event["kind"], event) or None
        if event["type"] == "move" and all(event["cards"]):
            zone, _, seat = event["to"].partition(":")
            if zone == "laid":
                return self._word("notes", "lay", {**event, "seat": int(seat)}) or None
        return None

    def headline(self, event: Facts) -> str | None:
        """A word or two to show large, if this is a big moment."""
        if event["type"] != "note" or self._find("headlines", event["kind"]) is None:
            return None
        return self._word("headlines", event["kind"], event) or None

    def prompt(self, question: Facts) -> str:
        return self._word("prompts", question["topic"], {**question, **question["facts"]})

    def choices(self, question: Facts) -> list[str]:
        """The label of each choice; for cards or an amount, that of giving none, if one may."""
        if question["kind"] == "one":
            choices = question["choices"]
        elif question["kind"] == "some" and [] in question["sets"]:
            choices = [{"name": "pass"}]
        else:
            choices = [{"name": question["zero"]}] if question.get("zero") else []
        return [self._word("choices", choice["name"], choice) for choice in choices]

    def zone(self, zone: str) -> str:
        return self._word("labels", zone.partition(":")[0], {})

    def counter(self, counter: str) -> str:
        return self.zone(counter)

    def reading(self, counter: str, value: int) -> str:
        """A counter with its value: "Chips: 990", or just "Protected"."""
        label = self.counter(counter)
        match self._counter_styles.get(counter.partition(":")[0]):
            case "flag":
                return label
            case "rank":
                return f"{label}: {rank_plural(self.lang, value)}"
        return f"{label}: {self.lang.number(value)}"

    def result(self, result: Facts) -> Verdict:
        return verdict(self, result)

    def fill(self, words: Words, facts: Facts) -> str:
        if callable(words):
            return words(self, facts)
        if isinstance(words, Counted):
            return self.lang.tn(*words, facts["count"], **self._worded(facts))
        return self.lang.t(words, **self._worded(facts))

    def _worded(self, facts: Facts) -> dict[str, Any]:
        """The facts, with those that are seats, cards, ranks or hands put into words."""
        worded = {name: fact for name, fact in facts.items() if fact is not None}
        for name, fact in worded.items():
            if name in common_words.SEAT_FACTS:
                worded[name] = self.name(fact)
            elif name in common_words.CARD_FACTS:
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

    def missing(self, table: str, key: str) -> str:
        """What to show for something that has no words yet. The tests refuse it."""
        return key.replace("-", " ").capitalize()

    @cached_property
    def _counter_styles(self) -> dict[str, str]:
        counters = self.rules.new_game().table.counters.values()
        return {counter.name: counter.style for counter in counters}

    def _find(self, table: str, key: str) -> Words | None:
        own: Mapping[str, Words] = getattr(self._text, table, {})
        return own.get(key, common_words.TABLES[table].get(key))

    def _word(self, table: str, key: str, facts: Facts) -> str:
        words = self._find(table, key)
        return self.missing(table, key) if words is None else self.fill(words, facts)
