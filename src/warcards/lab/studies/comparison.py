"""Rule sets side by side: which they are, and how their lengths differ."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple, cast

import numpy as np

from ...engine.chance import seed_text
from ...engine.errors import WarError, quoted
from ...files.cards import plain_list
from ...files.deals.arrays import Column
from ...files.house_rules import given_twice, option_key
from ...games.catalogue import GameSpec
from ..arguments import wrong_type
from ..played import Played
from ..reports import text
from ..reports.finding import Finding
from ..setting import Setting
from ..statistics import intervals
from ..statistics.histogram import bin_width, histogram_of
from ..statistics.intervals import Estimate
from .summary import Summary

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_VARIANTS = 64


class Named(NamedTuple):
    label: str
    game: GameSpec
    options: dict[str, Any]


def read_variants(variants: object, vary: object, options: object) -> list[Named]:
    several = isinstance(variants, Iterable) and not isinstance(variants, str | Mapping)
    bases = list(cast(Iterable[GameSpec], variants if several else [variants]))
    vary, options = {} if vary is None else vary, {} if options is None else options
    if isinstance(vary, Mapping):
        vary = {name: plain_list(values) for name, values in vary.items()}
    if not isinstance(vary, Mapping) or not all(
        isinstance(values, list | tuple | range) for values in vary.values()
    ):
        raise WarError("Give each option to vary with a list of its values.")
    if not isinstance(options, Mapping):
        raise wrong_type("options", options, "dict")
    for name in vary:
        if name in options:
            raise given_twice(str(name))
    count = len(bases) * math.prod(map(len, vary.values()))
    if not 2 <= count <= MOST_VARIANTS:
        raise WarError(
            "Compare from 2 to {most} rule sets, not {count}. Name several games or rule files, "
            "or vary an option, as in --vary hostages=1,3.",
            most=MOST_VARIANTS,
            count=count,
        )
    named = []
    for base, values in product(bases, product(*vary.values())):
        varied = dict(zip(vary, values, strict=True))
        words = [_name_of(base)] if len(bases) > 1 else []
        setting = Setting.of(base, {**options, **varied})
        words += [setting.option(option_key(str(name))) for name in varied]
        named.append(Named(" ".join(words), base, {**options, **varied}))
    return named


def _name_of(variant: GameSpec) -> str:
    name = variant.get("name") if isinstance(variant, Mapping) else None
    return _label(name or Setting.of(variant).label)


def _label(value: object) -> str:
    return quoted(value, 200)[1:-1]


class Pairs(NamedTuple):
    """Sums over the seeds whose games finish under both of two rule sets."""

    games: int = 0
    first: int = 0
    second: int = 0
    products: int = 0

    @classmethod
    def of(cls, first: Played, second: Played) -> "Pairs":
        both = first.finished & second.finished
        one, other = (played.rounds[both].astype(np.int64) for played in (first, second))
        return cls(len(one), int(one.sum()), int(other.sum()), int(one @ other))

    def plus(self, later: "Pairs") -> "Pairs":
        return Pairs(*(a + b for a, b in zip(self, later, strict=True)))


@dataclass(frozen=True, repr=False)
class Comparison(Finding):
    """What `compare` finds: for each rule set one of `labels`, and one of `summaries`.

    >>> import warcards
    >>> both = warcards.compare(["classic", "rat"], games=100, seed=1)
    >>> {label: one.mean_rounds for label, one in zip(both.labels, both.summaries)}
    {'classic': 306.38, 'rat': 185.94}
    """

    labels: list[str]
    summaries: list[Summary]
    pairs: list[Pairs]

    @property
    def title(self) -> str:
        """What the rule sets have in common."""
        settings = [summary.setting for summary in self.summaries]
        first, *others = ([setting.rules.game.id, *setting.changes] for setting in settings)
        shared = [word for word in first if all(word in other for other in others)]
        if first[0] not in shared:
            shared.insert(0, f"{len(self.labels)} rule sets")
        return " ".join(shared)

    @property
    def rows(self) -> dict[str, Column]:
        """With `rows=True`: the rows of each summary in turn, with its label in a column `rules`.

        A column that some rule set lacks, such as `pile_3`, is only in the summaries that have it.

        >>> import warcards
        >>> warcards.compare(["classic", "rat"], games=2, rows=True).rows["rules"].tolist()
        ['classic', 'classic', 'rat', 'rat']
        """
        tables = [summary.rows for summary in self.summaries]
        shared = [name for name in tables[0] if all(name in table for table in tables)]
        labels = np.repeat(np.array(self.labels, object), self.summaries[0].games)
        columns = {name: np.concatenate([table[name] for table in tables]) for name in shared}
        return {"rules": labels, **columns}

    def differences(self) -> list[Estimate | None]:
        """Each mean length less the first. The same seeds make them correlated, which counts."""
        first, *others = self.summaries
        return [None, *(_difference(first, *pair) for pair in zip(others, self.pairs, strict=True))]

    def _paragraphs(self) -> Iterable[str]:
        return text.comparison(self.to_dict())

    def _draw(self, figure: "Figure") -> None:
        from ..reports import plots

        plots.comparison(figure, self.to_dict(), [one.totals.lengths for one in self.summaries])

    def to_dict(self) -> dict[str, Any]:
        first = self.summaries[0]
        width = max(bin_width(summary.totals.lengths) for summary in self.summaries)
        rows = zip(self.labels, self.summaries, self.differences(), strict=True)
        return {
            "title": self.title,
            "seed": seed_text(first.seed),
            "games": first.games,
            "complete": first.games == first.asked,
            "seconds": first.seconds,
            "variants": [
                summary.to_dict()
                | {
                    "label": label,
                    "histogram": histogram_of(summary.totals.lengths, width),
                    "rounds_difference": difference and difference.to_dict(),
                }
                for label, summary, difference in rows
            ],
        }


def _difference(first: Summary, second: Summary, pairs: Pairs) -> Estimate | None:
    one, other = first.mean_rounds, second.mean_rounds
    if one is None or other is None or first.stopped or second.stopped:
        return None  # the difference of lower bounds is no bound
    sizes = first.totals.finished, second.totals.finished
    if first.setting.certain and second.setting.certain:
        return Estimate(other - one, other - one, other - one)
    if min(sizes) < 2:
        return Estimate(other - one)
    errors = sum(
        (intervals.variance(summary.totals.lengths) or 0) / summary.totals.finished
        for summary in (first, second)
    )
    moment = pairs.products - one * pairs.second - other * pairs.first + pairs.games * one * other
    covariance = moment / math.sqrt(math.prod(size * (size - 1) for size in sizes))
    # Where both play alike, all that is left of the error is rounding.
    alike = math.isclose(errors, 2 * covariance)
    return intervals.around(other - one, 0 if alike else errors - 2 * covariance, min(sizes))
