"""A match as clients are told it: views and events, with their words."""

from collections.abc import Sequence
from functools import lru_cache
from weakref import WeakKeyDictionary

from ..engine.cards import RANKS
from ..engine.events import SPECTATOR, Note, Seen
from ..engine.game import Rules
from ..engine.match import Match
from ..engine.questions import Choice, SomeCards
from ..engine.record import Chair
from ..language import Language
from ..language.cards import card_label, card_name, rank_name
from ..language.common_words import attack_name
from ..language.narrator import Narrator
from ..language.pages import house_rule_lines, title
from ..language.teaching import pointers, strengths_of, unusual_ranking
from ..session.names import seat_names
from .requests import Json

_CHART_POINTS = 300
_EVENTS_FOR_LOG = 300
_ENDED: WeakKeyDictionary[Match, list[Note]] = WeakKeyDictionary()


class Teller:
    """It speaks of one match, in one language."""

    def __init__(self, lang: Language, rules: Rules, chairs: Sequence[Chair]) -> None:
        names = seat_names(lang, rules, chairs)
        self.lang = lang
        self.rules = rules
        self.say = Narrator(lang, rules, names)
        self._speak = Narrator(lang, rules, names, spoken=True)
        self._notes: dict[int, Json] = {}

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
        """Notes are the same for all seats, so each is put into words once."""
        events = match.events(seat, since)
        for place, event in enumerate(events):
            if event["type"] == "note":
                if since + place not in self._notes:
                    self._notes[since + place] = self._worded(event)
                events[place] = self._notes[since + place]
            elif event["type"] == "move" and self.say.event(event):
                public = match.events(SPECTATOR, since + place)[0]
                events[place] = event | self._words(public)
        return events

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
        notes = _notes_for_the_end(match)
        return {
            **self.say.result(match.result.to_dict())._asdict(),
            "chart": _chart(match, notes),
            "biggest_war": self._biggest_war(notes),
        }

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

    def _biggest_war(self, notes: Sequence[Note]) -> Json | None:
        wars, round_number = [], 1
        for kind, facts in notes:
            if kind == "round":
                round_number = facts["rounds"] + 1
            elif kind == "take" and facts.get("wars"):
                war = {"seat": facts["seat"], "count": facts["count"], "depth": facts["wars"]}
                wars.append(war | {"round": round_number})
        if not wars:
            return None
        war = max(wars, key=lambda war: war["count"])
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


def _notes_for_the_end(match: Match) -> list[Note]:
    """A long game has a great many events, so they are gone through once."""
    if match not in _ENDED:
        notes = (event for event in match.game.table.events or () if isinstance(event, Note))
        _ENDED[match] = [n for n in notes if n.kind == "round" or n.facts.get("wars")]
    return _ENDED[match]


@lru_cache(maxsize=64)
def _card_words(lang: Language, deck: tuple[str, ...]) -> Json:
    return {card: {"label": card_label(lang, card), "name": card_name(lang, card)} for card in deck}


def _chart(match: Match, notes: Sequence[Note]) -> Json:
    assert match.result is not None
    dealt, result = match.rules.deal(match.seed, match.piles), match.result
    points = {0: (dealt.holdings(), dealt.scores_known_to(SPECTATOR))}
    for kind, facts in notes:
        if kind == "round":
            points[facts["rounds"]] = facts["held"], facts["scores"]
    points[result.rounds] = result.cards, result.scores
    every = list(points)
    rounds = [*every[: -1 : len(every) // _CHART_POINTS + 1], every[-1]]
    held, scores = zip(*(points[number] for number in rounds), strict=True)
    return {
        "rounds": rounds,
        "held": list(zip(*held, strict=True)),
        "scores": list(zip(*scores, strict=True)) if all(scores) else None,
    }
