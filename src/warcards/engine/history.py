"""The events of a game, and what each seat remembers of them."""

import copy
from collections.abc import Mapping, Sequence

from .events import Event, Note, Seen
from .knowledge.memory import Memory
from .sample import Moment, Recollection

EXCERPT_EVENTS = 2000
RECALLED = 32  # requests


class History:
    """The table appends to `events`. A seat's memory reads them only when it is asked for."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self._forgotten = 0  # how many events came before these
        self._memories: dict[int, Memory] = {}
        self._asked: tuple[tuple[Moment, int, int], ...] = ()  # with the span of events after each
        self._recollections: Mapping[int, Sequence[Recollection]] = {}

    @property
    def count(self) -> int:
        return self._forgotten + len(self.events)

    def seen_by(self, seat: int, since: int) -> list[Seen]:
        first = since if since < 0 else max(0, since - self._forgotten)
        return [event.seen_by(seat) for event in self.events[first:]]

    def take_back(self, first_event: int) -> None:
        del self.events[first_event - self._forgotten :]

    def note_answers(self, moment: Moment, first_event: int) -> None:
        """Keep a request that has just been answered, for bots that learn their rivals' habits."""
        asked = [*self._asked, (moment, first_event, self.count)]
        if len(asked) > RECALLED:
            # Wars are rare, so drop the oldest of the commoner kind: opening a round, or later.
            opens_round = [not any(earlier.bookmark.sent) for earlier, _, _ in asked]
            del asked[opens_round.index(2 * sum(opens_round) > len(asked))]
        self._asked = tuple(asked)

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
                events = self.events[first - self._forgotten : last - self._forgotten]
                seen = [event.seen_by(seat) for event in events]
                recollections.append(Recollection(moment, seat, memory.copy(), seen))
        self._recollections = {**self._recollections, seat: recollections}
        self._read(seat, self.count)
        return memory

    def _read(self, seat: int, until: int) -> None:
        memory = self._memories[seat]
        unread = self.events[memory.events_read - self._forgotten : until - self._forgotten]
        memory.read(event.seen_by(seat) for event in unread if not isinstance(event, Note))
        memory.events_read = until

    def recollections(self, seat: int) -> Sequence[Recollection]:
        self.memory(seat)
        return self._recollections[seat]

    def copy(self) -> "History":
        twin = copy.copy(self)
        twin.events = self.events[:]
        twin._memories = {seat: memory.copy() for seat, memory in self._memories.items()}
        return twin

    def excerpt(self, seat: int) -> "History":
        """One seat's whole memory, but only the latest events."""
        memory, part = self.memory(seat), copy.copy(self)
        part.events = self.events[-EXCERPT_EVENTS:]
        part._forgotten = self.count - len(part.events)
        part._memories = {seat: memory.copy()}
        part._recollections = {seat: self._recollections[seat]}
        return part
