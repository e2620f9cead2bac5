"""Puts a match into words: its events, its questions and its result."""

from collections.abc import Mapping
from functools import cached_property

from warcards.language import common_words
from warcards.language.cards import rank_plural
from warcards.language.results import Verdict, verdict
from warcards.language.speaker import Facts, Phrase, Speaker
from warcards.language.words import words_of


class Narrator(Speaker):
    """It takes the plain data of views and events, and keeps no state."""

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

    def lists(self, question: Facts) -> dict[str, str]:
        """By name of choice, the label of a button that lists all the choices of that name."""
        labels = words_of(self.rules.game).lists
        names = {choice["name"] for choice in question.get("choices", ())}
        return {name: self.lang.t(label) for name, label in labels.items() if name in names}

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

    def missing(self, table: str, key: str) -> str:
        """What to show for something that has no words yet. The tests refuse it."""
        return key.replace("-", " ").capitalize()

    @cached_property
    def _counter_styles(self) -> dict[str, str]:
        counters = self.rules.new_game().table.counters.values()
        return {counter.name: counter.style for counter in counters}

    def _find(self, table: str, key: str) -> Phrase | None:
        own: Mapping[str, Phrase] = getattr(words_of(self.rules.game), table)
        return own.get(key, common_words.TABLES[table].get(key))

    def _word(self, table: str, key: str, facts: Facts) -> str:
        words = self._find(table, key)
        return self.missing(table, key) if words is None else self.fill(words, facts)
