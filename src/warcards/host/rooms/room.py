"""A room: a match, its seats and its clients. Every change is saved before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

from ...bots.base import Bot
from ...bots.seating import BOTS, ask_bot
from ...engine.errors import WarError, quoted
from ...engine.record import Record
from ...session.session import DEFAULT_BOT, SLOW_BOTS, Session, keep_memories
from ..errors import no_such_room
from ..site import Site
from ..storage.history import Ending
from ..storage.rooms import SavedRoom
from . import frames
from .client import Client, ended_by_host
from .match_jobs import Replayed, replayed, settle_if_too_long, skip_to_end, slow_bot_answer
from .saved_records import stored_record
from .seats import Seating
from .state import RoomState

log = logging.getLogger(__name__)


def bots_of(site: Site) -> dict[str, type[Bot]]:
    return {**BOTS, **site.settings.own_bots}


def known_bot(site: Site, bot: str) -> str:
    """Only those on offer: a visitor never names code to import."""
    if bot not in (bots := bots_of(site)):
        raise WarError("There is no bot {bot}. Use: {bots}.", bot=quoted(bot), bots=", ".join(bots))
    return bot


class Room(RoomState):
    def __init__(
        self, code: str, seating: Seating, record: Record, game: Replayed, site: Site
    ) -> None:
        super().__init__(code, seating, record, game, site.limits.seconds_to_return)
        self.site = site
        self.jobs = site.jobs
        self.lock = asyncio.Lock()
        self.last_used = time.monotonic()
        self.deleted = False
        self.recount: asyncio.Task[None] | None = None
        self._stored = site.store.rooms
        self._saved_members = seating.members
        self._saved_game = self._game_key()
        self._saved_record = self.record_text()

    # Clients

    def publish(self) -> None:
        if not self.deleted:
            frames.send_news(self)

    async def welcome(self, visitor: str) -> None:
        """Whoever was away has their seats back, and bots that are asked begin to think."""
        if visitor in self.seating.missed or self._bots_asked_with_people():
            with suppress(WarError):  # a game can be watched even if nothing can be saved
                async with self.change():
                    if self.seating.missed.pop(visitor, None) is not None:
                        for number in set(self.seating.owned_by(visitor)) - set(self.resigned):
                            self.seating.seats[number].bot = None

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
            phase, deal, count = self.phase, self.seating.deal, self.match.event_count
            try:
                yield
                self.note_seats()
                settle_if_too_long(self.match)
                keep_memories(self.match)
                if self.phase != phase:
                    self.seating.forget_votes()
                if self._bots_asked_with_people():
                    self.let_bots_answer()
                self._note_absent(count if self.seating.deal == deal else 0)
                await self.save()
            except Exception:
                await self._undo()
                raise
            finally:
                self.skipping = False
                self.publish()

    def _note_absent(self, first_unseen: int) -> None:
        seating = self.seating
        if seating.shared and seating.deal:
            if not first_unseen:  # it is a new deal
                seating.missed.clear()
            for visitor in seating.members - self.present:
                seating.missed.setdefault(visitor, first_unseen)

    async def save(self, new: bool = False) -> None:
        seating, result = self.seating, self.match.result
        seating.to_move = self.to_move
        state, game, members = seating.model_dump_json(), self._game_key(), seating.members
        seats_changed = new or members != self._saved_members
        if game != self._saved_game or seats_changed:
            record, ending = self.record_text(), None
            if result and self.phase == "over":
                owners = [seat.owner for seat in seating.seats.values()]
                opened_it = [member for member in members if seating.missed.get(member) != 0]
                ending = Ending(result.to_dict(), owners, opened_it)
            rounds = self.match.game.rounds
            saved = SavedRoom(self.code, seating.game, rounds, state, record, members, ending)
            await self._stored.save(saved, members_changed=seats_changed)
            self._saved_game, self._saved_record, self._saved_members = game, record, members
        elif state != self.saved_state:
            await self._stored.save_state(self.code, state)
        self.saved_state = state

    def _game_key(self) -> object:
        """It changes whenever the record does, and is quick to make and to compare."""
        match, started = self.match, self.seating.deal > 0
        return self.origin, match.turns, len(match.answers), len(match.concessions), started

    async def delete(self) -> None:
        async with self.lock:
            seating = self.seating
            guests = seating.members - {seating.host} if self.phase != "over" else ()
            await self._stored.delete(self.code, guests)
            self.deleted = True
            for client in self.clients:
                client.turn_away(ended_by_host())

    async def _undo(self) -> None:
        self.seating = Seating.model_validate_json(self.saved_state)
        if self._game_key() != self._saved_game:
            record = stored_record(self._saved_record)
            self.go_on_from(record, await self.jobs.run("load", replayed, record))
            self._saved_game = self._game_key()

    # Bots

    async def skip(self) -> None:
        """Play to the end. The default bot answers for people, and for bots of one's own."""
        self.skipping, self.skip_stopped = True, False
        self.publish()
        match, start = self.match, self.record()
        marks = self.events_before | {start.moves: match.event_count}
        named = {number: seat.bot for number, seat in self.seating.seats.items() if seat.bot}
        bots = {number: BOTS.get(bot, BOTS[DEFAULT_BOT]) for number, bot in named.items()}
        session = Session(match, start.chairs, bots, self.name, start)
        await self.jobs.run("skip", skip_to_end, session)
        record, self.skip_stopped = session.record(), match.result is None
        self.go_on_from(record, Replayed(match, marks | {record.moves: match.event_count}))

    def _bots_asked_with_people(self) -> bool:
        """They then answer at once. Bots alone wait until a client has shown the last move."""
        bots = [seat for seat in self.match.waiting if self.seating.seats[seat].bot]
        return bool(bots and self.phase == "playing" and self.awaited)

    def let_bots_answer(self) -> None:
        """Quick bots answer within this change; a slow one makes its own when it has thought."""
        at = self.at
        for seat in self.match.waiting:
            bot = self.seating.seats[seat].bot
            if bot in BOTS and bot not in SLOW_BOTS:
                self._answer_quickly(seat, bot)
            elif bot and (at, seat) not in self.thinking:
                self.thinking[at, seat] = asyncio.create_task(self._think(at, seat, bot))

    def _answer_quickly(self, seat: int, bot: str) -> None:
        question = self.match.question(seat)
        assert question is not None
        try:
            answer = question.check(ask_bot(BOTS[bot], self.match, seat))
        except Exception:
            log.exception("The bot %s failed in room %s, and answers at random.", bot, self.code)
            answer = question.random(Random())
        self.match.answer(seat, answer)

    async def _think(self, at: str, seat: int, bot: str) -> None:
        answer = None
        async with self.lock:
            match = self.match.excerpt(seat) if self._still_asked(at, seat) else None
        try:
            if match:
                kind = bots_of(self.site)[bot]
                answer = await self.jobs.run("think", slow_bot_answer, match, seat, kind)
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
