"""A room: a match, its seats and its clients. Every change is saved before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

from pydantic_core import to_json

from ..engine.errors import WarError
from ..engine.match import Match
from ..engine.record import Record
from . import frames
from .client import Client
from .errors import GoneError
from .seats import Seating
from .store import Statement, Store
from .thinking import (
    DEFAULT_BOT,
    SLOW_BOTS,
    bot_answer,
    replayed,
    settle_if_too_long,
    slow_bot_answer,
)
from .workers import Workers

log = logging.getLogger(__name__)

_SAVE = """INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (code) DO UPDATE SET
    updated = excluded.updated, over = excluded.over, rounds = excluded.rounds,
    state = excluded.state, record = excluded.record"""


def no_such_room() -> GoneError:
    return GoneError("There is no game or class with this code. Check it, or ask for a new link.")


class Room:
    """In the lobby the match is dealt already, but nobody is told of it."""

    def __init__(
        self, code: str, seating: Seating, match: Match, name: str, store: Store, thinkers: Workers
    ) -> None:
        self.code = code
        self.seating = seating
        self.match = match
        self.name = name  # of the house rules
        self.thinkers = thinkers
        self.clients: list[Client] = []
        self.lock = asyncio.Lock()
        self.last_used = time.monotonic()
        self.skipping = False
        self.deleted = False
        self.thinking: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._store = store
        self._saved = seating.model_dump_json(), self.record()
        self._saved_members = seating.members

    # How things stand

    @property
    def phase(self) -> str:
        if not self.seating.deal:
            return "lobby"
        return "over" if self.match.result else "playing"

    @property
    def at(self) -> str:
        return f"{self.seating.deal}.{self.match.step}"

    @property
    def present(self) -> set[str]:
        return {client.visitor for client in self.clients}

    @property
    def awaited(self) -> list[int]:
        """The people whose tap or answer is wanted."""
        seats, tapped = self.seating.seats, self.seating.tapped
        to_tap = [s for s in self.match.turning if s in seats and not seats[s].auto]
        wanted = [seat for seat in to_tap if seat not in tapped] or self.match.waiting
        return [seat for seat in wanted if seats[seat].played_by_person]

    @property
    def wants_next(self) -> bool:
        """Whether play goes on as soon as a client has shown what happened."""
        thinking = any(at == self.at for at, _ in self.thinking)
        return self.phase == "playing" and not self.awaited and not thinking

    @property
    def voters(self) -> set[str]:
        """Those who must agree to skip, finish or deal again."""
        players = self.seating.players
        if self.phase == "over":
            players &= self.present
        return players or self.seating.members & self.present

    def may_hand_over(self, visitor: str, number: int) -> bool:
        seating, present = self.seating, self.present
        seat = seating.seat(number)
        if not seat.owner or self.phase == "lobby":
            return False
        in_charge = visitor == seating.host or (
            seating.host not in present and visitor in seating.players
        )
        return seat.owner == visitor or (in_charge and bool(seat.bot or seat.owner not in present))

    def record(self) -> Record:
        return Record.of(self.match, self.seating.chairs(), self.name)

    # Clients

    def publish(self) -> None:
        if not self.deleted:
            frames.send_news(self)

    async def leave(self, client: Client) -> None:
        async with self.lock:
            self.clients.remove(client)
            self.last_used = time.monotonic()
            self.publish()

    # Changes

    @asynccontextmanager
    async def change(self) -> AsyncIterator[None]:
        """What is done inside is saved and then told to all, or else undone."""
        async with self.lock:
            if self.deleted:
                raise no_such_room()
            phase = self.phase
            try:
                yield
                settle_if_too_long(self.match)
                if self.phase != phase:
                    self.seating.votes, self.seating.tapped = {}, []
                if self.phase == "playing" and self.awaited:
                    self.let_bots_answer()
                await self.save()
            except Exception:
                await self._undo()
                raise
            finally:
                self.skipping = False
                self.publish()

    async def save(self, new: bool = False) -> None:
        state, record = self.seating.model_dump_json(), self.record()
        if (state, record) == self._saved and not new:
            return
        progress = time.time(), self.phase == "over", self.match.game.rounds
        row = self.code, *progress, state, to_json(record.to_dict()).decode()
        statements: list[Statement] = [(_SAVE, row)]
        members = self.seating.members
        if new or members != self._saved_members:
            statements.append(("DELETE FROM members WHERE code = ?", (self.code,)))
            statements += [("INSERT INTO members VALUES (?, ?)", (m, self.code)) for m in members]
        await self._store.write(*statements)
        self._saved, self._saved_members = (state, record), members

    async def delete(self) -> None:
        async with self.lock:
            await self._store.write(("DELETE FROM rooms WHERE code = ?", (self.code,)))
            self.deleted = True
            for client in self.clients:
                client.turn_away(GoneError("The host has deleted this game."))

    async def _undo(self) -> None:
        state, record = self._saved
        self.seating = Seating.model_validate_json(state)
        if self.record() != record:
            self.match = await asyncio.to_thread(replayed, record)

    # Bots

    def let_bots_answer(self) -> None:
        """Quick bots answer within this change; a slow one makes its own when it has thought."""
        at = self.at
        for seat in self.match.waiting:
            bot = self.seating.seats[seat].bot
            if bot in SLOW_BOTS and (at, seat) not in self.thinking:
                self.thinking[at, seat] = asyncio.create_task(self._think(at, seat, bot))
            elif bot and bot not in SLOW_BOTS:
                self._answer_quickly(seat, bot)

    def _answer_quickly(self, seat: int, bot: str) -> None:
        question = self.match.question(seat)
        assert question is not None
        try:
            answer = question.check(bot_answer(self.match, seat, bot))
        except Exception:
            log.exception("The bot %s failed in room %s, and answers at random.", bot, self.code)
            answer = question.random(Random())
        self.match.answer(seat, answer)

    async def _think(self, at: str, seat: int, bot: str) -> None:
        answer = None
        async with self.lock:
            record = self.record().to_dict() if self._still_asked(at, seat) else None
        try:
            if record:
                answer = await self.thinkers.run(slow_bot_answer, record, seat, bot)
        except Exception as error:
            log.warning("The bot %s could not think in room %s: %r", bot, self.code, error)
        # If the answer cannot be saved, the bot is asked again at the next change.
        with suppress(WarError):
            async with self.change():
                del self.thinking[at, seat]
                if self._still_asked(at, seat) and answer is None:
                    self._answer_quickly(seat, DEFAULT_BOT)
                elif self._still_asked(at, seat):
                    self.match.answer(seat, answer)

    def _still_asked(self, at: str, seat: int) -> bool:
        return at == self.at and seat in self.match.waiting and bool(self.seating.seats[seat].bot)
