"""What an answer cost, judged only by what its seat could know.

`expert`'s search names a better answer. The two are then played out on fresh samples, so that the
luck which made one look better cannot also confirm it. The judge says how much better it is.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import isqrt, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from ..bots.advice import Advice, advice_for
from ..bots.candidates import MOST, candidates, distinct
from ..bots.matrix_games import solve
from ..bots.mixing import main_rival, payoffs
from ..bots.play_outs import PlayOuts
from ..bots.racing import FEWEST_SAMPLES, race
from ..bots.search import Expert, promising_answers
from ..bots.seating import open_question
from ..engine.game import Game
from ..engine.questions import Amount, Answer, OneOf, Order, Question, SomeCards
from ..engine.recorded_run import RecordedRun
from .judge import judge_for

# Budgets are counts, so a move costs the same on every machine.
_PLAYOUTS = 192
_MOST_SAMPLES = 48
_FIRST_LOOK = 8  # samples, after which a comparison that is plain already is not taken further
_LEAST_COST = 0.01  # the judge cannot tell smaller differences
_ERRORS = 2  # standard errors, within which a difference is noise
_IN_THE_MIX = 0.02  # an answer that best play gives at least so often is right

Mix = Sequence[float]  # how often a rival gives each reply, from its weakest to its strongest


class Mistake(NamedTuple):
    better: Answer
    cost: float


def has_choice(question: Question) -> bool:
    if isinstance(question, Amount):
        return len(question.amounts) + bool(question.zero and question.low) > 1
    if isinstance(question, SomeCards):
        return len(question.sets) > 1
    assert isinstance(question, OneOf | Order)
    return len(question.choices if isinstance(question, OneOf) else question.cards) > 1


def judged_play_outs(match: RecordedRun, seat: int) -> PlayOuts:
    """Play-outs of the seat's open question, whose values are its chances by the judge."""
    return _play_outs(match, seat, partial(judge_for(match.rules).chances, resigned=match.conceded))


def _play_outs(
    match: RecordedRun, seat: int, chances: Callable[[Game], Sequence[float]] | None
) -> PlayOuts:
    """Their luck depends on nothing that is hidden from the seat, not even on the seed."""
    question, view = open_question(match, seat), match.view(seat)
    rng, policy = Random(f"{seat}:{match.step}:{bool(chances)}"), advice_for(view).in_play_out
    return PlayOuts(
        question, view, policy, lambda lead: (lead + 1) / 2, Expert.rival_skill, rng, chances
    )


def mistake_in(match: RecordedRun, seat: int, answer: Answer) -> Mistake | None:
    """What the seat gives up by this answer to its open question, if anything."""
    better, rivals_mix = _better_answer(match, seat, answer)
    if better is None:
        return None
    play_outs = judged_play_outs(match, seat)
    cost = _clear_gain(play_outs, answer, better)
    if cost and rivals_mix:
        cost = min(cost, _clear_gain(play_outs, answer, better, rivals_mix))
    return Mistake(better, round(cost, 3)) if cost else None


def _better_answer(match: RecordedRun, seat: int, answer: Answer) -> tuple[Answer | None, Mix]:
    question, view, rng = open_question(match, seat), match.view(seat), Random(0)
    advice = advice_for(view)
    advised = advice.in_play_out(question, view, rng)
    if not advice.horizon or question.topic in advice.settled_topics:
        # The advice is best play here. If it draws its answer, any answer is in the mix.
        is_drawn = rng.getstate() != Random(0).getstate()
        return None if is_drawn or len(distinct(question, [answer, advised])) == 1 else advised, ()
    if not isinstance(question, Order) and len(candidates(question, view, rng, 2)) == 1:
        return None, ()  # the answers differ only in suits

    # Where a game has advice of its own, a mistake must be one by that measure too. So the review
    # seldom blames a player for following a hint. General advice may miss what a game is about.
    is_general = type(advice) is Advice
    search = judged_play_outs(match, seat) if is_general else _play_outs(match, seat, None)
    budget = max(2 * FEWEST_SAMPLES, int(_PLAYOUTS / search.price))
    most = isqrt(budget) if search.sealed else budget // FEWEST_SAMPLES
    others = promising_answers(question, search, min(MOST, most))
    answers = distinct(question, [answer, advised, *others])
    if len(answers) == 1:
        return None, ()
    if search.sealed:
        better, rivals_mix = _best_sealed(search, answers, budget)
    else:
        better, rivals_mix = race(search, answers, budget).answer, ()
    is_better = better != answer and (is_general or _clear_gain(search, answer, better))
    return better if is_better else None, rivals_mix


def _best_sealed(search: PlayOuts, answers: Sequence[Answer], budget: int) -> tuple[Answer, Mix]:
    """The first answer, unless it is no part of best play against either of two rivals.

    One keeps to the habits that it has shown, and the other mixes its replies as well as it can.
    """
    rows = payoffs(search, answers, budget, _FIRST_LOOK)
    replies = [row[1:] for row in rows]
    mix, worths = solve(replies, [0] * len(rows))
    mix_for_habits, worths_for_habits = solve(replies, [row[0] for row in rows])
    if max(mix[0], mix_for_habits[0]) >= _IN_THE_MIX:
        return answers[0], ()
    at_least_as_good = [n for n in range(len(rows)) if worths[n] >= worths[0]]
    best = max(at_least_as_good, key=lambda n: worths[n] + worths_for_habits[n])
    columns = [[-value for value in column] for column in zip(*replies, strict=True)]
    return answers[best], solve(columns, [0] * len(columns))[0]


def _clear_gain(play_outs: PlayOuts, answer: Answer, better: Answer, rivals_mix: Mix = ()) -> float:
    """What `better` gains on fresh samples, or 0 if that is within the noise."""
    seat, gains = play_outs.view.seat, []
    for count in range(1, _MOST_SAMPLES + 1):
        play_outs.next_sample()
        reply = _reply(play_outs, rivals_mix) if rivals_mix else {}
        gains.append(
            play_outs.value(reply | {seat: better}) - play_outs.value(reply | {seat: answer})
        )
        if count % _FIRST_LOOK == 0:
            gain = fmean(gains)
            error = sqrt(fmean([(one - gain) ** 2 for one in gains]) / (count - 1))
            if gain + error < _LEAST_COST or error < gain / 10:
                break
    return gain if gain >= max(_LEAST_COST, _ERRORS * error) else 0


def _reply(play_outs: PlayOuts, mix: Mix) -> dict[int, Answer]:
    rival, rng = main_rival(play_outs), play_outs.rng
    replies = candidates(play_outs.sealed[rival], play_outs.sample.view(rival), rng, len(mix))
    [column] = rng.choices(range(len(mix)), mix)
    return {rival: replies[column * len(replies) // len(mix)]}
