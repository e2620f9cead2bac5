"""What an answer cost, judged only by what its seat could know.

`expert`'s search names the likeliest better answer. The two are then played out on fresh samples,
so that the luck which made one look better cannot also confirm it.
"""

from collections.abc import Sequence
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from ..bots.advice import advice_for
from ..bots.candidates import MOST, candidates, distinct
from ..bots.matrix_games import solve
from ..bots.mixing import main_rival, payoffs
from ..bots.play_outs import PlayOuts
from ..bots.racing import FEWEST_SAMPLES, race
from ..bots.search import Expert, promising_answers
from ..bots.seating import open_question
from ..engine.match import Match
from ..engine.questions import Amount, Answer, OneOf, Order, Question, SomeCards
from .judge import judge_for

# Budgets are counts, so a move costs the same on every machine.
_PLAYOUTS = 192
_MOST_SAMPLES = 32
_FIRST_LOOK = 8  # samples, after which a comparison that is plain already is not taken further
_LEAST_COST = 0.01  # the judge cannot tell smaller differences
_ERRORS = 2.5  # standard errors, within which a difference is noise
_IN_THE_MIX = 0.02  # an answer that best play gives at least so often is right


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


def judged_play_outs(match: Match, seat: int) -> PlayOuts:
    """Play-outs of the seat's open question, whose values are its chances by the judge.

    Their luck depends on nothing that is hidden from the seat, not even on the seed.
    """
    view, judge = match.view(seat), judge_for(match.rules)
    return PlayOuts(
        open_question(match, seat),
        view,
        advice_for(view).in_play_out,
        lambda lead: (lead + 1) / 2,
        Expert.rival_skill,
        Random(f"{seat}:{match.step}"),
        partial(judge.chances, resigned=match.conceded),
    )


def mistake_in(match: Match, seat: int, answer: Answer) -> Mistake | None:
    """What the seat gives up by this answer to its open question, if anything."""
    question, view, rng = open_question(match, seat), match.view(seat), Random(0)
    advice = advice_for(view)
    advised = advice.in_play_out(question, view, rng)
    if not advice.horizon or question.topic in advice.settled_topics:
        # The advice is best play here. If it draws its answer, any answer is in the mix.
        is_drawn = rng.getstate() != Random(0).getstate()
        if is_drawn or len(distinct(question, [answer, advised])) == 1:
            return None
        return _confirmed(judged_play_outs(match, seat), answer, advised)
    if not isinstance(question, Order) and len(candidates(question, view, rng, 2)) == 1:
        return None  # the answers differ only in suits

    play_outs = judged_play_outs(match, seat)
    budget = max(2 * FEWEST_SAMPLES, int(_PLAYOUTS / play_outs.price))
    most = int(sqrt(budget)) if play_outs.sealed else budget // FEWEST_SAMPLES
    others = promising_answers(question, play_outs, min(MOST, most))
    answers = distinct(question, [answer, advised, *others])
    if len(answers) == 1:
        return None
    if play_outs.sealed:
        return _mistake_in_sealed(play_outs, answers, budget)
    better = race(play_outs, answers, budget).answer
    return None if better == answer else _confirmed(play_outs, answer, better)


def _mistake_in_sealed(
    play_outs: PlayOuts, answers: Sequence[Answer], budget: int
) -> Mistake | None:
    """The first answer is wrong only if another beats it against two rivals.

    One keeps to the habits that it has shown, and the other mixes its replies as well as it can.
    """
    rows = payoffs(play_outs, answers, budget, _FIRST_LOOK)
    replies = [row[1:] for row in rows]
    mix, worths = solve(replies, [0] * len(rows))
    mix_for_habits, worths_for_habits = solve(replies, [row[0] for row in rows])
    if max(mix[0], mix_for_habits[0]) >= _IN_THE_MIX:
        return None
    at_least_as_good = [n for n in range(len(rows)) if worths[n] >= worths[0]]
    best = max(at_least_as_good, key=lambda n: worths[n] + worths_for_habits[n])
    against_habits = best and _confirmed(play_outs, answers[0], answers[best])
    if not against_habits:
        return None
    columns = [[-value for value in column] for column in zip(*replies, strict=True)]
    rivals_mix, _ = solve(columns, [0] * len(columns))
    against_mix = _confirmed(play_outs, answers[0], answers[best], rivals_mix)
    return against_mix and min(against_mix, against_habits, key=lambda mistake: mistake.cost)


def _confirmed(
    play_outs: PlayOuts, answer: Answer, better: Answer, rivals_mix: Sequence[float] = ()
) -> Mistake | None:
    """`rivals_mix` says how often the rival gives each reply, from its weakest to its strongest."""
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
    if gain < max(_LEAST_COST, _ERRORS * error):
        return None
    return Mistake(better, round(gain, 3))


def _reply(play_outs: PlayOuts, mix: Sequence[float]) -> dict[int, Answer]:
    rival, rng = main_rival(play_outs), play_outs.rng
    replies = candidates(play_outs.sealed[rival], play_outs.sample.view(rival), rng, len(mix))
    [column] = rng.choices(range(len(mix)), mix)
    return {rival: replies[column * len(replies) // len(mix)]}
