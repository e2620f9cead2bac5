"""What all the routes of one host share: its settings, its two ports and its limits."""

from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import get_args

from ..bots.base import Bot
from ..engine.errors import WarError
from ..language import Language, accepted_language, language
from .errors import FullError, GoneError, no_such_room
from .inputs import hashed_code, random_code, read_code
from .jobs import Jobs
from .limits import Limits, Rate
from .requests import Caller, Feature
from .storage.database import Database
from .storage.link_codes import LinkCodes
from .storage.store import Store


@dataclass(frozen=True)
class Settings:
    version: str  # of warcards
    can: tuple[Feature, ...] = get_args(Feature)
    bots: tuple[str, ...] = ("sensible", "gentle", "expert", "random")  # the opponents on offer
    own_bots: Mapping[str, type[Bot]] = field(default_factory=dict)  # of `war serve --bot`, by id
    reachable: bool = False  # from other devices
    keep_days: int = 0  # 0 keeps for ever
    lang: Language | None = None  # in place of the browser's
    limits: Limits = field(default_factory=Limits)


class Site:
    practice_games: Collection[str] = ()  # those that the set-up may also offer as arithmetic

    def __init__(self, settings: Settings, database: Database, jobs: Jobs) -> None:
        self.settings = settings
        self.limits = limits = settings.limits
        self.store = self.open_store(database)
        self.jobs = jobs
        self.link_codes = LinkCodes()
        self.sockets: Counter[str] = Counter()
        self.requests = Rate(limits.requests_per_minute, 60)
        self.guesses = Rate(limits.guesses_per_minute, 60)
        self.backups = Rate(limits.backups_per_minute, 60)
        self.creations = Rate(limits.creations_per_minute, 60)

    def open_store(self, database: Database) -> Store:
        return Store(database)

    def language(self, caller: Caller, code: str | None) -> Language:
        if code:
            with suppress(WarError):
                return language(code)
        return self.settings.lang or accepted_language(caller.accept_language)

    def require(self, feature: Feature) -> None:
        if feature not in self.settings.can:
            raise GoneError("This needs a server. Install warcards on a computer, and run: war")

    def visitor_of(self, device: str) -> str:
        return self.store.visitors.of_device(device)

    def player_of(self, device: str) -> str:
        """Whose games are played there now: its visitor's, unless it is locked."""
        return self.visitor_of(device)

    def visitor_of_key(self, caller: Caller, typed: str) -> str:
        """Whose recovery key this is. A wrong one counts as a guess."""
        self.guesses.check(caller.sender)
        if visitor := self.store.visitors.of_key(hashed_code(typed)):
            return visitor
        self.guesses.spend(caller.sender)
        raise GoneError("That code or key is wrong, used up or revoked. Check it, or make another.")

    def may_bring_others(self, device: str, owner: str, shared: bool) -> bool:
        """Whether a device that is linked to `owner` may bring its keys and other devices."""
        return True

    async def device_moved(self, device: str, shared: bool = False) -> None:
        """It has just been linked to another visitor, or unlinked. `shared`: children use it."""

    def new_code(self) -> str:
        while self.is_taken(code := random_code()):
            pass
        return code

    def is_taken(self, code: str) -> bool:
        return self.store.rooms.exists(code)

    def find(self, caller: Caller, typed: str, visitor: str = "") -> tuple[str, str]:
        """A code, and the kind of thing that it opens. Strangers have only so many guesses."""
        code = read_code(typed)
        if kind := self.own_kind(code, visitor):
            return code, kind
        self.guesses.check(caller.sender)
        if kind := self.public_kind(code):
            return code, kind
        self.guesses.spend(caller.sender)
        raise no_such_room()

    def own_kind(self, code: str, visitor: str) -> str | None:
        return "room" if self.store.rooms.has_member(code, visitor) else None

    def public_kind(self, code: str) -> str | None:
        return "room" if self.store.rooms.is_shared(code) else None

    def make_room_for(self, caller: Caller, table: str, owned: int = 0) -> None:
        """Refuse one more row of a table if this visitor, or the host, has too many."""
        self.creations.spend(caller.sender)
        if owned >= self.limits.saved_per_visitor:
            raise FullError("You have saved as many of these as one may. Delete some first.")
        if self.store.count(table) >= self.limits.stored:
            raise FullError("This server is full. Ask whoever runs it to make room.")

    async def tidy(self) -> None:
        """It is called every few seconds."""
        self.sockets = +self.sockets
        for rate in (self.requests, self.creations, self.guesses, self.backups):
            rate.forget_idle()
