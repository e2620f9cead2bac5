"""The host's site, with the classroom's parts added."""

from ..host.jobs import Jobs
from ..host.limits import Rate
from ..host.site import Settings, Site
from ..host.storage.database import Database
from .facts.topics import CATALOGUE_TOPICS
from .sign_in.turns import Turns
from .storage.store import SchoolStore


class School(Site):
    store: SchoolStore
    practice_games = CATALOGUE_TOPICS

    def __init__(self, settings: Settings, database: Database, jobs: Jobs) -> None:
        super().__init__(settings, database, jobs)
        self.turns = Turns(self.store)
        # A school has one address, so none of these is counted by address.
        self.wrong_pins = Rate(5, 300)  # by device
        self.tries = Rate(10, 300)  # wrong pictures and typed names, by device
        self.taken_names = Rate(30, 3600)  # by class
        self.guessed_pictures = Rate(6, 86_400)  # by class, from devices that it does not know

    def open_store(self, database: Database) -> SchoolStore:
        return SchoolStore(database)

    def is_taken(self, code: str) -> bool:
        return super().is_taken(code) or self.store.classes.teacher_of(code) is not None

    def own_kind(self, code: str, visitor: str) -> str | None:
        teaches = self.store.classes.teacher_of(code) == visitor
        return "class" if teaches else super().own_kind(code, visitor)

    def public_kind(self, code: str) -> str | None:
        return "class" if self.store.classes.teacher_of(code) else super().public_kind(code)

    def may_bring_others(self, device: str, owner: str, shared: bool) -> bool:
        """On a class tablet with no PIN, any child may have made a key or linked its phone."""
        turns = self.store.turns
        is_open_tablet = (shared or turns.classes_using(device)) and not turns.pin(device)
        return not (is_open_tablet and self.store.classes.taught_by(owner))

    async def device_moved(self, device: str, shared: bool = False) -> None:
        """A class tablet that a teacher has entered will lock. An unlinked one has no lock."""
        visitor = self.visitor_of(device)
        if not self.store.classes.taught_by(visitor):
            await self.store.turns.remove_lock(device, visitor)
        elif shared or self.store.turns.classes_using(device):
            await self.store.turns.share(device, visitor)
        await self.turns.end(device)

    async def tidy(self) -> None:
        await super().tidy()
        await self.store.children.sweep()
        self.turns.forget_idle()
        for rate in (self.wrong_pins, self.tries, self.taken_names, self.guessed_pictures):
            rate.forget_idle()
