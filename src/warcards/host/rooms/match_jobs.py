"""What the host works out about a match: bots' answers, hints, skips, and a saved game's state."""

from contextlib import closing
from typing import NamedTuple

from ...bots.base import Bot
from ...bots.seating import ask_bot, open_question
from ...coach import learning
from ...engine.questions import Answer
from ...engine.record import Record
from ...engine.recorded_run import RecordedRun
from ...session.hints import Hint, hint
from ...session.session import Session, keep_memories
from ...session.steps import Steps, Stopwatch
from ..limits import MAX_ROUNDS
from .summary import summary_of

LONGEST_SKIP_SECONDS = 30.0  # of work


class Replayed(NamedTuple):
    match: RecordedRun
    events_before: dict[int, int]  # by the move at which a spell starts


def slow_bot_answer(match: RecordedRun, seat: int, bot: type[Bot]) -> Steps[Answer]:
    yield
    return open_question(match, seat).check(ask_bot(bot, match, seat))


def hint_verdict(match: RecordedRun, seat: int) -> Steps[Hint]:
    yield from learning(match.rules)
    return hint(match, seat)


def settle_if_too_long(match: RecordedRun) -> None:
    if match.result is None and match.game.rounds >= MAX_ROUNDS:
        match.finish()


def skip_to_end(session: Session) -> Steps[None]:
    """It stops if that takes too long, and the game then goes on from there."""
    match, spent = session.match, Stopwatch()
    with closing(session.skip()) as moves:
        for _ in moves:
            if spent.seconds > LONGEST_SKIP_SECONDS or match.game.rounds >= MAX_ROUNDS:
                break
            yield from spent.pause()
    settle_if_too_long(match)
    if match.result:
        summary_of(match)


def turn(match: RecordedRun) -> Steps[None]:
    match.turn()
    yield


def replayed(record: Record) -> Steps[Replayed]:
    starts, events_before = {spell.start for spell in record.spells}, {}
    for match in record.steps():
        if (move := match.turns + len(match.answers)) in starts:
            events_before[move] = match.event_count
        keep_memories(match)
        yield
    if match.result:
        summary_of(match)
    return Replayed(match, events_before)
