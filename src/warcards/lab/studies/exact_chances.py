"""`enumerate` with `pickup=random`: the Markov chain, solved."""

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from ...engine.errors import WarError
from ...files.deals.arrays import Column, Deals
from ..kernel.compiling import Numbers, entry
from ..reports import exact_text
from ..reports.finding import Finding
from ..reports.formatting import Facts, huge
from ..setting import Setting
from ..statistics.histogram import histogram_of, percentiles_of
from ..workers.pool import Progress
from .chain import Chain, build, most_positions

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_POSITIONS = 3_000_000
DIGITS = 10  # after the point: all that the rounding of floats leaves untouched
_NEGLIGIBLE = 1e-17  # a chance of ending in some one round; later rounds have no more
_GAMES = 10**15  # of which the statistics, that count games, are given each length's share
# The chain has one pile a seat, no chance but the pot's order, and no count of rounds.
_PLAIN = {"won": "under", "bury_jokers": False, "round_limit": None}


def count_positions(setting: Setting) -> int:
    """The most positions that the chain can have. What cannot be solved is refused."""
    game = setting.flip_game()
    for name, plain in _PLAIN.items():
        if getattr(game, name) != plain:
            raise WarError(
                "Where chance comes after the deal, exact chances cannot be worked out with "
                "{option}. Leave it out, or use 'simulate'.",
                option=setting.option(name),
            )
    positions = most_positions(setting)
    if positions > MOST_POSITIONS:
        raise WarError(
            "With pickup=random, at most {most:,} positions can be solved, and this deck has up "
            "to {positions}. Choose a smaller one, as with --set ranks=3, or use 'simulate'.",
            most=MOST_POSITIONS,
            positions=huge(positions),
        )
    return positions


def columns_for(players: int) -> list[str]:
    piles, chances = ([f"{name}_{n + 1}" for n in range(players)] for name in ("pile", "chance"))
    return [*piles, "weight", *chances, "draw", "endless", "mean_rounds"]


def solve(setting: Setting, progress: Progress) -> "ExactChances":
    began, positions = time.perf_counter(), count_positions(setting)
    chain = build(setting, lambda done: progress(done, 2 * positions))
    seats = setting.rules.players
    # For each fork, the chance that the game ends just so many rounds later: as a win of each
    # seat, as a draw, and at all.
    now, later = np.zeros((2, len(chain.starts) - 1, seats + 2))
    for bits in range(1 << seats):
        now[bits] = [*(bits >> seat & 1 for seat in range(seats)), bits == 0, True]
    sums, timed = np.zeros((len(chain.deals), seats + 2)), np.zeros(len(chain.deals))
    lengths, most = [0.0], 1.0
    while most > _NEGLIGIBLE:
        ending = np.take(now, chain.first_forks, axis=0)
        sums += ending
        timed += len(lengths) * ending[:, -1]
        lengths.append(float((chain.weights * ending[:, -1]).sum()))
        progress(positions * (1 + math.log(most, _NEGLIGIBLE)), 2 * positions)
        most = _one_round_more(chain.starts, chain.next_forks, now, later)
        now, later = later, now
    return _found(setting, chain, sums, timed, lengths, time.perf_counter() - began)


@entry
def _one_round_more(starts: Numbers, next_forks: Numbers, now: Any, later: Any) -> float:
    """Each fork gets the mean of those that it leads to. Returns the greatest chance."""
    most, columns = 0.0, now.shape[1]
    for fork in range(len(starts) - 1):
        first, end = starts[fork], starts[fork + 1]
        for column in range(columns):
            total = 0.0
            for outlet in range(first, end):
                total += now[next_forks[outlet], column]
            later[fork, column] = total / max(end - first, 1)
        most = max(most, later[fork, columns - 1])
    return most


