"""A game that keeps its events, and so what each seat has seen."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from .events import Event, Note, Seen
from .knowledge.memory import Memory
from .knowledge.sample import Moment, Recollection, Sample
from .knowledge.view import View
from .playing import Answers
from .rewindable import Rewindable

EXCERPT_EVENTS = 2000
RECALLED = 32  # requests

_OF_A_MATCH = ("answers", "turns", "concessions", "_attributes")  # what an excerpt leaves out


class Watched(Rewindable):
    """A game with its events, from which each seat's memory and samples come."""

    _events: list[Event]
    _forgotten: int  # how many events came before these
    _memories: dict[int, Memory]
    _asked: tuple[tuple[Moment, int, int], ...] = ()  # with the span of the events that followed
    _recollections: Mapping[int, Sequence[Recollection]]

    def view(self, seat: int) -> View:
        """What a seat may look at now, and what it has seen. Seat 0 is a spectator."""
        return View(self, self._known_seat(seat), past=self)

    @property
    def event_count(self) -> int:
        """How many events there have been: the same number for every seat."""
        return self._forgotten + len(self._events)

    def events(self, seat: int, since: int = 0) -> list[Seen]:
        """The events as this seat saw them, from number `since` on; `-5` gives the last five."""
        seat = self._known_seat(seat)
        first = since if since < 0 else max(0, since - self._forgotten)
        return [event.seen_by(seat) for event in self._events[first:]]

    def memory(self, seat: int) -> Memory:
        if seat not in self._memories:
            self._memories[seat] = Memory()
        memory = self._memories[seat]
        known = {known.step: known for known in self._recollections.get(seat, ())}
        recollections = []
        for moment, first, last in self._asked:
            if moment.step in known:
                recollections.append(known[moment.step])
            elif moment.answers.keys() - {seat}:
                self._read(seat, first)
                events = self._events[first - self._forgotten : last - self._forgotten]
                seen = [event.seen_by(seat) for event in events]
                recollections.append(Recollection(moment, seat, memory.copy(), seen))
        self._recollections = {**self._recollections, seat: recollections}
        self._read(seat, self.event_count)
        return memory

    def _read(self, seat: int, until: int) -> None:
        memory = self._memories[seat]
        unread = self._events[memory.events_read - self._forgotten : until - self._forgotten]
        memory.read(event.seen_by(seat) for event in unread if not isinstance(event, Note))
        memory.events_read = until

    def recollections(self, seat: int) -> Sequence[Recollection]:
        """Those of the latest requests at which other seats were asked."""
        self.memory(seat)
        return self._recollections[seat]

    def _moment(self, answers: Mapping[int, Any]) -> Moment:
        return Moment(self.rules, self.step, self._round_start, self._sent, answers)

    def _go_on(self, answers: Answers) -> None:
        if answers is None:
            super()._go_on(answers)
            return
        moment, first = self._moment(answers), self.event_count
        super()._go_on(answers)
        asked = [*self._asked, (moment, first, self.event_count)]
        if len(asked) > RECALLED:
            # Wars are rare, so the requests that open a round must not crowd theirs out.
            opens_round = [not any(earlier.sent) for earlier, _, _ in asked]
            del asked[opens_round.index(2 * sum(opens_round) > len(asked))]
        self._asked = tuple(asked)

    def sample(self, seat: int, rng: Random, rounds: int | None = None) -> Sample:
        """A game that agrees with all that the seat has seen, stopped after `rounds` more."""
        self._refuse_if_over()
        return Sample(self._moment(self._sealed), seat, self.memory(seat), rng, rounds)

    def excerpt(self, seat: int) -> "Watched":
        """What a bot in this seat needs, in a size that does not grow with the game.

        It has the seat's whole memory but only the latest events, and pickles.
        """
        memories = {seat: self.memory(seat).copy()}
        events = self._events[-EXCERPT_EVENTS:]
        state = Rewindable.__getstate__(self)
        excerpt = Watched.__new__(Watched)
        excerpt.__setstate__(
            {name: value for name, value in state.items() if name not in _OF_A_MATCH}
            | {"_events": events, "_forgotten": self.event_count - len(events)}
            | {"_memories": memories, "_cycles": None}
            | {"_recollections": {seat: self._recollections[seat]}}
        )
        return excerpt

    def __getstate__(self) -> dict[str, Any]:
        memories = {seat: memory.copy() for seat, memory in self._memories.items()}
        return super().__getstate__() | {"_events": self._events[:], "_memories": memories}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self.game.table.events = self._events
