"""A match as clients are told it: views and events, with their words."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...engine.cards import RANKS
from ...engine.events import SPECTATOR, Event, Move, Note, Seen
from ...engine.game import Rules
from ...engine.questions import Choice, SomeCards
from ...engine.record import Chair, Record
from ...engine.recorded_run import RecordedRun
from ...language import Language
from ...language.cards import card_label, card_name, rank_name
from ...language.common_words import attack_name
from ...language.narrator import Narrator
from ...language.pages import house_rule_lines, title
from ...language.teaching import pointers, strengths_of, unusual_ranking
from ...language.words import words_of
from ...session.names import names_at, names_in_result, seat_names
from ..requests import Json
from .summary import summary_of

_EVENTS_FOR_LOG = 300


class _Voice(NamedTuple):
    """The words for the events from `first` on, with the names of that time."""

    first: int
    written: Narrator
    spoken: Narrator

    @classmethod
    def of(cls, lang: Language, rules: Rules, names: Sequence[str], first: int = 0) -> "_Voice":
        return cls(first, Narrator(lang, rules, names), Narrator(lang, rules, names, spoken=True))


class Teller:
    """It speaks of one match, in one language."""

    def __init__(self, lang: Language, rules: Rules, chairs: Sequence[Chair]) -> None:
        self.lang = lang
        self.rules = rules
        self._voices = [_Voice.of(lang, rules, seat_names(lang, rules, chairs))]
        self.say = self._voices[0].written
        self._last_told: tuple[range, list[Json]] = range(0), []

    @classmethod
    def at(cls, lang: Language, record: Record, move: int) -> "Teller":
        """With the names of those who play once this many moves have been made."""
        return cls(lang, record.rules, [Chair(name) for name in names_at(lang, record, move)])

    @classmethod
    def of_result(cls, lang: Language, record: Record) -> "Teller":
        return cls(lang, record.rules, [Chair(name) for name in names_in_result(lang, record)])

    @classmethod
    def of_spells(
        cls, lang: Language, record: Record, events_before: Mapping[int, int]
    ) -> "Teller":
        """It tells each event with the names of its time. `events_before` is by move."""
        teller = cls(lang, record.rules, record.chairs)
        dealt_to = seat_names(lang, record.rules, [spell.chair for spell in record.spells_at(0)])
        teller._voices = [_Voice.of(lang, record.rules, dealt_to)] + [
            _Voice.of(lang, record.rules, names_at(lang, record, move), first)
            for move, first in sorted(events_before.items())
        ]
        return teller

    def names(self) -> list[str]:
        return [self.say.plain_name(seat) for seat in range(1, self.rules.players + 1)]

    def table(self, match: RecordedRun, rules_name: str) -> Json:
        lang, rules, table = self.lang, self.rules, match.game.table
        zones, deck = table.zones.values(), _deck(match)
        counters = [counter for counter in table.counters.values() if counter.style != "hidden"]
        return {
            "game": rules.game.id,
            "title": title(lang, rules.game),
            "name": rules_name,
            "options": dict(rules.options),
            "house_rules": house_rule_lines(lang, rules),
            "names": self.names(),
            "private": any(zone.private for zone in zones),
            "secret_points": getattr(rules.game, "secret_points", None),
            "labels": {zone.name: self.say.zone(zone.name) for zone in zones}
            | {counter.name: self.say.counter(counter.name) for counter in counters},
            "cards": _card_words(lang, deck),
            "ranks": {str(rank): rank_name(lang, rank) for rank in RANKS},
            "strengths": {str(rank): step for rank, step in strengths_of(match.game).items()},
            "ranking": unusual_ranking(lang, match.game, deck),
            "pointers": pointers(self.say),
        }

    def events(self, match: RecordedRun, seat: int, since: int) -> list[Json]:
        """The words are a spectator's, the same for all seats, so they are made once."""
        events = (match.game.table.events or [])[since:]
        if (span := range(since, since + len(events))) != self._last_told[0]:
            self._last_told = span, list(map(self._told_of, events, span))
        return [
            told if isinstance(event, Note) else event.seen_by(seat) | told
            for event, told in zip(events, self._last_told[1], strict=True)
        ]

    def log(self, match: RecordedRun, until: int) -> list[Json]:
        """The notes of the last whole rounds before this event."""
        since = max(0, until - _EVENTS_FOR_LOG)
        notes = self.notes(match, since, until)
        ends = [place for place, note in enumerate(notes) if note["kind"] == "round"]
        return notes[ends[0] + 1 :] if since and len(ends) > 1 else notes

    def notes(self, match: RecordedRun, since: int, until: int) -> list[Json]:
        """Those among these events. Cards that were laid with words count as notes."""
        notes = []
        for number, event in enumerate((match.game.table.events or [])[since:until], since):
            told = self._told_of(event, number)
            if isinstance(event, Note):
                notes.append(told)
            elif "say" in told:
                notes.append({"type": "note", "kind": "lay", "say": told["say"]})
        return notes

    def ask(self, question: Json | None) -> Json | None:
        if question is None:
            return None
        say = self.say
        # A game asks before a choice that ends it by having the prompt "really-" and its name.
        really = words_of(self.rules.game).prompts.get(f"really-{question.get('zero')}")
        return {
            "prompt": say.prompt(question),
            "labels": say.choices(question),
            "lists": say.lists(question),
            "really": really and say.fill(really, question["facts"]),
        }

    def end(self, match: RecordedRun) -> Json | None:
        if match.result is None:
            return None
        summary = summary_of(match)
        return {
            **self.say.result(match.result.to_dict())._asdict(),
            "chart": summary.chart,
            "biggest_war": summary.biggest_war and self._worded_war(summary.biggest_war),
        }

    def _told_of(self, event: Event, number: int) -> Json:
        """A note with its words, or the words to add to another event."""
        if not isinstance(event, Note | Move):
            return {}
        voice, seen = self._voices[-1], event.seen_by(SPECTATOR)
        if number < voice.first:
            voice = [voice for voice in self._voices if voice.first <= number][-1]
        words = _words(voice, seen)
        if isinstance(event, Move):
            return words
        if "attacks" in seen:
            seen["attacks"] = [self._labelled(attack) for attack in seen["attacks"]]
        return seen | words

    def _labelled(self, attack: Json) -> Json:
        name = attack_name(self.say, attack)
        return attack | {"label": name} if name else attack

    def _worded_war(self, war: Json) -> Json:
        text = self.lang.tn(
            "The biggest war: {seat} takes {n} card in round {round:,}.",
            "The biggest war: {seat} takes {n} cards in round {round:,}.",
            war["count"],
            seat=self.say.name(war["seat"]),
            round=war["round"],
        )
        return war | {"text": text}


def _words(voice: _Voice, event: Seen) -> Json:
    words: Json = {}
    if said := voice.written.event(event):
        words["say"] = said
        if (spoken := voice.spoken.event(event)) != said:
            words["spoken"] = spoken
    if headline := voice.written.headline(event):
        words["headline"] = headline
    return words


def sealed_answers(match: RecordedRun, seat: int) -> Json:
    """Who has answered while others think, and the cards that this seat has chosen."""
    sealed = match.sealed()
    question, chosen = sealed.get(seat, (None, None))
    zone, places = None, []
    if isinstance(question, SomeCards):
        zone, places = question.zone, list(chosen or ())
    elif isinstance(chosen, Choice) and chosen.place is not None:
        zone, places = chosen.zone, [chosen.place]
    return {"seats": sorted(sealed), "zone": zone, "places": places}


def _deck(match: RecordedRun) -> tuple[str, ...]:
    return tuple(sorted({card for zone in match.game.table.zones.values() for card in zone.cards}))


@lru_cache(maxsize=64)
def _card_words(lang: Language, deck: tuple[str, ...]) -> Json:
    return {card: {"label": card_label(lang, card), "name": card_name(lang, card)} for card in deck}
