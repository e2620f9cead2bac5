"""A sample: one of the games that a seat could be in, for all that it has seen."""

from random import Random

from .game import Game
from .memory import Memory
from .rewindable import Redraw, Rewindable

_MOST_TRIES = 1000


class Sample(Rewindable):
    """The hidden cards and the generator are drawn anew, and other seats have yet to answer.

    It keeps no history. `copy` is the cheap way to try several answers in one sample.
    """

    def __init__(
        self, match: Rewindable, seat: int, memory: Memory, rng: Random, rounds: int | None
    ) -> None:
        stop_after = None if rounds is None else match.game.rounds + rounds
        super().__init__(match.rules, match.rules.new_game(), rng.getrandbits(64), stop_after)
        self.step = match.step
        self._sealed = {seat: match._sealed[seat]} if seat in match._sealed else {}
        self._round_start, self._sent = match._round_start, match._sent
        self._play_round_again()
        for _ in range(_MOST_TRIES):
            redraw = Redraw(memory.imagine(rng), self.seed)
            redraw.apply_to(self.game)
            if self.game.could_have_happened():
                break
        self._sent += (redraw,)

    def _game_to_judge(self) -> Game:
        # The round in which it was drawn began with the true cards, which a result could betray.
        is_first_round = any(isinstance(sent, Redraw) for sent in self._sent)
        return self.game if is_first_round else super()._game_to_judge()
