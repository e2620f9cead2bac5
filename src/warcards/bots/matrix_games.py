"""Solving a matrix game by regret matching."""

from collections.abc import Sequence
from math import fsum
from operator import mul

_ROUNDS = 40


def solve(
    payoffs: Sequence[Sequence[float]], bonus: Sequence[float]
) -> tuple[list[float], list[float]]:
    """How often to play each row, and what each is worth against the best mix of columns.

    A row also gets its bonus, whatever the column. This is regret matching plus, with later rounds
    weighing more in the average.

    >>> often, _ = solve([[0, -1, 2], [1, 0, -1], [-2, 1, 0]], [0, 0, 0])
    >>> [round(4 * share) for share in often]
    [1, 2, 1]
    """
    by_column = list(dict.fromkeys(zip(*payoffs, strict=True)))  # equal columns count once
    payoffs = list(zip(*by_column, strict=True))
    rows, columns = _Learner(len(payoffs)), _Learner(len(by_column))

    def worths(against: Sequence[float]) -> list[float]:
        return [_dot(row, against) + extra for row, extra in zip(payoffs, bonus, strict=True)]

    for number in range(1, _ROUNDS + 1):
        rows.learn(worths(columns.shares), number * number)
        columns.learn([-_dot(column, rows.shares) for column in by_column], number * number)
    return _shares(rows.played), worths(_shares(columns.played))


class _Learner:
    def __init__(self, count: int) -> None:
        self.played = self._regrets = [0.0] * count
        self.shares = _shares(self._regrets)

    def learn(self, worths: Sequence[float], weight: float) -> None:
        got = _dot(worths, self.shares)
        self._regrets = [max(0, r + w - got) for r, w in zip(self._regrets, worths, strict=True)]
        self.shares = _shares(self._regrets)
        self.played = [p + weight * s for p, s in zip(self.played, self.shares, strict=True)]


def _shares(weights: Sequence[float]) -> list[float]:
    total = fsum(weights)
    return [weight / total if total else 1 / len(weights) for weight in weights]


def _dot(these: Sequence[float], those: Sequence[float]) -> float:
    return fsum(map(mul, these, those))
