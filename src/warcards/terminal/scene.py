"""Turns a seat's events into frames: pictures of the table, each with what is said of it.

The rules take the cards away in the very move that turns them up. So a frame goes on showing a row
that has been swept, until the next card is laid.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ..engine.events import SPECTATOR, Seen
from ..engine.recorded_run import RecordedRun
from ..language.narrator import Narrator

Cards = tuple[str | None, ...]


class Place(NamedTuple):
    """A zone of the table, without its cards."""

    id: str
    name: str
    seat: int | None
    layout: str


@dataclass(frozen=True)
class Frame:
    cards: Mapping[str, Cards]
    counters: Mapping[str, int]
    held: Sequence[int]
    scores: Sequence[int] | None
    seats_in: Sequence[int]
    round: int
    story: str = ""
    banner: str = ""
    weighty: bool = False  # it should be left on the screen for longer
    best: Mapping[int, Sequence[str]] = field(default_factory=dict)  # the cards that won, by seat


class Scene:
    # Of the frame that is being made
    _sentences: list[str]
    _banner: str
    _weighty: bool
    _fullest: dict[str, Cards] | None  # the table before its first sweep

    def __init__(self, match: RecordedRun, seat: int, say: Narrator) -> None:
        self.match = match
        self.seat = seat
        self.say = say
        view = match.view(seat).to_dict()
        self.places = {
            zone["id"]: Place(zone["id"], zone["name"], zone["seat"], zone["layout"])
            for zone in view["zones"]
        }
        self._read = 0
        self._cards: dict[str, Cards] = {}
        self._counters: dict[str, int] = {}
        self._standing: dict[str, Any] = {}
        self._swept: dict[str, Cards] = {}  # rows as they were before cards left them
        self._swept_to: dict[str, set[str]] = {}
        self._best: dict[int, Sequence[str]] = {}
        self._begin_frame()
        self.catch_up()

    def catch_up(self) -> Frame:
        """The table as it is now, however much has happened."""
        view = self.match.view(self.seat).to_dict()
        self._read = self.match.event_count
        self._cards = {zone["id"]: tuple(zone["cards"]) for zone in view["zones"]}
        self._counters = {counter["id"]: counter["value"] for counter in view["counters"]}
        self._clear_rows()
        self._begin_frame()
        self._take_standing()
        return self._frame(self._cards)

    def new_frames(self) -> list[Frame]:
        events = self.match.events(self.seat, self._read)
        self._read += len(events)
        if not events:
            return []
        return [*(frame for event in events for frame in self._follow(event)), *self._last_frames()]

    def seen_by(self, frame: Frame, seat: int) -> Frame:
        """The latest frame, with what only this seat may see."""
        view, public = self.match.view(seat), self.match.view(SPECTATOR)
        own = {zone: tuple(view.cards(zone)) for zone in self.places}
        secret = {zone: cards for zone, cards in own.items() if list(cards) != public.cards(zone)}
        return replace(frame, cards={**frame.cards, **secret}, scores=view.scores())

    def _follow(self, event: Seen) -> Iterator[Frame]:
        lays = event["type"] == "move" and self._is_row(event["to"], event["from"])
        compares = event.get("kind") == "compare"
        if (lays or compares) and self._fullest is not None:
            yield self._frame(self._fullest)
            self._begin_frame()
        if lays or compares:
            self._clear_rows()
        self._apply(event)
        if event.get("kind") != "end" and (sentence := self.say.event(event)):
            self._sentences.append(sentence)
        self._banner = self.say.headline(event) or self._banner

    def _last_frames(self) -> Iterator[Frame]:
        lingering = {
            zone: cards
            for zone, cards in self._swept.items()
            if not any(self._is_row(row) and self._cards[row] for row in self._swept_to[zone])
        }
        cards = self._cards | lingering
        rows = [zone for zone in self._swept if zone not in lingering]
        if self._fullest and any(self._fullest[zone] != cards[zone] for zone in rows):
            yield self._frame(self._fullest)
            self._begin_frame()
            self._best = {}
        self._take_standing()
        yield self._frame(cards)
        self._begin_frame()

    def _apply(self, event: Seen) -> None:
        zone = event.get("zone", "")
        match event["type"]:
            case "fill":
                self._cards[zone] += (None,) * len(event["deck"])
            case "move":
                self._move(event)
            case "face":
                self._cards[zone] = tuple(event["cards"])
            case "shuffle":
                self._cards[zone] = (None,) * len(self._cards[zone])
            case "arrange" if event["order"]:
                self._cards[zone] = tuple(self._cards[zone][place] for place in event["order"])
            case "count" if event["counter"] in self._counters:
                self._counters[event["counter"]] = event["value"]
            case "note":
                self._note(event)

    def _move(self, event: Seen) -> None:
        source, target = event["from"], event["to"]
        before = self._cards[source]
        if self._is_row(source) and self.places[source].seat is not None:
            self._fullest = self._fullest or dict(self._cards)
            self._swept.setdefault(source, before)
            self._swept_to.setdefault(source, {source}).add(target)
        gone = set(event["places"] or range(len(event["cards"])))
        self._cards[source] = tuple(one for place, one in enumerate(before) if place not in gone)
        self._cards[target] += tuple(event["cards"])

    def _note(self, note: Seen) -> None:
        self._weighty = self._weighty or bool(note.get("wars")) or note["kind"] == "special"
        if note["kind"] == "compare":
            attacks = note["attacks"]
            self._best = {
                one["seat"]: one["cards"] for one in attacks if one["seat"] in note["best"]
            }
        elif note["kind"] == "round":
            self._standing["held"] = note["held"]

    def _is_row(self, zone: str, unless_also: str | None = None) -> bool:
        is_row = self.places[zone].layout == "row"
        return is_row and not (unless_also and self._is_row(unless_also))

    def _clear_rows(self) -> None:
        self._swept, self._swept_to, self._best = {}, {}, {}

    def _begin_frame(self) -> None:
        self._sentences = []
        self._banner = ""
        self._weighty = False
        self._fullest = None

    def _take_standing(self) -> None:
        game = self.match.game
        self._standing = {
            "held": game.holdings(),
            "scores": game.scores_known_to(self.seat),
            "seats_in": game.seats_in,
            "round": game.rounds,
        }

    def _frame(self, cards: Mapping[str, Cards]) -> Frame:
        return Frame(
            dict(cards),
            dict(self._counters),
            **self._standing,
            story=" ".join(self._sentences),
            banner=self._banner,
            weighty=self._weighty or bool(self._banner),
            best=self._best,
        )
