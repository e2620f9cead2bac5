"""The host's store, with the classroom's areas added."""

from ...host.storage.database import Database
from ...host.storage.store import Store
from .children import Children
from .classes import Classes
from .turns import StoredTurns


class SchoolStore(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.classes = Classes(database)
        self.children = Children(database)
        self.turns = StoredTurns(database)
        self.areas += [self.classes, self.children, self.turns]
