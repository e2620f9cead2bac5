"""A game that keeps its events and every move, and that people may end early."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, Self

from . import author_errors
from .attributes import Attributes
from .bookmark import Bookmark
from .cards import Card
from .driver import Answers
from .errors import WarError
from .events import SPECTATOR, Seen
from .game import Rules
from .history import History
from .knowledge.memory import Memory
from .knowledge.view import View
from .questions import Answer
from .result import Result, result_of
from .run import FINISH, RESIGN, OnRound, Run
from .sample import Moment, Recollection, Sample


class RecordedRun(Run):
    """`turns`, `answers` and `concessions` are the moves, from which a record makes it again."""

    bookmark: Bookmark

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
        self._history = History()
        game = rules.new_game(seed, self._history.events)
        self._attributes = Attributes(game)
        game.start_from(piles)
        self._take(rules, game, seed, stop_after, on_round)
        self._begin_round()
        self._start(piles)

    # What the seats have seen

    def view(self, seat: int) -> View:
        """What a seat may look at now, and what it has seen. Seat 0 is a spectator."""
        return View(self, self._known_seat(seat), past=self)

    @property
    def event_count(self) -> int:
        """How many events there have been: the same number for every seat."""
        return self._history.count

    def events(self, seat: int, since: int = 0) -> list[Seen]:
        """The events as this seat saw them, from number `since` on; `-5` gives the last five."""
        return self._history.seen_by(self._known_seat(seat), since)

    def memory(self, seat: int) -> Memory:
        return self._history.memory(seat)

    def recollections(self, seat: int) -> Sequence[Recollection]:
        """The latest requests at which other seats were asked, as this seat remembers them."""
        return self._history.recollections(seat)

    def sample(self, seat: int, rng: Random, rounds: int | None = None) -> Sample:
        """A game that agrees with all that the seat has seen, stopped after `rounds` more."""
        self._refuse_if_over()
        moment = Moment(self.rules, self.step, self.bookmark, self._sealed)
        return Sample(moment, seat, self.memory(seat), rng, rounds)

    def excerpt(self, seat: int) -> Self:
        """What a bot in this seat needs, to pickle, in a size that does not grow with the game.

        It has the seat's whole memory, but only the latest events, and no moves for a record.
        """
        part = object.__new__(type(self))
        state: dict[str, Any] = super().__getstate__() | {"answers": [], "_cycles": None}
        part.__setstate__(state | {"_history": self._history.excerpt(seat)})
        return part

    # Moves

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
        if self.game.is_committed() and seat not in self.conceded:
            self.concede(seat)
        if not self._play_out_if_committed():
            self.break_off(seat, RESIGN)

    def concede(self, seat: int) -> None:
        """Resign from a game that the others play on. The seat is still asked, but cannot win.

        The game ends with the round after which fewer than two seats that can win are left in.
        """
        seat = self._chair(seat)
        if seat in self.conceded:
            raise WarError("Seat {seat} has resigned already.", seat=seat)
        self.conceded += (seat,)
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
        game, conceded = self.game, self.conceded
        if conceded and len(set(game.seats_in) - set(conceded)) < 2:
            winners = self._leaders(game)
            return result_of(game, self.seed, winners, cut_short="resign", resigned=conceded[-1])
        return super()._cut_short()

    def _end(self, result: Result) -> None:
        if self.conceded:
            result = replace(result, conceded=list(self.conceded))
            if result.outcome in ("win", "draw") and not result.cut_short:
                winners = [seat for seat in result.winners if seat not in self.conceded]
                winners = winners or sorted(self._leaders(self.game))
                result = replace(result, winners=winners, outcome="win" if winners else "draw")
        super()._end(result)

    def _move(self, answers: Answers) -> None:
        history, step, bookmark = self._history, self.step, self.bookmark
        first_event = history.count
        try:
            super()._move(answers)
        except BaseException:
            history.take_back(first_event)
            raise
        if answers is not None:
            history.note_answers(Moment(self.rules, step, bookmark, answers), first_event)

    def _begin_round(self) -> None:
        if name := self._attributes.changed():
            raise author_errors.kept_on_self(self.game.id, name)
        self.bookmark = Bookmark(self.game.position())

    def __getstate__(self) -> dict[str, Any]:
        own = {"_history": self._history.copy(), "answers": self.answers[:], "_attributes": None}
        return super().__getstate__() | own

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self.game.table.events = self._history.events
        self._attributes = Attributes(self.game)
