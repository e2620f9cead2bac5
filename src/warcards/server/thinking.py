"""What the server works out: bots' answers, hints, skips, and the state of a saved game."""

import time
from collections.abc import Mapping
from typing import Any

from ..bots.seating import BOTS, ask_bot, hint
from ..engine.errors import WarError, quoted
from ..engine.match import Match
from ..engine.questions import Answer
from ..engine.record import Record
from ..games.catalogue import read_record
from .limits import MAX_ROUNDS
from .workers import Breather

OFFERED_BOTS = ("sensible", "gentle", "expert", "random")
DEFAULT_BOT = OFFERED_BOTS[0]
SLOW_BOTS = {"expert", "gentle"}  # these think in another process
_LONGEST_SKIP = 30.0  # seconds


def known_bot(bot: str) -> str:
    """Only the built-in bots: a visitor never names code to import."""
    if bot not in BOTS:
        raise WarError("There is no bot {bot}. Use: {bots}.", bot=quoted(bot), bots=", ".join(BOTS))
    return bot


def bot_answer(match: Match, seat: int, bot: str) -> Answer:
    return ask_bot(BOTS[bot], match, seat)


def slow_bot_answer(record: dict[str, Any], seat: int, bot: str) -> Answer:
    return bot_answer(read_record(record).replay(), seat, bot)


def hint_answer(record: dict[str, Any], seat: int) -> Answer:
    return hint(read_record(record).replay(), seat)


def settle_if_too_long(match: Match) -> None:
    if match.result is None and match.game.rounds >= MAX_ROUNDS:
        match.finish()


def skip_to_end(match: Match, bots: Mapping[int, str | None]) -> None:
    """The default bot answers for people, and for bots that would take too long."""
    quick = {seat: bot for seat, bot in bots.items() if bot and bot not in SLOW_BOTS}
    breathe, deadline = Breather(), time.thread_time() + _LONGEST_SKIP
    while match.result is None:
        if time.thread_time() > deadline:
            match.finish()
        elif match.turning:
            match.turn()
        else:
            seat = match.waiting[0]
            match.answer(seat, bot_answer(match, seat, quick.get(seat, DEFAULT_BOT)))
        settle_if_too_long(match)
        breathe()


def replayed(record: Record) -> Match:
    breathe, steps = Breather(), record.steps()
    match = next(steps)
    for _ in steps:
        breathe()
    return match
