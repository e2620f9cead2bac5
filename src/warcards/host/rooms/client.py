"""One open socket, as a room sees it."""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from pydantic_core import to_json

from ...engine.errors import WarError
from ...language import Language
from ..errors import GoneError, kind_of
from ..limits import MAX_BACKLOG
from ..requests import Json

TRY_AGAIN, GONE, FULL = 1013, 4404, 4429


def ended_by_host() -> GoneError:
    return GoneError("The host has ended this game.")


@dataclass(eq=False)
class Client:
    """Sending only queues a message, so a slow client holds up nobody."""

    lang: Language
    address: str = ""  # at which it reaches the server
    visitor: str = ""
    seat: int = 0  # whose eyes it looks through
    deal: int | None = None  # with `count`, how far it has been told
    count: int | None = None
    missed: int | None = None  # the first event that happened while it was away
    last_company: object = None
    last_progress: object = None
    weighing: asyncio.Task[None] | None = None  # works out the chances that it asked for
    close_code: int | None = None
    _outbox: deque[str] = field(default_factory=deque)
    _backlog: int = 0
    _news: asyncio.Event = field(default_factory=asyncio.Event)

    def send(self, message: Json) -> None:
        self.send_text(to_json(message).decode())

    def send_text(self, text: str) -> None:
        if self.close_code:
            return
        if self._backlog > MAX_BACKLOG:
            self._outbox.clear()
            self.close(TRY_AGAIN)
            return
        self._outbox.append(text)
        self._backlog += len(text)
        self._news.set()

    def refuse(self, error: WarError, message_id: object = None) -> None:
        words = self.lang.error(error)
        self.send(
            {"type": "error", "id": message_id, "code": kind_of(error).code, "message": words}
        )

    def turn_away(self, error: WarError) -> None:
        self.refuse(error)
        codes = {"full": FULL, "storage": TRY_AGAIN, "too-fast": TRY_AGAIN}
        self.close(codes.get(kind_of(error).code, GONE))

    def close(self, code: int) -> None:
        self.close_code = self.close_code or code
        self._news.set()

    async def next_message(self) -> str | None:
        """None once it is closed and all is sent."""
        while not self._outbox:
            if self.close_code:
                return None
            self._news.clear()
            await self._news.wait()
        self._backlog -= len(self._outbox[0])
        return self._outbox.popleft()
