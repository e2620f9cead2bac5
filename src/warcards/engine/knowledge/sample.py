"""A sample: one of the games that a seat could be in, for all that it has seen."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from ..cards import Card
from ..events import Seen
from ..game import Game, Position, Rules
from ..playing import Answers
from ..rewindable import Redraw, Rewindable
from .memory import Memory
from .secret_orders import Place

_MOST_TRIES = 1000


class Moment(NamedTuple):
    """A game in mid-round as plain data, hidden cards and all."""

    rules: Rules
    step: int
    round_start: Position
    sent: tuple[Answers | Redraw, ...]
    answers: Mapping[int, Any]  # to the open request


class Sample(Rewindable):
    """The hidden cards and the generator are drawn anew, and other seats have yet to answer.

    It keeps no history. `copy` is the cheap way to try several answers in one sample.
    """

    def __init__(
        self, moment: Moment, seat: int, memory: Memory, rng: Random, rounds: int | None = None
    ) -> None:
        stop_after = None if rounds is None else moment.round_start.rounds + rounds
        super().__init__(moment.rules, moment.rules.new_game(), rng.getrandbits(64), stop_after)
        self.step = moment.step
        self._sealed = {seat: moment.answers[seat]} if seat in moment.answers else {}
        self._round_start, self._sent = moment.round_start, moment.sent
        self._play_round_again()
        for _ in range(_MOST_TRIES):
            redraw = Redraw(memory.imagine(rng), self.seed)
            redraw.apply_to(self.game)
            if self.game.could_have_happened():
                break
        self._sent += (redraw,)

    def put(self, cards: Mapping[Place, Card]) -> None:
        """Imagine these cards at these places instead: a bot may guess better than a shuffle."""
        table = self.game.table
        zones = {zone: table.zones[zone].cards for zone, _ in cards}
        for (zone, place), card in cards.items():
            zones[zone][place] = card
        self._sent += (Redraw({zone: zones[zone][:] for zone in zones}, table.chance.state),)

    def _game_to_judge(self) -> Game:
        # The round in which it was drawn began with the true cards, which a result could betray.
        is_first_round = any(isinstance(sent, Redraw) for sent in self._sent)
        return self.game if is_first_round else super()._game_to_judge()


class Recollection:
    """An earlier moment at which other seats were asked, as one seat remembers it.

    It does not hold their answers out. `seen` is what the seat saw next, up to the next request.
    """

    def __init__(self, moment: Moment, seat: int, memory: Memory, seen: list[Seen]) -> None:
        self._moment = moment
        self._memory = memory
        self.step = moment.step
        self.seat = seat
        self.seen = seen

    def sample(self, rng: Random) -> Sample:
        """A game that agrees with what the seat had seen by then, with its own answer given."""
        return Sample(self._moment, self.seat, self._memory, rng)
