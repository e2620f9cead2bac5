"""What the host works out about a match: bots' answers, hints, skips, and a saved game's state."""

from typing import Any

from ..bots.seating import BOTS, ask_bot, hint
from ..engine.errors import WarError, quoted
from ..engine.match import Match
from ..engine.questions import Answer
from ..engine.record import Record
from ..games.catalogue import read_record
from ..session.session import DEFAULT_BOT, Session
from ..session.steps import Steps, Stopwatch
from .limits import MAX_ROUNDS

OFFERED_BOTS = (DEFAULT_BOT, "gentle", "expert", "random")
_LONGEST_SKIP = 30.0  # seconds of work


def known_bot(bot: str) -> str:
    """Only the built-in bots: a visitor never names code to import."""
    if bot not in BOTS:
        raise WarError("There is no bot {bot}. Use: {bots}.", bot=quoted(bot), bots=", ".join(BOTS))
    return bot


def bot_answer(match: Match, seat: int, bot: str) -> Answer:
    return ask_bot(BOTS[bot], match, seat)


def packed(session: Session, seat: int) -> Any:
    """What a job needs in order to think for a seat. Later moves do not change it."""
    return session.record().to_dict()


def slow_bot_answer(match: Any, seat: int, bot: str) -> Steps[Answer]:
    yield
    return bot_answer(read_record(match).replay(), seat, bot)


def hint_answer(match: Any, seat: int) -> Steps[Answer]:
    yield
    return hint(read_record(match).replay(), seat)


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


def turn(match: Match) -> Steps[None]:
    match.turn()
    yield


def replayed(record: Record) -> Steps[Match]:
    steps = record.steps()
    match = next(steps)
    for _ in steps:
        yield
    return match
