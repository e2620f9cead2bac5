"""A trial's games on the kernel: many more of them, but only how they end."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate, pairwise

from ...engine.options import Value
from ...games.catalogue import GameSpec
from ..steps import Steps
from .counts import SEED, Outcomes, Trial, most_rounds

_MOST_GAMES, _MOST_REPLAYS = 100_000, 20_000
_MOST_CARDS = 1 << 22  # in all the replays' deals


def play_compiled(game: GameSpec, options: Mapping[str, Value], seconds: float) -> Steps[Trial]:
    """It may have to compile first. A game that the kernel cannot play gives an empty trial."""
    # Only the process that does this work is to load NumPy and Numba.
    import numpy as np

    from ...lab.played import STOPPED
    from ...lab.setting import Setting

    yield
    setting = Setting.of(game, options)
    if not setting.compiled:
        return Trial()
    kernel = replace(setting, stop_after=most_rounds(setting.rules)).kernel()
    kernel.warm()
    games = kernel.play_batch(SEED, 0, _MOST_GAMES, seconds * 2 / 3)
    finished = games.outcome != STOPPED

    chosen = np.flatnonzero(finished)[: min(_MOST_REPLAYS, _MOST_CARDS // sum(kernel.sizes))]
    deals, chance = kernel.deal(games.seeds[chosen]), np.random.default_rng(SEED)
    for start, end in pairwise(accumulate(kernel.sizes, initial=0)):
        deals[:, start:end] = chance.permuted(deals[:, start:end], axis=1)
    again = kernel.play_deals(deals, seeds=~games.seeds[chosen], seconds=seconds / 3)
    ended = again.outcome != STOPPED
    same = ended & (again.winners == games.winners[chosen[: len(again)]])

    seats = range(1, setting.rules.players + 1)
    winners = {
        tuple(seat for seat in seats if bits >> seat - 1 & 1): count
        for bits, count in Counter(games.winners[finished].tolist()).items()
    }
    counts = int(games.wars.sum()), int(ended.sum()), int(same.sum())
    return Trial(compiled=Outcomes(Counter(games.rounds.tolist()), Counter(winners), *counts))
