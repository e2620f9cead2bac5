"""A match: a game that keeps what each seat has seen, and every move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from . import slips
from .attributes import Attributes
from .cards import Card
from .errors import WarError
from .events import SPECTATOR, Event, Note, Seen
from .game import Rules
from .memory import Memory
from .playing import Answers, OnRound
from .questions import Answer
from .result import Result, result_of
from .rewindable import FINISH, RESIGN, Rewindable
from .sample import Moment, Recollection, Sample
from .view import View

EXCERPT_EVENTS = 2000
RECALLED = 32  # requests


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
        self._asked = (*self._asked[1 - RECALLED :], (moment, first, self.event_count))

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


_OF_A_MATCH = ("answers", "turns", "concessions", "_attributes")


class Match(Watched):
    """`turns`, `answers` and `concessions` are the moves, from which a record makes it again."""

    def __init__(
        self,
        rules: Rules,
        seed: int,
        piles: Sequence[Sequence[Card]] | None = None,
        *,
        stop_after: int | None = None,
        on_round: OnRound | None = None,
    ) -> None:
        self.piles = piles
        self.turns = 0
        self.answers: list[tuple[int, Answer | str]] = []
        self.concessions: tuple[tuple[int, int], ...] = ()  # each seat, and the moves before it
        self._events, self._forgotten, self._memories = [], 0, {}
        self._recollections = {}
        game = rules.new_game(seed, self._events)
        self._attributes = Attributes(game)
        game.start_from(piles)
        super().__init__(rules, game, seed, stop_after, on_round)
        self._start(piles, proof_on_time=True)

    def turn(self) -> None:
        super().turn()
        self.turns += 1

    def answer(self, seat: int, answer: object) -> None:
        legal = self._give(seat, answer)
        self.answers.append((int(seat), legal))

    def finish(self) -> None:
        """End the game now, or settle an endless one, as a round limit would.

        A round that is under way does not count, unless it has gone too far, as a tie in `casino`
        has: that one is played out first.
        """
        if not self._play_out_if_committed():
            self.break_off(SPECTATOR, FINISH)

    def resign(self, seat: int) -> None:
        """End the game as `finish` does, but among the other seats."""
        seat = self._chair(seat)
        if self.game.is_committed() and seat not in self._conceded:
            self.concede(seat)
        if not self._play_out_if_committed():
            self.break_off(seat, RESIGN)

    def concede(self, seat: int) -> None:
        """Resign from a game that the others play on. The seat is still asked, but cannot win.

        The game ends with the round after which fewer than two seats that can win are left in.
        """
        seat = self._chair(seat)
        if seat in self._conceded:
            raise WarError("Seat {seat} has resigned already.", seat=seat)
        self._conceded += (seat,)
        self.concessions += ((seat, self.turns + len(self.answers)),)
        self.game.table.say("resign", seat=seat)

    def break_off(self, seat: int, how: str) -> None:
        """What the answers "finish" and "resign" of a record do: they never play a round out."""
        if how == FINISH:
            super().finish()
            seat = SPECTATOR
        else:
            super().resign(seat)
        self.answers.append((seat, how))

    def _play_out_if_committed(self) -> bool:
        """Says whether that has ended the game."""
        if self.result or not self.game.is_committed():
            return False
        rounds = self.game.rounds
        while self.result is None and self.game.rounds == rounds:
            if self.turning:
                self.turn()
            elif question := self.question(seat := self.waiting[0]):
                self.answer(seat, question.last())
        return self.result is not None

    def _cut_short(self) -> Result | None:
        game, conceded = self.game, self._conceded
        if conceded and len(set(game.seats_in) - set(conceded)) < 2:
            winners = self._leaders(game)
            return result_of(game, self.seed, winners, cut_short="resign", resigned=conceded[-1])
        return super()._cut_short()

    def _end(self, result: Result) -> None:
        if self._conceded:
            result = replace(result, conceded=list(self._conceded))
            if result.outcome in ("win", "draw") and not result.cut_short:
                winners = [seat for seat in result.winners if seat not in self._conceded]
                winners = winners or sorted(self._leaders(self.game))
                result = replace(result, winners=winners, outcome="win" if winners else "draw")
        super()._end(result)

    def _begin_round(self) -> None:
        if name := self._attributes.changed():
            raise slips.kept_on_self(self.game.id, name)
        super()._begin_round()

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"answers": self.answers[:], "_attributes": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self._attributes = Attributes(self.game)
