"""Each seat's chance to win a match as it stands: for the judge, and as one seat can tell."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import fmean

from ..bots.advice import advice_for
from ..bots.play_outs import shares_of
from ..engine.errors import WarError, quoted
from ..engine.recorded_run import RecordedRun
from ..engine.sample import WhatIf
from .judge import judge_for

_SAMPLES = 64


def chances(match: RecordedRun) -> list[float]:
    """Each seat's chance to win, if all play as `sensible` from here on. They add up to 1.

    A draw is shared out, and so is a win of several seats. The estimate knows who holds which
    cards, but no hidden order and no seed. A round that is under way does not count until it ends.

    Under house rules, or in a game of one's own, the first call takes a second or two to learn.

    >>> import warcards
    >>> aces = warcards.Match("classic", piles=["A A A A 2 2", "K K K K 3 3"])
    >>> first, second = chances(aces)
    >>> first > 0.7, round(first + second, 6)
    (True, 1.0)
    """
    if not isinstance(match, RecordedRun):
        raise WarError("Chances are those of a warcards.Match, not {value}.", value=quoted(match))
    if match.result and match.result.outcome != "stopped":
        return shares_of(match.game, match.result.winners)
    game = match.game
    if not match.result:
        game = match.rules.new_game()
        game.restore(match.bookmark.round_start)
    return judge_for(match.rules).chances(game, match.conceded)


def chances_seen_by(match: RecordedRun, seat: int) -> list[float]:
    """The chances as far as this seat can tell. Seat 0 is a spectator.

    They are the mean over games that agree with all that it has seen, each played to the end of
    the round.
    """
    if match.result:
        return chances(match)
    return [fmean(column) for column in zip(*_in_samples(match, seat), strict=True)]


def _in_samples(match: RecordedRun, seat: int) -> Iterator[list[float]]:
    view, judge, rng = match.view(seat), judge_for(match.rules), Random(f"{seat}:{match.step}")
    sensible = partial(advice_for(view).answer, rng=rng)
    players = dict.fromkeys(view.seats, sensible)
    for _ in range(_SAMPLES):
        sample = view.sample(rng)
        what_if = WhatIf(sample)
        answers = {
            one: sensible(asked, sample.view(one)) for one, asked in what_if.questions.items()
        }
        winners = what_if.play(answers, players, 1)
        game = what_if.game
        yield judge.chances(game, match.conceded) if winners is None else shares_of(game, winners)
