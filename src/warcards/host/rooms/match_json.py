"""A match as clients are told it: views and events, with their words."""

from collections.abc import Sequence
from functools import lru_cache

from ...engine.cards import RANKS
from ...engine.events import SPECTATOR, Seen
from ...engine.game import Rules
from ...engine.match import Match
from ...engine.questions import Choice, SomeCards
from ...engine.record import Chair, Record
from ...language import Language
from ...language.cards import card_label, card_name, rank_name
from ...language.common_words import attack_name
from ...language.narrator import Narrator
from ...language.pages import house_rule_lines, title
from ...language.teaching import pointers, strengths_of, unusual_ranking
from ...session.names import names_at, seat_names
from ..requests import Json
from .summary import summary_of

_EVENTS_FOR_LOG = 300


class Teller:
    """It speaks of one match, in one language."""

    def __init__(self, lang: Language, rules: Rules, chairs: Sequence[Chair]) -> None:
        names = seat_names(lang, rules, chairs)
        self.lang = lang
        self.rules = rules
        self.say = Narrator(lang, rules, names)
        self._speak = Narrator(lang, rules, names, spoken=True)
        self._told: dict[tuple[int, int], list[Json]] = {}  # by first event, and how many

    @classmethod
    def at(cls, lang: Language, record: Record, move: int) -> "Teller":
        """With the names of those who play once this many moves have been made."""
        return cls(lang, record.rules, [Chair(name) for name in names_at(lang, record, move)])

    def names(self) -> list[str]:
        return [self.say.plain_name(seat) for seat in range(1, self.rules.players + 1)]

    def table(self, match: Match, rules_name: str) -> Json:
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
            "labels": {zone.name: self.say.zone(zone.name) for zone in zones}
            | {counter.name: self.say.counter(counter.name) for counter in counters},
            "cards": _card_words(lang, deck),
            "ranks": {str(rank): rank_name(lang, rank) for rank in RANKS},
            "strengths": {str(rank): step for rank, step in strengths_of(match.game).items()},
            "ranking": unusual_ranking(lang, match.game, deck),
            "pointers": pointers(self.say),
        }

    def events(self, match: Match, seat: int, since: int) -> list[Json]:
        """The words are a spectator's, the same for all seats, so they are made once."""
        events = match.events(seat, since)
        if (span := (since, len(events))) not in self._told:
            self._told[span] = [self._told_of(event) for event in match.events(SPECTATOR, since)]
        return [event | told for event, told in zip(events, self._told[span], strict=True)]

    def log(self, match: Match, until: int) -> list[Json]:
        """The last notes before this event. Cards that were laid with words count as notes."""
        since = max(0, until - _EVENTS_FOR_LOG)
        return [
            event if event["type"] == "note" else {"type": "note", "kind": "lay", "say": said}
            for event in self.events(match, SPECTATOR, since)[: until - since]
            if (said := event.get("say")) or event["type"] == "note"
        ]

    def ask(self, question: Json | None) -> Json | None:
        if question is None:
            return None
        say = self.say
        return {
            "prompt": say.prompt(question),
            "labels": say.choices(question),
            "lists": say.lists(question),
        }

    def end(self, match: Match) -> Json | None:
        if match.result is None:
            return None
        summary = summary_of(match)
        return {
            **self.say.result(match.result.to_dict())._asdict(),
            "chart": summary.chart,
            "biggest_war": summary.biggest_war and self._worded_war(summary.biggest_war),
        }

    def _told_of(self, event: Seen) -> Json:
        """What is added to an event."""
        if event["type"] == "note":
            return self._worded(event)
        return self._words(event) if event["type"] == "move" else {}

    def _worded(self, note: Seen) -> Json:
        words = self._words(note)
        if "attacks" in note:
            note["attacks"] = [self._labelled(attack) for attack in note["attacks"]]
        return note | words

    def _words(self, event: Seen) -> Json:
        said = self.say.event(event)
        spoken = said and self._speak.event(event)
        words = {
            "say": said,
            "spoken": spoken != said and spoken,
            "headline": self.say.headline(event),
        }
        return {key: text for key, text in words.items() if text}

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


def sealed_answers(match: Match, seat: int) -> Json:
    """Who has answered while others think, and the cards that this seat has chosen."""
    sealed = match.sealed()
    question, chosen = sealed.get(seat, (None, None))
    zone, places = None, []
    if isinstance(question, SomeCards):
        zone, places = question.zone, list(chosen or ())
    elif isinstance(chosen, Choice) and chosen.place is not None:
        zone, places = chosen.zone, [chosen.place]
    return {"seats": sorted(sealed), "zone": zone, "places": places}


def _deck(match: Match) -> tuple[str, ...]:
    return tuple(sorted({card for zone in match.game.table.zones.values() for card in zone.cards}))


@lru_cache(maxsize=64)
def _card_words(lang: Language, deck: tuple[str, ...]) -> Json:
    return {card: {"label": card_label(lang, card), "name": card_name(lang, card)} for card in deck}
