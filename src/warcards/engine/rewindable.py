"""A game that can be played again from the start of its round.

A round is a generator, which cannot be copied. But between rounds a game is plain data, so the
position at the round's start and the round's few answers make it again. Copies, pickles, ending
early and taking back a move that failed all rest on that.
"""

import copy
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from .cards import Card
from .errors import WarError, quoted
from .game import Game, Position
from .playing import Answers, Playing
from .result import Result, result_of

FINISH, RESIGN = "finish", "resign"


class Redraw(NamedTuple):
    """Other cards for the zones, and another state for the generator, while a round waits."""

    cards: Mapping[str, Sequence[Card]]
    chance: int

    def apply_to(self, game: Game) -> None:
        game.table.chance.state = self.chance
        for zone, cards in self.cards.items():
            game.table.zones[zone].cards = list(cards)


class Rewindable(Playing):
    _round_start: Position
    _sent: tuple[Answers | Redraw, ...]  # all that has happened to the round since

    def finish(self) -> None:
        """End the game now, or settle an endless one, as a round limit would.

        A round that is under way does not count.
        """
        if self.result is None or self.result.outcome != "endless":
            self._refuse_if_over()
        game = self.game if self.result else self._game_to_judge()
        self._end(result_of(game, self.seed, self._leaders(game), cut_short="finish"))

    def resign(self, seat: int) -> None:
        """End the game as `finish` does, but among the other seats."""
        seat, game = self._chair(seat), self._game_to_judge()
        winners = self._leaders(game, without=seat)
        self._end(result_of(game, self.seed, winners, cut_short="resign", resigned=seat))

    def _chair(self, seat: int) -> int:
        self._refuse_if_over()
        if seat not in self.rules.chairs:
            raise WarError("There is no seat {seat} at this table.", seat=quoted(seat))
        return int(seat)

    def _game_to_judge(self) -> Game:
        game = self.rules.new_game()
        game.restore(self._round_start)
        return game

    def copy(self) -> Self:
        """The same game, hidden cards and all, to be played on apart from this one."""
        return copy.copy(self)

    def __getstate__(self) -> dict[str, Any]:
        state = vars(self) | {"_sealed": dict(self._sealed), "_questions": {}, "_on_round": None}
        del state["game"], state["_round"], state["_request"]
        if self.result:
            state |= {"_round_start": self.game.position(), "_sent": ()}
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.game = self.rules.new_game()
        self._play_round_again()

    def _play_round_again(self) -> None:
        table = self.game.table
        events, table.events = table.events, None
        self.game.restore(self._round_start)
        self._request = None
        self._round = playing = self.game.play_round() if self._sent else None
        for sent in self._sent:
            if isinstance(sent, Redraw):
                sent.apply_to(self.game)
            elif playing:
                self._request = playing.send(sent)
        table.events = events

    def _begin_round(self) -> None:
        self._round_start, self._sent, self._round = self.game.position(), (), None

    def _play_on(self, answers: Answers) -> Result | None:
        self._sent += (answers,)
        return super()._play_on(answers)

    def _go_on(self, answers: Answers) -> None:
        """A move in which the rules fail, or which is interrupted, is taken back whole."""
        before = self._round_start, self._sent, self._sealed, self.step
        events = self.game.table.events or []
        event_count = len(events)
        try:
            super()._go_on(answers)
        except BaseException:
            self._round_start, self._sent, self._sealed, self.step = before
            self.result = None
            del events[event_count:]
            self._play_round_again()
            raise
