"""A match: a watched game that also keeps every move, and that people may end early."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from . import author_errors as slips
from .attributes import Attributes
from .cards import Card
from .errors import WarError
from .events import SPECTATOR
from .game import Rules
from .playing import OnRound
from .questions import Answer
from .result import Result, result_of
from .rewindable import FINISH, RESIGN
from .watched import Watched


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
