"""A match with people and bots in its chairs, saved after every move."""

import time
from collections.abc import Callable, Mapping, Sequence

from ..bots.base import Bot
from ..bots.seating import BOTS, ask_bot
from ..engine.errors import WarError
from ..engine.events import SPECTATOR
from ..engine.match import Match
from ..engine.record import Chair, Record
from ..files.saves import Save

DEFAULT_BOT = "sensible"
LONGEST_SKIP = 20_000  # rounds; a game with choices may never end, and no proof would say so


class Sitting:
    """`bots` has a kind of bot for each seat that no person takes."""

    def __init__(
        self,
        match: Match,
        chairs: Sequence[Chair],
        bots: Mapping[int, type[Bot]],
        save: Save,
        name: str = "",
    ) -> None:
        self.match = match
        self.chairs = chairs
        self.bots = bots
        self.save = save
        self.name = name
        self.people = [seat for seat in match.rules.chairs if seat not in bots]
        self.unsaved: WarError | None = None  # play goes on, but people should know

    @classmethod
    def resumed(cls, record: Record, save: Save) -> "Sitting":
        """A file must not make us import code, so a user's own bot gives way to the default."""
        chairs = [
            chair if chair.bot is None or chair.bot in BOTS else Chair(chair.name, DEFAULT_BOT)
            for chair in record.chairs
        ]
        seated = zip(record.rules.chairs, chairs, strict=True)
        bots = {seat: BOTS[chair.bot] for seat, chair in seated if chair.bot}
        return cls(record.replay(), chairs, bots, save, record.name)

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
        """Make the next move, whoever's it is."""
        self._move()
        self.keep()

    def skip(
        self, until_round: int, seconds: float, after_move: Callable[[], None] | None = None
    ) -> bool:
        """Play for everyone for a while. Says whether there is more to skip."""
        deadline = time.monotonic() + seconds
        while (more := self.before(until_round)) and time.monotonic() < deadline:
            self._move()
            if after_move:
                after_move()
        self.keep()
        return more

    def before(self, round_number: int) -> bool:
        return self.match.result is None and self.match.game.rounds < round_number

    def answer(self, seat: int, answer: object) -> None:
        self.match.answer(seat, answer)
        self.keep()

    def finish(self) -> None:
        self.match.finish()
        self.keep()

    def resign(self, seat: int) -> None:
        self.match.resign(seat)
        self.keep()

    def keep(self) -> None:
        try:
            record = Record.of(self.match, self.chairs, self.name)
            self.save.write(record, over=self.match.result is not None)
            self.unsaved = None
        except WarError as error:
            self.unsaved = error

    def _move(self) -> None:
        match = self.match
        if match.turning:
            match.turn()
            return
        seat = min(match.waiting, key=lambda seat: seat in self.people)
        match.answer(seat, ask_bot(self.bots.get(seat, BOTS[DEFAULT_BOT]), match, seat))
