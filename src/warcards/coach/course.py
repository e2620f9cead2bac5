"""The course of a recorded game: the chances after each round, and what each seat then held."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.game import Position
from ..engine.record import Record
from ..engine.recorded_run import RecordedRun
from .features import cards_held
from .judge import judge_for, learning
from .positions import chances

_TURNING_POINTS = 3
_LEAST_SWING = 0.08


class RoundEnd(NamedTuple):
    """The game after a round, or after the deal."""

    chances: list[float]
    swings: list[float]  # what the round itself did to them
    cards: Sequence[Sequence[Card]]
    wars: int
    step: int  # of the record's `steps`, the one at which the round ended


class Course:
    """It is filled by `follow`. `rounds` then starts with the deal, and `match` is at its end.

    `resigning` is what resignations did to each seat's chance, and `end` the chances at the last.
    """

    def __init__(self, record: Record) -> None:
        self.record = record
        self.rounds: list[RoundEnd] = []
        self.resigning = [0.0] * record.rules.players
        self.end: list[float] = []
        self._ended: list[Position] = []
        self._game = record.rules.new_game()
        self._ended.append(record.rules.deal(record.seed, record.piles).position())
        self.match = RecordedRun(
            record.rules,
            record.seed,
            record.piles,
            on_round=lambda game: self._ended.append(game.position()),
        )

    def follow(self) -> Generator[None, None, None]:
        """Play the record through, in short steps."""
        yield from learning(self.record.rules)
        for step, match in enumerate(self.record.steps(self.match)):
            resigned = match.conceded or (match.result and match.result.resigned)
            if self._ended:
                self._note_rounds(step)
            elif resigned:
                now = chances(match)
                gains = zip(self.resigning, now, self.end, strict=True)
                self.resigning = [so_far + new - old for so_far, new, old in gains]
                self.end = now
            yield
        self.end = chances(self.match)

    def _note_rounds(self, step: int) -> None:
        game, match = self._game, self.match
        for position in self._ended:
            game.restore(position)
            if match.result and position is self._ended[-1] and position.rounds:
                now = chances(match)
            else:
                now = judge_for(match.rules).chances(game, match.conceded)
            swings = [new - old for new, old in zip(now, self.end or now, strict=True)]
            self.rounds.append(RoundEnd(now, swings, cards_held(game), game.wars, step))
            self.end = now
        self._ended.clear()

    @property
    def chances(self) -> list[list[float]]:
        """After the deal and after each round. The last are the result, however the game ended."""
        return [*(one.chances for one in self.rounds[:-1]), self.end]

    def turning_points(self) -> list[int]:
        """The few rounds that moved the chances most, in the order of play."""
        swings = {number: max(one.swings) for number, one in enumerate(self.rounds)}
        biggest = sorted(swings, key=swings.__getitem__, reverse=True)[:_TURNING_POINTS]
        return sorted(number for number in biggest if swings[number] >= _LEAST_SWING)
