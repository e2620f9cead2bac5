"""The host's store, with the classroom's areas added."""

from ...host.storage.database import Database
from ...host.storage.store import Store
from .answers import Answers
from .children import Children
from .classes import Classes
from .lessons import Lessons
from .practices import Practices
from .tablets import Tablets
from .turns import StoredTurns


class SchoolStore(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.classes = Classes(database)
        self.children = Children(database)
        self.turns = StoredTurns(database)
        self.tablets = Tablets(database)
        self.lessons = Lessons(database)
        self.practices = Practices(database)
        self.answers = Answers(database)
        self.areas += [self.classes, self.children, self.practices]

    async def join_children(self, old: str, new: str) -> None:
        areas = self.answers, self.practices, self.lessons
        await self.children.join(old, new, *(one for a in areas for one in a.joining(old, new)))

    async def delete_child(self, id: str) -> None:
        await self.children.delete(id, self.practices.leaving(id))
