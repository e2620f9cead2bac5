"""What the end of a game shows of the whole of it: its chart and its biggest war."""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ...engine.events import SPECTATOR, Note
from ...engine.recorded_run import RecordedRun
from ...engine.result import Result
from ..requests import Json

_CHART_POINTS = 300


class Summary(NamedTuple):
    result: Result | None
    chart: Json
    biggest_war: Json | None


_KNOWN: WeakKeyDictionary[RecordedRun, Summary] = WeakKeyDictionary()


def summary_of(match: RecordedRun) -> Summary:
    """It goes through all the events, so it is kept, and a job that ends a game asks first."""
    if match not in _KNOWN or _KNOWN[match].result is not match.result:
        notes = [event for event in match.game.table.events or () if isinstance(event, Note)]
        _KNOWN[match] = Summary(match.result, _chart(match, notes), _biggest_war(notes))
    return _KNOWN[match]


def _biggest_war(notes: Sequence[Note]) -> Json | None:
    wars, round_number = [], 1
    for kind, facts in notes:
        if kind == "round":
            round_number = facts["rounds"] + 1
        elif kind == "take" and facts.get("wars"):
            war = {"seat": facts["seat"], "count": facts["count"], "depth": facts["wars"]}
            wars.append(war | {"round": round_number})
    return max(wars, key=lambda war: war["count"], default=None)


def _chart(match: RecordedRun, notes: Sequence[Note]) -> Json:
    assert match.result is not None
    dealt, result = match.rules.deal(match.seed, match.piles), match.result
    points = {0: (dealt.holdings(), dealt.scores_known_to(SPECTATOR))}
    for kind, facts in notes:
        if kind == "round":
            points[facts["rounds"]] = facts["held"], facts["scores"]
    points[result.rounds] = result.cards, result.scores
    every = list(points)
    rounds = [*every[: -1 : len(every) // _CHART_POINTS + 1], every[-1]]
    held, scores = zip(*(points[number] for number in rounds), strict=True)
    return {
        "rounds": rounds,
        "held": list(zip(*held, strict=True)),
        "scores": list(zip(*scores, strict=True)) if all(scores) else None,
    }
