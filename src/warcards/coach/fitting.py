"""Fitting a judge's weights to played games. It is plain Python, as the offline app has no NumPy.

A seat's log-odds are a weighted sum of what it has, times a factor for the stage of the game. The
weights are fitted by Gauss-Newton steps on the log loss, with a ridge. A position's target blends
its game's result with the chances of the positions that followed it, as in TD(λ). That takes so
much luck out of the results that a hundred games give a usable judge.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import exp, sqrt
from operator import mul, sub
from statistics import fmean
from typing import NamedTuple

from .features import Numbers

Vector = Sequence[float]
TRUST = 0.65  # the weight of the rest of the game in a target, against the next position's chances
ALWAYS = "always"  # the stage's constant

_STEPS = 7
_STEPS_ON_RESULTS = 3  # before the judge is good enough to give targets
_LONGEST_STEP = 3.0
_WIDEST_FACTOR = 3.0  # of its logarithm
# The ridge, in games. Broad measures are free to count, and details must earn their weight.
_BROAD = {"advice", "held", "log held", "score", "out", "late standing"}
_BROAD_RIDGE, _RIDGE, _DETAIL_RIDGE, _STAGE_RIDGE = 0.08, 2, 25, 30


class Example(NamedTuple):
    """One game: some of its positions in order, with the seats that can win there, and its end."""

    positions: Sequence[tuple[Numbers, Sequence[int]]]
    shares: Vector


class Weights(NamedTuple):
    seats: Mapping[str, float]
    stage: Mapping[str, float]

    def chances(self, numbers: Numbers, contenders: Sequence[int]) -> list[float]:
        """For each seat. Those that are not among the `contenders` have none."""
        factor = _factor(self.stage.get(ALWAYS, 0) + _weigh(self.stage, numbers.stage))
        odds = [factor * _weigh(self.seats, numbers.seats[seat - 1]) for seat in contenders]
        by_seat = dict(zip(contenders, _softmax(odds), strict=True))
        return [by_seat.get(seat, 0.0) for seat in range(1, len(numbers.seats) + 1)]


class _Position(NamedTuple):
    contenders: Sequence[int]
    leads: Sequence[Vector]  # what each but the first of them has more than the first
    stage: Vector


class Fit:
    """Take all its `steps`, and then read its `weights`."""

    def __init__(self, examples: Sequence[Example]) -> None:
        numbers = [one for example in examples for one, _ in example.positions]
        self._names = _names(has for one in numbers for has in one.seats)
        self._means = {
            name: fmean([one.stage.get(name, 0) for one in numbers])
            for name in _names(one.stage for one in numbers)
        }
        self._games = [
            ([self._position(*one) for one in example.positions], example.shares)
            for example in examples
        ]
        positions = [one for game, _ in self._games for one in game]
        # A ridge must weigh alike on every number, whatever its unit.
        self._scales = [
            *_scales([lead for one in positions for lead in one.leads], len(self._names)),
            *_scales([one.stage for one in positions], len(self._means)),
        ]
        ridges = [*map(_ridge, self._names), *[_STAGE_RIDGE] * len(self._means)]
        self._ridges = [
            ridge * scale * scale * len(positions) / len(examples)
            for ridge, scale in zip(ridges, self._scales, strict=True)
        ]
        self._weights = [0.0] * len(ridges)

    def _position(self, numbers: Numbers, contenders: Sequence[int]) -> _Position:
        first, *others = (numbers.seats[seat - 1] for seat in contenders)
        leads = [[has.get(k, 0) - first.get(k, 0) for k in self._names] for has in others]
        stage = [numbers.stage.get(name, 0) - mean for name, mean in self._means.items()]
        return _Position(contenders, leads, stage)

    def steps(self, trust: float) -> Iterator[None]:
        for step in range(_STEPS):
            now = 1 if step < _STEPS_ON_RESULTS else trust
            rows = [row for game, shares in self._games for row in self._rows(game, shares, now)]
            yield
            if rows:
                *columns, errors = zip(*rows, strict=True)
                self._move(columns, errors)
            yield

    def _rows(self, game: Sequence[_Position], shares: Vector, trust: float) -> Iterator[Vector]:
        """Those of the next step's least-squares problem, each with its error last.

        A row sets one seat against the mean of those before it, so two seats need only one.
        """
        own, of_stage = self._weights[: len(self._names)], self._weights[len(self._names) :]
        targets = list(shares)
        for contenders, leads, stage in reversed(game):
            factor = _factor(_dot(of_stage, stage))
            chances = _softmax([0, *[factor * _dot(own, lead) for lead in leads]])
            mean: Vector = [0.0] * len(own)
            their_chance, their_target = max(chances[0], 1e-12), targets[contenders[0] - 1]
            for seat, lead, chance in zip(contenders[1:], leads, chances[1:], strict=True):
                target, both = targets[seat - 1], their_chance + chance
                root = sqrt(max(chance * their_chance / both, 1e-12))
                gaps = list(map(sub, lead, mean))
                scale, gap = root * factor, _dot(own, gaps)
                error = (target * their_chance - their_target * chance) / both / root
                yield [*[scale * x for x in gaps], *[scale * gap * x for x in stage], error]
                if seat != contenders[-1]:
                    mean = [m + x * chance / both for m, x in zip(mean, gaps, strict=True)]
                    their_chance, their_target = both, their_target + target
            for seat, chance in zip(contenders, chances, strict=True):
                targets[seat - 1] = trust * targets[seat - 1] + (1 - trust) * chance

    def _move(self, columns: Sequence[Vector], errors: Vector) -> None:
        curvature = [[_dot(a, b) for b in columns[: n + 1]] for n, a in enumerate(columns)]
        slope = [_dot(column, errors) for column in columns]
        for n, ridge in enumerate(self._ridges):
            curvature[n][n] += ridge
            slope[n] -= ridge * self._weights[n]
        step = _solve(curvature, slope)
        shorten = max(1, max(map(abs, map(mul, step, self._scales))) / _LONGEST_STEP)
        self._weights = [w + s / shorten for w, s in zip(self._weights, step, strict=True)]

    def weights(self) -> Weights:
        """They are rounded, so that all machines agree."""
        fitted = iter(self._weights)
        seats = dict(zip(self._names, fitted, strict=False))
        stage = dict(zip(self._means, fitted, strict=True))
        stage[ALWAYS] = -_weigh(stage, self._means)
        return Weights(_rounded(seats), _rounded(stage))


def _rounded(weights: Mapping[str, float]) -> dict[str, float]:
    return {name: float(f"{weight:.5g}") for name, weight in weights.items() if abs(weight) > 1e-9}


def _names(rows: Iterable[Mapping[str, float]]) -> list[str]:
    return sorted({name for row in rows for name in row})


def _scales(rows: Sequence[Vector], width: int) -> list[float]:
    """The root mean square of each column, or 1 where it has only zeros."""
    scales = [sqrt(_dot(column, column) / len(rows)) for column in zip(*rows, strict=True)]
    return [scale if scale > 1e-6 else 1 for scale in scales] or [1] * width


def _ridge(name: str) -> float:
    if name in _BROAD:
        return _BROAD_RIDGE
    return _DETAIL_RIDGE if name.startswith(("step ", "suit ", "pairs", "first")) else _RIDGE


def _solve(lower: Sequence[Vector], wanted: Vector) -> list[float]:
    """By Cholesky's method, given the lower triangle of a positive definite matrix."""
    root: list[list[float]] = []
    for row in lower:
        new: list[float] = []
        for entry, earlier in zip(row, root, strict=False):
            new.append((entry - _dot(new, earlier)) / earlier[-1])
        root.append([*new, sqrt(row[-1] - _dot(new, new))])
    solution: list[float] = []
    for row, entry in zip(root, wanted, strict=True):
        solution.append((entry - _dot(solution, row)) / row[-1])
    for n in reversed(range(len(root))):
        solution[n] /= root[n][n]
        for earlier_n in range(n):
            solution[earlier_n] -= root[n][earlier_n] * solution[n]
    return solution


def _weigh(weights: Mapping[str, float], numbers: Mapping[str, float]) -> float:
    return sum([weights.get(name, 0) * number for name, number in numbers.items()])


def _factor(logarithm: float) -> float:
    return exp(min(_WIDEST_FACTOR, max(-_WIDEST_FACTOR, logarithm)))


def _softmax(log_odds: Vector) -> list[float]:
    top = max(log_odds, default=0)
    odds = [exp(one - top) for one in log_odds]
    total = sum(odds)
    return [one / total for one in odds]


def _dot(these: Vector, those: Vector) -> float:
    total: float = sum(map(mul, these, those))
    return total
