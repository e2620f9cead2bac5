"""A hint: what `expert` would answer from what one seat has seen, and why."""

from ..bots.play_outs import Verdict
from ..bots.search import Expert
from ..bots.seating import open_question, rng_for_answer
from ..engine.watched import Watched
from ..language import Language


def hint(match: Watched, seat: int) -> Verdict:
    """Asking again, or after resuming, gives the same."""
    return Expert(rng_for_answer(match, seat)).weigh(open_question(match, seat), match.view(seat))


def why(verdict: Verdict, lang: Language) -> str:
    if verdict.value is None or verdict.next_best is None:
        return lang.t("No other choice does better.")
    chance, next_best = _percent(verdict.value), _percent(verdict.next_best)
    if verdict.mixed:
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


def _percent(lead: float) -> int:
    """An estimate is never certain."""
    return min(99, max(1, round(50 * (lead + 1))))
