"""The statistics of a batch."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ...engine.chance import seed_text
from ..reports import text
from ..reports.finding import Finding
from ..statistics import intervals
from ..statistics.histogram import histogram_of, percentiles_of
from ..statistics.intervals import Estimate
from ..statistics.totals import Totals
from .kept_games import KeptGames

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False)
class Summary(KeptGames, Finding):
    """What `simulate` finds. Lengths, wars and scores are those of the games won or drawn.

    `games` were played, of which `draws` were drawn, `endless` proved endless, and `stopped` not
    over in the rounds allowed. `total_rounds` and `total_wars` are sums. Where games were stopped,
    the longest are missing, so the means and percentiles are lower bounds.

    >>> import warcards
    >>> summary = warcards.simulate("classic", games=100, seed=1, stop_after=200)
    >>> summary.games, summary.draws, summary.endless, summary.stopped
    (100, 0, 0, 57)
    >>> summary.total_rounds, summary.total_wars
    (5096, 457)
    """

    seed: int
    asked: int
    totals: Totals
    seconds: float
    own_deals: bool = field(default=False, kw_only=True)

    @property
    def games(self) -> int:
        return self.totals.games

    @property
    def wins(self) -> list[int]:
        """The games that each seat won. Under some rules several seats share a win.

        >>> import warcards
        >>> warcards.simulate("classic", games=1000, seed=1).wins
        [476, 524]
        """
        return [self.totals.wins[seat + 1] for seat in range(self.setting.rules.players)]

    @property
    def draws(self) -> int:
        return self.totals.draws

    @property
    def endless(self) -> int:
        return self.totals.endless

    @property
    def stopped(self) -> int:
        return self.totals.stopped

    @property
    def total_rounds(self) -> int:
        return intervals.total(self.totals.lengths)

    @property
    def total_wars(self) -> int:
        return intervals.total(self.totals.wars)

    @property
    def mean_rounds(self) -> float | None:
        """The mean length of the games won or drawn; `None` if there are none.

        >>> import warcards
        >>> warcards.simulate("classic", games=100, seed=1).mean_rounds
        306.38
        """
        return self.total_rounds / self.totals.finished if self.totals.finished else None

    @property
    def _certain(self) -> bool:
        """If no game ended, finding out would take longer than was allowed."""
        return self.games > 0 and self.setting.certain

    def share(self, count: int) -> Estimate:
        share = intervals.share(count, self.games)
        return Estimate(share.value, share.value, share.value) if self._certain else share

    def _endless_share(self) -> Estimate | None:
        """A stopped game may be endless too, so it raises the upper bound."""
        if self.stopped and not self.endless:
            return None
        return self.share(self.endless)._replace(high=self.share(self.endless + self.stopped).high)

    def mean_scores(self) -> list[Estimate]:
        size, means = self.totals.finished, []
        for seat, total in sorted(self.totals.score_sums.items()):
            spread = (self.totals.score_squares[seat] - total**2 / size) / max(size - 1, 1)
            means.append(intervals.around(total / size, spread / size, size))
        return means

    def _paragraphs(self) -> Iterable[str]:
        return text.batch(self.to_dict(), self.totals.lengths)

    def _draw(self, figure: "Figure") -> None:
        from ..reports import plots

        plots.batch(figure, self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        totals, setting = self.totals, self.setting
        means = {
            "mean_rounds": intervals.mean(totals.lengths),
            "median_rounds": intervals.median(totals.lengths),
            "mean_wars": intervals.mean(totals.wars),
        }
        if self.stopped:
            means = {name: mean and mean._replace(high=None) for name, mean in means.items()}
        endless = self._endless_share()
        spread = intervals.variance(totals.lengths)
        return {
            **setting.to_dict(),
            **({"piles": setting.typed_piles(setting.piles)} if setting.piles else {}),
            "own_deals": self.own_deals,
            "bots": setting.bot_names,
            "seed": seed_text(self.seed),
            "games": self.games,
            "asked": self.asked,
            "complete": self.games == self.asked,
            "certain": self._certain,
            "stop_after": setting.stop_after,
            "max_rounds": setting.rules.game.max_rounds,
            "wins": self.wins,
            "draws": self.draws,
            "endless": self.endless,
            "stopped": self.stopped,
            "lower_bounds": self.stopped > 0,
            "total_rounds": self.total_rounds,
            "total_wars": self.total_wars,
            **{name: mean and mean.value for name, mean in means.items()},
            "sd_rounds": None if spread is None else math.sqrt(spread),
            "intervals": {name: mean and [mean.low, mean.high] for name, mean in means.items()},
            "shares": {
                "wins": [self.share(wins).to_dict() for wins in self.wins],
                "draws": self.share(self.draws).to_dict(),
                "endless": endless and endless.to_dict(),
                "stopped": self.share(self.stopped).to_dict(),
            },
            "mean_scores": [mean.to_dict() for mean in self.mean_scores()],
            "percentiles": percentiles_of(totals.lengths),
            "histogram": histogram_of(totals.lengths),
            "longest_game": setting.describe(totals.longest),
            "shortest_game": setting.describe(totals.shortest),
            "endless_game": setting.describe(totals.first_endless),
            "stopped_game": setting.describe(totals.first_stopped),
            "seconds": self.seconds,
        }
