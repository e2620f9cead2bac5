"""The review of a game: its chances, the cost of each move, and luck against choices."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from ..engine.questions import Answer
from ..engine.record import Record
from ..engine.recorded_run import RecordedRun
from ..engine.run import FINISH, RESIGN
from ..games.catalogue import read_record
from .course import Course
from .judge import learning
from .mistakes import has_choice, mistake_in

_COSTLIEST = 3


@dataclass(frozen=True)
class Move:
    """An answer that had a choice. `index` is its place in the record's `answers`.

    `round` counts from 1. `cost` is the chance to win that it gave up against the answer `better`.
    """

    index: int
    seat: int
    round: int
    answer: Answer
    better: Answer | None = None
    cost: float = 0.0


class Account(NamedTuple):
    """How one seat got from an equal chance to its result. The first five add up to `end`."""

    start: float
    deal: float
    own_choices: float
    others_choices: float
    later_luck: float
    end: float


@dataclass(frozen=True)
class Review:
    """What `review` gives.

    `chances` has each seat's chance to win after the deal and after each round, and
    `turning_points` the rounds that moved them most. `accounts` has an `Account` for each seat.

    >>> import warcards
    >>> match = warcards.Match("classic", piles=["K 3", "2 2"])
    >>> _ = match.play_out({})
    >>> reviewed = review(match.record())
    >>> len(reviewed.chances), reviewed.chances[-1], reviewed.moves
    (3, [1.0, 0.0], [])
    """

    chances: list[list[float]]
    turning_points: list[int]
    moves: list[Move]
    accounts: list[Account]

    @classmethod
    def of(cls, course: Course, moves: Sequence[Move]) -> "Review":
        return cls(course.chances, course.turning_points(), list(moves), accounts(course, moves))

    def costliest(self, seat: int) -> list[Move]:
        """The seat's three costliest moves, the worst first; fewer if it made fewer mistakes."""
        return costliest(self.moves, seat)

    def to_dict(self) -> dict[str, Any]:
        """As JSON data."""
        return {
            "chances": self.chances,
            "turning_points": self.turning_points,
            "moves": [asdict(move) for move in self.moves],
            "accounts": [account._asdict() for account in self.accounts],
        }


def review(record: Mapping[str, Any] | Record) -> Review:
    """Review a game from its record, as `Match.record` gives it or a saved file holds it.

    A damaged record raises `WarError`. A move takes about a twentieth of a second.

    >>> import warcards
    >>> match = warcards.Match("psycho", seed=7)
    >>> for seat in match.waiting:
    ...     match.answer(seat, 0)
    >>> reviewed = review(match.record())
    >>> [(move.index, move.seat, move.round) for move in reviewed.moves]
    [(0, 1, 1), (1, 2, 1)]
    """
    saved = record if isinstance(record, Record) else read_record(record)
    course = Course(saved)
    for _ in course.follow():
        pass
    return Review.of(course, [move for move in judged_moves(saved) if move])


def judged_moves(record: Record, first: int = 0) -> Iterator[Move | None]:
    """The moves from this index on, each as it is judged. `None` is only a chance to pause."""
    if first >= len(record.answers):
        return
    yield from learning(record.rules)
    for _, index, match in before_answers(record):
        seat, answer = record.answers[index]
        question = match.question(seat)
        if index < first or question is None or not has_choice(question):
            yield None
            continue
        answer = question.check(answer)
        mistake = mistake_in(match, seat, answer) or ()
        yield Move(index, seat, match.game.rounds + 1, answer, *mistake)


def before_answers(record: Record) -> Iterator[tuple[int, int, RecordedRun]]:
    """For each answer to a question: the record's step before it, its index, and the match."""
    done = -1
    for step, match in enumerate(record.steps()):
        index = len(match.answers)
        if match.waiting and done < index < len(record.answers):
            done = index
            if record.answers[index][1] not in (FINISH, RESIGN):
                yield step, index, match


def costliest(moves: Iterable[Move], seat: int) -> list[Move]:
    own = [move for move in moves if move.seat == seat and move.cost]
    return sorted(own, key=lambda move: -move.cost)[:_COSTLIEST]


def accounts(course: Course, moves: Sequence[Move]) -> list[Account]:
    """What one seat gives up goes to the others in equal parts. Luck is what remains."""
    dealt, seats = course.rounds[0].chances, course.record.rules.players
    given_up = [sum(m.cost for m in moves if m.seat == seat + 1) for seat in range(seats)]
    found = []
    for at_deal, cost, resigning, end in zip(
        dealt, given_up, course.resigning, course.end, strict=True
    ):
        own = min(0, resigning) - cost
        others = max(0, resigning) + (sum(given_up) - cost) / max(1, seats - 1)
        luck = end - at_deal - own - others
        found.append(Account(1 / seats, at_deal - 1 / seats, own, others, luck, end))
    return found