def _found(
    setting: Setting,
    chain: Chain,
    sums: Column,
    timed: Column,
    lengths: list[float],
    seconds: float,
) -> "ExactChances":
    finished = sums[:, -1]
    outcomes = np.column_stack([sums[:, :-1], np.maximum(1 - finished, 0)])
    means = np.divide(timed, finished, out=np.full_like(timed, np.nan), where=finished > 0)
    by_deal = np.column_stack([chain.weights, outcomes.round(DIGITS), means.round(DIGITS)])
    overall = [round(float((chain.weights * column).sum()), DIGITS) for column in outcomes.T]
    return ExactChances(setting, chain.positions, overall, lengths, chain.deals, by_deal, seconds)


@dataclass(frozen=True, repr=False, eq=False)
class ExactChances(Finding):
    """What `enumerate` finds where pots are shuffled: chances from 0 to 1, before the deal.

    >>> import warcards
    >>> small = {"numbered": 4, "suits": 1, "pickup": "random"}
    >>> exact = warcards.enumerate("classic", options=small)
    >>> exact.deals, exact.chances, exact.mean_rounds
    (24, [0.5, 0.5], 4.0)
    """

    setting: Setting
    positions: int
    _outcomes: list[float]  # a win of each seat, a draw, and an endless game
    _lengths: list[float]  # the chance of each
    _deals: Deals
    _by_deal: Column
    seconds: float

    @property
    def deals(self) -> int:
        """How many different deals there are. Suits count only where the rules look at them."""
        return len(self._deals)

    @property
    def chances(self) -> list[float]:
        """Each seat's chance to win."""
        return self._outcomes[:-2]

    @property
    def mean_rounds(self) -> float | None:
        """The expected length of a game that is won or drawn; `None` if none is."""
        mean = self._moment(1)
        return mean and round(mean, DIGITS)

    @property
    def rows(self) -> dict[str, Column]:
        """Each deal's own chances and expected length, as `pandas.DataFrame` takes them.

        >>> import warcards
        >>> small = {"numbered": 4, "suits": 1, "pickup": "random"}
        >>> rows = warcards.enumerate("classic", options=small).rows
        >>> [rows[name].item(3) for name in ("pile_1", "pile_2", "chance_1", "mean_rounds")]
        ['1 3', '4 2', 0.0, 7.3333333333]
        """
        return self._rows

    @cached_property
    def _rows(self) -> dict[str, Column]:
        players, numbered = self.setting.rules.players, self.setting.numbered
        piles = [np.array(self._deals.texts(seat, numbered), object) for seat in range(players)]
        *chances, means = self._by_deal.T
        means = np.ma.masked_invalid(means) if np.isnan(means).any() else means  # never ends
        return dict(zip(columns_for(players), [*piles, *chances, means], strict=True))

    def _moment(self, power: int, around: float = 0) -> float | None:
        finished = math.fsum(self._lengths)
        terms = (chance * (n - around) ** power for n, chance in enumerate(self._lengths))
        return math.fsum(terms) / finished if finished else None

    def to_dict(self) -> Facts:
        *wins, draws, endless = self._outcomes
        lengths = {n: games for n, p in enumerate(self._lengths) if (games := round(p * _GAMES))}
        bars, variance = histogram_of(lengths), self._moment(2, self.mean_rounds or 0)
        return {
            **self.setting.to_dict(),
            "deals": self.deals,
            "positions": self.positions,
            "complete": True,
            "chances": {"wins": wins, "draws": draws, "endless": endless},
            "mean_rounds": self.mean_rounds,
            "sd_rounds": variance and round(math.sqrt(variance), DIGITS),
            "percentiles": percentiles_of(lengths),
            "histogram": {
                "width": bars["width"],
                "counts": [round(games / _GAMES, DIGITS) for games in bars["counts"]],
                "longer": round(bars["longer"] / _GAMES, DIGITS),
            },
            "seconds": self.seconds,
        }

    def _paragraphs(self) -> Iterable[str]:
        return exact_text.chances(self.to_dict())

    def _draw(self, figure: "Figure") -> None:
        from ..reports import plots

        plots.exact_chances(figure, self.to_dict())
