"""What a seat may be told in play: `expert`'s answer, and the chances as that seat can see them."""

from statistics import fmean
from typing import NamedTuple

from ..bots.search import Expert
from ..bots.seating import open_question, rng_for_answer
from ..coach import learning
from ..coach.mistakes import judged_play_outs
from ..coach.positions import chances_seen_by
from ..engine.questions import Answer
from ..engine.recorded_run import RecordedRun
from ..language import Language
from .steps import Steps

_SAMPLES = 24


class Hint(NamedTuple):
    """An answer. If others were weighed, it has its chance to win, and that of the next best."""

    answer: Answer
    chance: float | None = None
    next_best: float | None = None
    mixed: bool = False  # it was drawn among several, so that it cannot be read


def hint(match: RecordedRun, seat: int) -> Hint:
    """For the seat's open question. Asking again, or after resuming, gives the same."""
    expert = Expert(rng_for_answer(match, seat))
    answer, runner_up, mixed = expert.decide(open_question(match, seat), match.view(seat))
    if runner_up is None:
        return Hint(answer)
    play_outs, values = judged_play_outs(match, seat), []
    for _ in range(_SAMPLES):
        values.append([play_outs.value({seat: one}) for one in (answer, runner_up)])
        play_outs.next_sample()
    chance, next_best = map(fmean, zip(*values, strict=True))
    return Hint(answer, chance, next_best, mixed)


def seen_chances(match: RecordedRun, seat: int) -> Steps[list[float]]:
    """Each seat's chance to win, from what this seat may know. Seat 0 is a spectator."""
    yield from learning(match.rules)
    return chances_seen_by(match, seat)


def why(hint: Hint, lang: Language) -> str:
    if hint.chance is None or hint.next_best is None:
        return lang.t("No other choice does better.")
    chance, next_best = _estimate(hint.chance), _estimate(hint.next_best)
    if hint.mixed:
        return lang.t(
            "Chance to win: about {chance}%. Vary your choice here, to be hard to guess.",
            chance=chance,
        )
    if next_best >= chance:
        return lang.t(
            "Chance to win: about {chance}%. Another choice is about as good.", chance=chance
        )
    return lang.t(
        "Chance to win: about {chance}%, against {next_best}% for the next best choice.",
        chance=chance,
        next_best=next_best,
    )


def _estimate(chance: float) -> int:
    """In percent. It is never certain."""
    return min(99, max(1, round(100 * chance)))
