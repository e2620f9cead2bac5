"""A run of games as columns, whichever engine played them."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from ..bots.seating import play_game
from ..engine.chance import game_seed
from ..engine.result import Cycle, Outcome, Result
from .setting import Example, Piles, Setting

if TYPE_CHECKING:
    from .kernel import Games, Kernel

Column = NDArray[Any]

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
WIN, DRAW, ENDLESS, STOPPED = range(4)


class Played(NamedTuple):
    seeds: Column
    outcome: Column
    winners: Column  # bit 0 is seat 1
    rounds: Column
    wars: Column
    cycle_start: Column
    cycle_length: Column
    cards: Column  # a column for each seat
    scores: Column  # likewise; no columns in a game without scores

    @classmethod
    def of_kernel(cls, games: "Games") -> "Played":
        *columns, _ = cls._fields
        return cls._make([*(getattr(games, name) for name in columns), games.cards[:, :0]])

    @classmethod
    def of_results(cls, results: Sequence[Result]) -> "Played":
        rows = [
            (
                OUTCOMES.index(result.outcome),
                sum(1 << seat - 1 for seat in result.winners),
                result.rounds,
                result.wars,
                *(result.cycle or (0, 0)),
                result.cards,
                result.scores or [],
            )
            for result in results
        ]
        seeds = np.array([result.seed for result in results], np.uint64)
        return cls(seeds, *(np.array(column, np.int64) for column in zip(*rows, strict=True)))

    @property
    def games(self) -> int:
        return len(self.seeds)

    @property
    def finished(self) -> Column:
        return self.outcome <= DRAW

    def head(self, games: int) -> "Played":
        return Played(*(column[:games] for column in self))

    def example(self, game: int) -> Example:
        cycle = Cycle(int(self.cycle_start[game]), int(self.cycle_length[game]))
        seed = int(self.seeds[game])
        return Example(int(self.rounds[game]), seed, None, cycle if cycle.length else None)


def kernel_for(setting: Setting) -> "Kernel":
    from .kernel import Kernel  # Numba is slow to import, and most games do without.

    return Kernel(setting.rules.options, setting.stop_after)


class Batch:
    """The games of one seed, by their numbers."""

    def __init__(self, setting: Setting, seed: int) -> None:
        self.setting, self.seed = setting, seed
        self._kernel = kernel_for(setting) if setting.compiled else None

    def warm(self) -> None:
        if self._kernel:
            self._kernel.warm()

    def play(self, first: int, count: int, seconds: float) -> Played:
        """As many of these games as the time allows, and at least one."""
        if self._kernel and self.setting.piles:
            return self._play_piles(self._kernel, self.setting.piles, first, count, seconds)
        if self._kernel:
            return Played.of_kernel(self._kernel.play_batch(self.seed, first, count, seconds))
        deadline, setting, results = time.monotonic() + seconds, self.setting, []
        for number in range(first, first + count):
            seed = game_seed(self.seed, number)
            match = play_game(setting.rules, seed, setting.bots, stop_after=setting.stop_after)
            assert match.result is not None
            results.append(match.result)
            if time.monotonic() >= deadline:
                break
        return Played.of_results(results)

    def _play_piles(
        self, kernel: "Kernel", piles: Piles, first: int, count: int, seconds: float
    ) -> Played:
        """The seeds give only the chance that comes after the deal."""
        from .kernel import batch_seeds

        deal, seeds = np.concatenate(piles).astype(np.uint8), batch_seeds(self.seed, first, count)
        deals = np.broadcast_to(deal, (count, len(deal)))
        return Played.of_kernel(kernel.play_deals(deals, list(map(len, piles)), seeds, seconds))
