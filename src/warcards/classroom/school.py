"""The host's site, with the classroom's parts added."""

import hashlib

from ..host.jobs import Jobs
from ..host.limits import Rate
from ..host.rooms.open_rooms import Rooms
from ..host.site import Settings, Site
from ..host.storage.database import Database
from .facts.topics import CATALOGUE_TOPICS
from .storage.store import SchoolStore
from .turns import Turns


class School(Site):
    store: SchoolStore
    rooms: Rooms  # its host's
    practice_games = CATALOGUE_TOPICS

    def __init__(self, settings: Settings, database: Database, jobs: Jobs) -> None:
        super().__init__(settings, database, jobs)
        self.turns = Turns(self.store)
        # A school has one address, so neither is counted by address.
        self.wrong_pins = Rate(5, 300)  # by device
        self.sign_in_tries = Rate(10, 300)  # wrong pictures and typed names, by device

    def open_store(self, database: Database) -> SchoolStore:
        return SchoolStore(database)

    def is_taken(self, code: str) -> bool:
        return super().is_taken(code) or self.store.classes.teacher_of(code) is not None

    def own_kind(self, code: str, visitor: str) -> str | None:
        teaches = self.store.classes.teacher_of(code) == visitor
        return "class" if teaches else super().own_kind(code, visitor)

    def public_kind(self, code: str) -> str | None:
        return "class" if self.store.classes.teacher_of(code) else super().public_kind(code)

    def player_of(self, device: str) -> str:
        return _guest_at(device) if self.turns.is_locked(device) else self.visitor_of(device)

    async def remove_lock(self, device: str) -> None:
        """The games that were played while it was locked join its visitor's."""
        guest, visitor = _guest_at(device), self.visitor_of(device)
        await self.store.merge(guest, visitor)
        await self.rooms.rename_visitor(guest, visitor)
        await self.store.tablets.unshare(device, visitor)
        await self.store.turns.remove_pin(device)

    def may_bring_others(self, device: str, owner: str, shared: bool) -> bool:
        """On a class tablet, any child may have made a key, linked its phone, or opened a class
        and set a PIN. So a PIN counts only where its setter's classes alone use the tablet."""
        teachers = set(self.store.tablets.classes_using(device).values())
        if not (self.store.classes.taught_by(owner) and (shared or teachers)):
            return True
        return teachers == {self.visitor_of(device)} and bool(self.store.turns.pin(device))

    async def device_moved(self, device: str, shared: bool = False) -> None:
        """A class tablet that a teacher has entered will lock, and she chooses its PIN anew.
        An unlinked one has no lock."""
        visitor = self.visitor_of(device)
        if not self.store.classes.taught_by(visitor):
            await self.remove_lock(device)
        elif shared or self.store.tablets.classes_using(device):
            await self.store.tablets.share(device, visitor)
            await self.store.turns.remove_pin(device)
        await self.turns.end(device)

    async def tidy(self) -> None:
        await super().tidy()
        await self.store.children.sweep()
        self.turns.forget_idle()
        self.wrong_pins.forget_idle()
        self.sign_in_tries.forget_idle()


def _guest_at(device: str) -> str:
    """The visitor who plays at a device while it is locked."""
    return hashlib.sha256(f"guest at {device}".encode()).hexdigest()
