"""Drawing an answer where a rival answers at the same time: the two play a matrix game."""

from collections.abc import Sequence
from math import fsum
from statistics import fmean

from ..engine.questions import Answer, Order
from .candidates import MOST, candidates, distinct, gist
from .matrix_games import solve
from .play_outs import Decision, PlayOuts
from .reading_choices import CARELESS

_MOST_SAMPLES = 4
_LEAVES_HABITS = 0.1  # the least chance that the rival leaves its habits for its best reply
_ORDERS_DRAWN = 3
# An answer's value against the rival's habits, and then against each of its replies, from its
# weakest to its strongest. Each is multiplied by the chance that the rival plays in that way.
Row = list[float]


def mix(play_outs: PlayOuts, answers: Sequence[Answer], budget: int) -> Decision:
    """Draw an answer that meets the main rival's habits, and its best reply when it leaves them."""
    rows = payoffs(play_outs, answers, budget)
    shares, values = solve([row[1:] for row in rows], [row[0] for row in rows])
    [chosen] = play_outs.rng.choices(range(len(answers)), shares)
    second = max((index for index in range(len(rows)) if index != chosen), key=values.__getitem__)
    return Decision(answers[chosen], answers[second], mixed=shares[chosen] < 0.9)


def main_rival(play_outs: PlayOuts) -> int:
    """Of those who answer at the same time, the one with most cards."""
    return max(play_outs.sealed, key=play_outs.view.held)


def payoffs(
    play_outs: PlayOuts, answers: Sequence[Answer], budget: int, samples: int = _MOST_SAMPLES
) -> list[Row]:
    """A row for each answer, as the mean of up to so many samples."""
    rival = main_rival(play_outs)
    width = max(2, min(MOST, budget // len(answers)))
    matrices: list[list[Row]] = []
    while True:
        matrix, spent = _matrix(play_outs, answers, rival, width)
        settled = matrix in matrices  # so no luck is involved
        matrices.append(matrix)
        budget -= spent
        if settled or budget < spent or len(matrices) == samples:
            break
        play_outs.next_sample()
    return [list(map(fmean, zip(*row, strict=True))) for row in zip(*matrices, strict=True)]


def _matrix(
    play_outs: PlayOuts, answers: Sequence[Answer], rival: int, width: int
) -> tuple[list[Row], int]:
    """A row for each answer in the present sample, and how many play-outs that took."""
    question, view, rng = play_outs.sealed[rival], play_outs.sample.view(rival), play_outs.rng
    if isinstance(question, Order):
        share = (1 - play_outs.orders.chance_of_no_habit(rival)) / _ORDERS_DRAWN
        forecast = [(share, play_outs.rival_answer(question, view)) for _ in range(_ORDERS_DRAWN)]
        replies = candidates(question, view, rng, max(2, width - _ORDERS_DRAWN))
        careless = 0.0
    else:
        forecast = play_outs.choices.forecast(question, view, rng)
        replies = candidates(question, view, rng, width)
        careless = play_outs.choices.belief(question, view)[CARELESS]
        # The budget has room for only a few forecast answers beside these.
        likeliest = [reply for _, reply in sorted(forecast, key=lambda one: -one[0])[:2]]
        played = {gist(question, reply) for reply in replies + likeliest}
        forecast = [
            (chance, reply) for chance, reply in forecast if gist(question, reply) in played
        ]
    columns = {}
    for reply in distinct(question, [*replies, *(reply for _, reply in forecast)]):
        play_outs.change_luck()  # or one stroke of luck would sway the whole matrix
        columns[gist(question, reply)] = [
            play_outs.value({play_outs.view.seat: answer, rival: reply}) for answer in answers
        ]
    forecast += [(careless / len(replies), reply) for reply in replies]
    habits = [
        (chance * (1 - _LEAVES_HABITS), columns[gist(question, reply)])
        for chance, reply in forecast
    ]
    no_habit = 1 - fsum(chance for chance, _ in habits)
    # The rival's cards differ from sample to sample, so a column stands for a place in its range.
    in_range = [columns[gist(question, replies[n * len(replies) // width])] for n in range(width)]
    matrix = [
        [
            fsum(chance * column[row] for chance, column in habits),
            *(no_habit * column[row] for column in in_range),
        ]
        for row in range(len(answers))
    ]
    return matrix, len(columns) * len(answers)
