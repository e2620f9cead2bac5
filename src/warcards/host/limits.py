"""How much the server takes. A school behind one address must fit with room to spare."""

import asyncio
import time
from collections.abc import Iterable
from dataclasses import dataclass, fields

from ..engine.errors import WarError, quoted
from .errors import TooFastError

MAX_NAME = 24
MAX_TITLE = 100  # of a class, or of house rules
MAX_MESSAGE = 16_384
MAX_BODY = 65_536
MAX_RECORD = 4_000_000
MAX_BACKUP = 32_000_000  # in one request; a larger file comes in pieces
MAX_ROUNDS = 20_000  # a game's events stay in memory; one that gets this far is settled
MAX_REPLAY_MOVES = 100_000
MAX_BACKLOG = 2_000_000  # bytes that may wait for a slow client


@dataclass(frozen=True)
class Limits:
    """Those that a host can set."""

    messages_per_second: int = 50  # on one socket
    requests_per_minute: int = 12_000  # from one address, as are the next four
    creations_per_minute: int = 600  # rooms, classes, practices and house rules
    guesses_per_minute: int = 60  # wrong codes and keys
    backups_per_minute: int = 30  # made or restored
    sockets_per_address: int = 2_000
    open_rooms: int = 2_000
    stored: int = 100_000  # of each kind of creation
    saved_per_visitor: int = 500
    spectators: int = 100
    seconds_to_return: int = 30  # for which someone who has left keeps a say in a rematch
    children: int = 200  # in a class

    @classmethod
    def read(cls, settings: Iterable[str]) -> "Limits":
        """From `name=number`, as typed on the command line."""
        known = [field.name for field in fields(cls)]
        values = {}
        for setting in settings:
            name, _, number = (part.strip() for part in setting.partition("="))
            name = name.lower().replace("-", "_")
            if name not in known or not (number.isdecimal() and len(number) < 10):
                raise WarError(
                    "The limit {limit} is not NAME=NUMBER with one of these names: {names}.",
                    limit=quoted(setting),
                    names=", ".join(known),
                )
            values[name] = int(number)
        return cls(**values)


class Rate:
    """A token bucket for each key: `amount` at once, and as many again every `seconds`."""

    def __init__(self, amount: int, seconds: float) -> None:
        self._amount = amount
        self._seconds = seconds
        self._buckets: dict[str, tuple[float, float]] = {}

    def check(self, key: str = "") -> None:
        if self._left(key) < 1:
            raise TooFastError("That is too much at once. Wait a moment and try again.")

    def spend(self, key: str = "", share: float = 1) -> None:
        self.check(key)
        self._buckets[key] = self._left(key) - share, time.monotonic()

    async def wait(self, key: str = "") -> None:
        """Until there is something to spend."""
        while self._amount and (left := self._left(key)) < 1:
            await asyncio.sleep((1 - left) * self._seconds / self._amount)

    def forget_idle(self) -> None:
        self._buckets = {
            key: bucket for key, bucket in self._buckets.items() if self._left(key) < self._amount
        }

    def _left(self, key: str) -> float:
        now = time.monotonic()
        left, then = self._buckets.get(key, (self._amount, now))
        return min(self._amount, left + (now - then) * self._amount / self._seconds)
