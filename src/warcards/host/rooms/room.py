"""A room: a match, its seats and its clients. Every change is saved before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

from pydantic_core import to_json

from ...engine.errors import WarError
from ...engine.match import Match
from ...session.session import DEFAULT_BOT, SLOW_BOTS, keep_memories
from ..errors import GoneError, no_such_room
from ..site import Site
from ..storage.rooms import SavedRoom
from . import frames
from .client import Client
from .match_jobs import bot_answer, packed, replayed, settle_if_too_long, slow_bot_answer
from .seats import Seating
from .state import RoomState

log = logging.getLogger(__name__)


class Room(RoomState):
    def __init__(self, code: str, seating: Seating, match: Match, name: str, site: Site) -> None:
        super().__init__(code, seating, match, name, site.limits.seconds_to_return)
        self.jobs = site.jobs
        self.lock = asyncio.Lock()
        self.last_used = time.monotonic()
        self.deleted = False
        self.recount: asyncio.Task[None] | None = None
        self._stored = site.store.rooms
        self._saved = seating.model_dump_json(), self.record()
        self._saved_members = seating.members

    # Clients

    def publish(self) -> None:
        if not self.deleted:
            frames.send_news(self)

    async def leave(self, client: Client) -> None:
        async with self.lock:
            self.clients.remove(client)
            self.last_used = time.monotonic()
            if client.visitor in self.seating.members:
                self.left_at[client.visitor] = self.last_used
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
                keep_memories(self.match)
                if self.phase != phase:
                    self.seating.forget_votes()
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
        members, result = self.seating.members, self.match.result
        saved = SavedRoom(
            self.code,
            self.seating.deal,
            self.match.game.rounds,
            state,
            to_json(record.to_dict()).decode(),
            {member: self.seating.owned_by(member) for member in members},
            result.to_dict() if result and self.phase == "over" else None,
        )
        await self._stored.save(saved, members_changed=new or members != self._saved_members)
        self._saved, self._saved_members = (state, record), members

    async def delete(self) -> None:
        async with self.lock:
            await self._stored.delete(self.code)
            self.deleted = True
            for client in self.clients:
                client.turn_away(GoneError("The host has deleted this game."))

    async def _undo(self) -> None:
        state, record = self._saved
        self.seating = Seating.model_validate_json(state)
        if self.record() != record:
            self.match = await self.jobs.run("load", replayed, record)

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
            match = packed(self.session, seat) if self._still_asked(at, seat) else None
        try:
            if match:
                answer = await self.jobs.run("think", slow_bot_answer, match, seat, bot)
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
