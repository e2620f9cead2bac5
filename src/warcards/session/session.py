"""A match with people and bots in its chairs."""

from collections.abc import Mapping, Sequence

from ..bots.base import Bot
from ..bots.seating import BOTS, ask_bot
from ..engine.chance import read_seed
from ..engine.events import SPECTATOR
from ..engine.record import Chair, Record
from ..engine.recorded_run import RecordedRun
from .steps import Steps

DEFAULT_BOT = "sensible"
SLOW_BOTS = {"expert", "gentle"}  # they search, which takes too long for a skip
LONGEST_SKIP = 20_000  # rounds; a game with choices may never end, and no proof would say so
_ROUNDS_UNREAD = 50


def keep_memories(match: RecordedRun) -> None:
    """Let the seats' memories catch up now and then, so that no hint has a whole game to read."""
    if match.game.has_choices and match.game.rounds % _ROUNDS_UNREAD == _ROUNDS_UNREAD - 1:
        for seat in match.rules.chairs:
            match.memory(seat)


class Session:
    """`bots` has a kind of bot for each seat that no person plays. `name` is the house rules'.

    `origin` is an earlier record of the match, which tells who has played it so far.
    """

    def __init__(
        self,
        match: RecordedRun,
        chairs: Sequence[Chair],
        bots: Mapping[int, type[Bot]],
        name: str = "",
        origin: Record | None = None,
    ) -> None:
        self.match = match
        self.chairs = chairs
        self.bots = bots
        self.name = name
        self.origin = origin or Record.of(match, chairs, name)
        self.people = [seat for seat in match.rules.chairs if seat not in bots]

    @classmethod
    def resumed(cls, record: Record) -> "Session":
        """A file must not make us import code, so a user's own bot gives way to the default."""
        match, bots = record.replay(), {}
        for seat, chair in zip(record.rules.chairs, record.chairs, strict=True):
            bot = chair.bot and (chair.bot if chair.bot in BOTS else DEFAULT_BOT)
            if bot:
                bots[seat] = BOTS[bot]
            if not match.result:
                record = record.seated(seat, Chair(chair.name, bot))
        return cls(match, record.chairs, bots, record.name, record)

    def rematch(self) -> "Session":
        """The same rules and players, with a new deal."""
        return Session(
            RecordedRun(self.match.rules, read_seed(None)), self.chairs, self.bots, self.name
        )

    def record(self) -> Record:
        return self.origin.at(self.match)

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
        """Play to the end for everyone, a move a step, or give up after `LONGEST_SKIP` rounds.

        Close it to stop sooner: the people then have their seats back.
        """
        slow = [BOTS[name] for name in SLOW_BOTS]
        quick = {seat: bot for seat, bot in self.bots.items() if bot not in slow}
        until = self.match.game.rounds + LONGEST_SKIP
        self._stand_in(DEFAULT_BOT)
        try:
            while self.match.result is None and self.match.game.rounds < until:
                self._move(quick)
                yield
        finally:
            if self.match.result is None:
                self._stand_in(None)

    def _stand_in(self, bot: str | None) -> None:
        """Note in the record who answers for the people. Who turns a card makes no difference."""
        record = self.record()
        for seat, chair in zip(self.match.rules.chairs, self.chairs, strict=True):
            if seat in self.people and self.match.game.has_choices:
                record = record.seated(seat, chair, bot, agreed=bot is not None)
        self.origin = record

    def _move(self, bots: Mapping[int, type[Bot]]) -> None:
        match = self.match
        if match.turning:
            match.turn()
            return
        seat = min(match.waiting, key=lambda seat: seat in self.people)
        match.answer(seat, ask_bot(bots.get(seat, BOTS[DEFAULT_BOT]), match, seat))
