"""Try again from here: a new game that starts at a move of a finished one."""

from ...bots.seating import BOTS
from ...engine.errors import WarError
from ...files.records import read_record_file
from ...session.session import DEFAULT_BOT
from ...session.steps import Steps, Stopwatch
from ..errors import TooBigError
from ..limits import MAX_ROUNDS
from ..requests import Json

_MOST_SECONDS = 20


def cut_before(file: bytes, answer: int, bot: str | None) -> Steps[tuple[Json, int]]:
    """The record of the new game, and its rounds. All who were asked then are asked again.

    Without a `bot`, the one that played the old game plays the new.
    """
    record, spent = read_record_file(file), Stopwatch()
    bot = bot or next((c.bot for c in record.chairs if c.bot in BOTS), None) or DEFAULT_BOT
    seat = record.answers[answer][0] if answer < len(record.answers) else None
    for match in record.steps() if seat else ():
        if len(match.answers) == answer and seat in match.waiting:
            cut = record.second_try(match.turns, answer - len(match.sealed()), seat, bot)
            return cut.to_dict(), match.game.rounds
        if spent.seconds > _MOST_SECONDS or match.game.rounds >= MAX_ROUNDS:
            most = match.turns + len(match.answers)
            raise TooBigError(
                "This game is too long to show here. Most moves allowed: {most:,}.", most=most
            )
        yield from spent.pause()
    raise WarError("This game has no such move.")
