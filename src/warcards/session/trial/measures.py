"""A trial's figures, each with its 95% interval."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Any, NamedTuple

from ...engine.game import Rules
from ...lab.statistics import intervals
from ...lab.statistics.intervals import Estimate
from ...language.languages import ENGLISH
from ...language.special_cards import special_rules
from .counts import Course, Outcomes, Trial, most_rounds

_FEWEST_FOR_A_CARD = 25  # won games: with fewer, some card may be every winner's by luck
# A trial is looked at again and again, and has many pairs of seats, so an edge must be plain.
_ERRORS_FOR_AN_EDGE = 4


class Use(NamedTuple):
    """How often a special rule made a difference."""

    rounds: int
    share: Estimate | None  # of all rounds watched


class Measures(NamedTuple):
    games: int
    finished: int
    given_up_after: int  # rounds
    unfinished: Estimate  # a share of all games
    median_rounds: Estimate | None
    short_rounds: int  # a tenth of games are over by then
    long_rounds: int  # and a tenth last longer
    longest_rounds: int
    wars: int
    wins: list[Estimate]  # for each seat, a share of the finished games
    has_edge: bool  # the best seat wins more than luck explains
    same_winner: Estimate | None  # in a replay of the same cards in another order
    same_by_chance: float
    winning_card: str | None  # every winner was dealt it
    games_watched: int  # the rest comes from these
    rounds_watched: int
    lead_changes: Estimate | None  # in a finished game
    out_by_winning: int  # games
    uses: dict[str, Use]  # by special rule

    def to_dict(self) -> dict[str, Any]:
        return {name: _plain(figure) for name, figure in self._asdict().items()}


def _plain(figure: Any) -> Any:
    named = figure._asdict() if isinstance(figure, Estimate | Use) else figure
    if isinstance(named, dict):
        return {name: _plain(part) for name, part in named.items()}
    return list(map(_plain, figure)) if isinstance(figure, list) else figure


def measure(rules: Rules, trial: Trial) -> Measures:
    outcomes, courses = trial.best_outcomes, trial.courses
    finished = outcomes.winners.total()
    wins = [
        sum(count for winners, count in outcomes.winners.items() if seat in winners)
        for seat in range(1, rules.players + 1)
    ]
    short, long = intervals.percentiles(outcomes.lengths, [10, 90]) if outcomes.games else (0, 0)
    changes = Counter(course.lead_changes for course in courses if course.finished)
    return Measures(
        games=outcomes.games,
        finished=finished,
        given_up_after=most_rounds(rules),
        unfinished=unfinished_share(outcomes),
        median_rounds=intervals.median(outcomes.lengths),
        short_rounds=short,
        long_rounds=long,
        longest_rounds=max([trial.broken_off_after, *outcomes.lengths]),
        wars=outcomes.wars,
        wins=[intervals.share(count, finished) for count in wins],
        has_edge=max(wins) - min(wins) > _ERRORS_FOR_AN_EDGE * sqrt(max(wins) + min(wins)),
        same_winner=intervals.share(outcomes.same_winners, outcomes.replays) if finished else None,
        same_by_chance=_same_by_chance(outcomes),
        winning_card=_winning_card(courses) if outcomes.same_winners == outcomes.replays else None,
        games_watched=len(courses),
        rounds_watched=sum(course.rounds for course in courses),
        lead_changes=intervals.mean(changes) if changes.total() >= intervals.FEWEST else None,
        out_by_winning=sum(course.out_by_winning for course in courses),
        uses={key: _use(key, courses) for key in special_rules(ENGLISH, rules.options)},
    )


def unfinished_share(outcomes: Outcomes) -> Estimate:
    return intervals.share(outcomes.unfinished, outcomes.games)


def _same_by_chance(outcomes: Outcomes) -> float:
    """How often two unrelated games have the same winners."""
    games = outcomes.winners.total()
    pairs = sum(count * (count - 1) for count in outcomes.winners.values())
    return max(pairs / (games * (games - 1)), 1 / len(outcomes.winners)) if games > 1 else 1


def _winning_card(courses: Sequence[Course]) -> str | None:
    hands = [course.winner_was_dealt for course in courses if course.winner_was_dealt is not None]
    if len(hands) < _FEWEST_FOR_A_CARD:
        return None
    cards = frozenset.intersection(*hands)
    return min(cards) if len(cards) == 1 else None  # several are a hand that never changes


def _use(key: str, courses: Sequence[Course]) -> Use:
    """The rounds of one game are not independent, so the error is taken from whole games."""
    used, rounds = sum(course.uses[key] for course in courses), sum(c.rounds for c in courses)
    if sum(key in course.uses for course in courses) < intervals.FEWEST:
        return Use(used, None)
    share, games = used / rounds, len(courses)
    squares = sum((course.uses[key] - share * course.rounds) ** 2 for course in courses)
    return Use(used, intervals.around(share, squares * games / (games - 1) / rounds**2, games))
