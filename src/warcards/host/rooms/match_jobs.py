"""What the host works out about a match: bots' answers, hints, skips, and a saved game's state."""

from ...bots.play_outs import Verdict
from ...bots.seating import BOTS, ask_bot
from ...engine.errors import WarError, quoted
from ...engine.match import Match
from ...engine.questions import Answer
from ...engine.record import Record
from ...engine.watched import Watched
from ...session.hints import hint
from ...session.session import Session, keep_memories
from ...session.steps import Steps, Stopwatch
from ..limits import MAX_ROUNDS
from .summary import summary_of

_LONGEST_SKIP = 30.0  # seconds of work


def known_bot(bot: str) -> str:
    """Only the built-in bots: a visitor never names code to import."""
    if bot not in BOTS:
        raise WarError("There is no bot {bot}. Use: {bots}.", bot=quoted(bot), bots=", ".join(BOTS))
    return bot


def bot_answer(match: Watched, seat: int, bot: str) -> Answer:
    return ask_bot(BOTS[bot], match, seat)


def packed(session: Session, seat: int) -> Watched:
    """What a job needs in order to think for a seat, in a size that does not grow with the game."""
    return session.match.excerpt(seat)


def slow_bot_answer(match: Watched, seat: int, bot: str) -> Steps[Answer]:
    yield
    return bot_answer(match, seat, bot)


def hint_verdict(match: Watched, seat: int) -> Steps[Verdict]:
    yield
    return hint(match, seat)


def settle_if_too_long(match: Match) -> None:
    if match.result is None and match.game.rounds >= MAX_ROUNDS:
        match.finish()


def skip_to_end(session: Session) -> Steps[None]:
    """A game that has no end in sight is settled."""
    match, spent = session.match, Stopwatch()
    for _ in session.skip():
        if spent.seconds > _LONGEST_SKIP or match.game.rounds >= MAX_ROUNDS:
            break
        yield from spent.pause()
    if match.result is None:
        match.finish()
    summary_of(match)


def turn(match: Match) -> Steps[None]:
    match.turn()
    yield


def replayed(record: Record) -> Steps[Match]:
    steps = record.steps()
    match = next(steps)
    for _ in steps:
        keep_memories(match)
        yield
    if match.result:
        summary_of(match)
    return match
