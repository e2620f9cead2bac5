"""The steps of the four paths, in the order in which teachers usually bring the facts in."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from ...language import later
from .topics import TOPICS, Numbers


class Step(NamedTuple):
    sign: str  # what its badge says, in signs that need no reading
    title: str  # to be translated; it may have a place for `n`
    n: str
    facts: tuple[Numbers, ...]  # the easiest first


# A step's sign, title and n, and which facts it takes of those that no earlier step took.
_Plan = tuple[str, str, str, Callable[[int, int], bool]]
_ADDING, _TAKING = later("Adding {n}"), later("Taking away {n}")
_TIMES, _DIVIDING = later("Multiplying by {n}"), later("Dividing by {n}")
_UP_TO_TEN = range(11)


def _steps(game: str, facts: list[Numbers], plans: list[_Plan]) -> tuple[Step, ...]:
    """The last step brings nothing new: it mixes all the facts."""
    left, steps = sorted({TOPICS[game].fact(fact) for fact in facts}, key=_size), []
    for sign, title, n, takes in plans:
        steps.append(Step(sign, title, n, tuple(fact for fact in left if takes(*fact))))
        left = [fact for fact in left if not takes(*fact)]
    everything = tuple(fact for step in steps for fact in step.facts)
    return (*steps, Step("★", later("All the facts, mixed"), "", everything))


def _size(fact: Numbers) -> Numbers:
    return max(fact), *fact


def _with(sign: str, title: str, n: int) -> _Plan:
    return f"{sign}{n}", title, str(n), lambda a, b: n in (a, b)


def _taking(n: int) -> _Plan:
    return f"−{n}", _TAKING, str(n), lambda a, b: b == n


def _dividing(n: int) -> _Plan:
    return f"÷{n}", _DIVIDING, str(n), lambda divisor, result: divisor == n


# 0 and 1 come together, or a child could pass a step by typing 0 every time.
PATHS = {
    "addition": _steps(
        "addition",
        list(product(_UP_TO_TEN, repeat=2)),
        [
            ("+0 +1", later("Adding 0 and 1, up to {n}"), "5", lambda a, b: a <= 1 and b <= 5),
            ("+0 +1", later("Adding 0 and 1, up to {n}"), "10", lambda a, b: a <= 1),
            _with("+", _ADDING, 2),
            ("4+4", later("Doubles"), "", lambda a, b: a == b),
            ("6+4", later("Sums up to {n}"), "10", lambda a, b: a + b <= 10),
            *(_with("+", _ADDING, n) for n in (10, 9, 8)),
            ("+6 +7", _ADDING, "6, 7", lambda a, b: True),
        ],
    ),
    "subtraction": _steps(
        "subtraction",
        [(taken + left, taken) for taken, left in product(_UP_TO_TEN, repeat=2)],
        [
            ("−0 −1", later("Taking away 0 and 1, up to {n}"), "5", lambda a, b: b <= 1 and a <= 5),
            ("−0 −1", later("Taking away 0 and 1, up to {n}"), "11", lambda a, b: b <= 1),
            _taking(2),
            ("7−", later("Taking away, up to {n}"), "7", lambda a, b: a <= 7),
            ("8−", later("Taking from {n}"), "8", lambda a, b: a == 8),
            ("9−", later("Taking from {n}"), "9", lambda a, b: a == 9),
            ("10−", later("Taking from {n}"), "10", lambda a, b: a == 10),
            _taking(10),
            ("14−4", later("Back to 10, and halves"), "", lambda a, b: a - b in (10, b)),
            _taking(9),
            _taking(8),
            ("−6 −7", _TAKING, "6, 7", lambda a, b: b >= 6),
            ("−3 −4 −5", _TAKING, "3, 4, 5", lambda a, b: True),
        ],
    ),
    "multiplication": _steps(
        "multiplication",
        list(product(_UP_TO_TEN, repeat=2)),
        [
            ("×0 ×1", later("Times 0 and 1, up to {n}"), "5", lambda a, b: a <= 1 and b <= 5),
            ("×0 ×1", later("Times 0 and 1, up to {n}"), "10", lambda a, b: a <= 1),
            *(_with("×", _TIMES, n) for n in (2, 5, 10, 3, 4, 9, 6)),
            ("×7 ×8", _TIMES, "7, 8", lambda a, b: True),
        ],
    ),
    "division": _steps(
        "division",
        list(product(_UP_TO_TEN[1:], _UP_TO_TEN)),
        [
            (
                "0÷ ÷1",
                later("Dividing 0, and by 1, up to {n}"),
                "5",
                lambda a, b: (a == 1 or b == 0) and max(a, b) <= 5,
            ),
            (
                "0÷ ÷1",
                later("Dividing 0, and by 1, up to {n}"),
                "10",
                lambda a, b: a == 1 or b == 0,
            ),
            *map(_dividing, (2, 5, 10, 3, 4, 9, 6, 7, 8)),
        ],
    ),
}


def facts_before(game: str, step: int) -> list[Numbers]:
    """The facts of the steps before this one.

    >>> len(facts_before("addition", 1)), len(facts_before("addition", 99))
    (11, 66)
    """
    return [fact for earlier in PATHS[game][:-1][:step] for fact in earlier.facts]


def paper_deck(game: str, step: int, size: int = 32) -> list[Numbers]:
    """The hands of a deck to cut out. At least half are the step's facts, and the rest are the
    latest before them.

    >>> paper_deck("multiplication", 9, size=8)
    [(7, 7), (7, 7), (7, 8), (8, 7), (8, 8), (8, 8), (6, 8), (6, 7)]
    """
    earlier = facts_before(game, step)
    new = [fact for fact in PATHS[game][step].facts if fact not in earlier]
    turns = TOPICS[game].operation in ("sum", "product")
    hands = [hand for fact in new for hand in (fact, fact[::-1] if turns else fact)]
    while 0 < len(hands) < size // 2:
        hands = hands * 2
    return ((hands + earlier[::-1]) * 2)[:size]
