"""The host's site and store, with the classroom's parts added."""

from ..host.site import Site
from ..host.storage.database import Database
from ..host.storage.store import Store
from .facts.topics import CATALOGUE_TOPICS
from .storage.children import Children
from .storage.classes import Classes
from .storage.locks import Locks


class SchoolStore(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.classes = Classes(database)
        self.children = Children(database)
        self.locks = Locks(database)
        self.areas += [self.classes, self.children, self.locks]


class School(Site):
    store: SchoolStore
    practice_games = CATALOGUE_TOPICS

    def open_store(self, database: Database) -> SchoolStore:
        return SchoolStore(database)

    def is_taken(self, code: str) -> bool:
        return super().is_taken(code) or self.store.classes.teacher_of(code) is not None

    def own_kind(self, code: str, visitor: str) -> str | None:
        teaches = self.store.classes.teacher_of(code) == visitor
        return "class" if teaches else super().own_kind(code, visitor)

    def public_kind(self, code: str) -> str | None:
        return "class" if self.store.classes.teacher_of(code) else super().public_kind(code)
