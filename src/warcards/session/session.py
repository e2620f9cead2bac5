"""A match with people and bots in its chairs."""

from collections.abc import Mapping, Sequence

from ..bots.base import Bot
from ..bots.seating import BOTS, ask_bot
from ..engine.chance import read_seed
from ..engine.events import SPECTATOR
from ..engine.match import Match
from ..engine.record import Chair, Record
from .steps import Steps

DEFAULT_BOT = "sensible"
SLOW_BOTS = {"expert", "gentle"}  # they search, which takes too long for a skip
LONGEST_SKIP = 20_000  # rounds; a game with choices may never end, and no proof would say so
_ROUNDS_UNREAD = 50


def keep_memories(match: Match) -> None:
    """Let the seats' memories catch up now and then, so that no hint has a whole game to read."""
    if match.game.has_choices and match.game.rounds % _ROUNDS_UNREAD == _ROUNDS_UNREAD - 1:
        for seat in match.rules.chairs:
            match.memory(seat)


class Session:
    """`bots` has a kind of bot for each seat that no person plays. `name` is the house rules'."""

    def __init__(
        self, match: Match, chairs: Sequence[Chair], bots: Mapping[int, type[Bot]], name: str = ""
    ) -> None:
        self.match = match
        self.chairs = chairs
        self.bots = bots
        self.name = name
        self.people = [seat for seat in match.rules.chairs if seat not in bots]

    @classmethod
    def resumed(cls, record: Record) -> "Session":
        """A file must not make us import code, so a user's own bot gives way to the default."""
        chairs = [
            chair if chair.bot is None or chair.bot in BOTS else Chair(chair.name, DEFAULT_BOT)
            for chair in record.chairs
        ]
        seated = zip(record.rules.chairs, chairs, strict=True)
        bots = {seat: BOTS[chair.bot] for seat, chair in seated if chair.bot}
        return cls(record.replay(), chairs, bots, record.name)

    def rematch(self) -> "Session":
        """The same rules and players, with a new deal."""
        return Session(Match(self.match.rules, read_seed(None)), self.chairs, self.bots, self.name)

    def record(self) -> Record:
        return Record.of(self.match, self.chairs, self.name)

    @property
    def viewer(self) -> int:
        """People who share a screen see what a spectator does, until one of them is asked."""
        return self.people[0] if len(self.people) == 1 else SPECTATOR

    @property
    def turning(self) -> list[int]:
        return [seat for seat in self.match.turning if seat in self.people]

    @property
    def asked(self) -> int | None:
        """The person who is to answer. Bots answer first, so that nobody waits for them later."""
        waiting = self.match.waiting
        return waiting[0] if waiting and not self.bots.keys() & waiting else None

    def move_on(self) -> None:
        """Make the next move, whoever's it is. The default bot answers for people."""
        self._move(self.bots)
        keep_memories(self.match)

    def skip(self) -> Steps[None]:
        """Play to the end for everyone, a move a step, or give up after `LONGEST_SKIP` rounds."""
        slow = [BOTS[name] for name in SLOW_BOTS]
        quick = {seat: bot for seat, bot in self.bots.items() if bot not in slow}
        until = self.match.game.rounds + LONGEST_SKIP
        while self.match.result is None and self.match.game.rounds < until:
            self._move(quick)
            yield

    def _move(self, bots: Mapping[int, type[Bot]]) -> None:
        match = self.match
        if match.turning:
            match.turn()
            return
        seat = min(match.waiting, key=lambda seat: seat in self.people)
        match.answer(seat, ask_bot(bots.get(seat, BOTS[DEFAULT_BOT]), match, seat))
