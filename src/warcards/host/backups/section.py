"""A section of the backup: how one kind of thing is written out, and how it is restored."""

import hashlib
from collections.abc import Callable, Iterator
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel, Field

from ..errors import RefusalError
from ..requests import Json, Request
from ..rooms.open_rooms import Rooms
from ..storage.database import Row, Statement

Id = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
Time = Annotated[float, Field(ge=0, le=1e11)]
E = TypeVar("E", bound=BaseModel)
_PAGE = 20  # rows that are read in one go


class Section(Generic[E]):
    """One is made for each request. An entry is the sender's word, and proves nothing: whatever
    it names must be looked up among the sender's own things."""

    name: ClassVar[str]
    tables: ClassVar[tuple[str, ...]]  # those that it backs up
    entry: type[E]  # it refuses what is damaged
    things_in_entry: ClassVar[int] = 1  # at most
    entries_in_write: ClassVar[int] = 100  # others' moves wait for a write

    def __init__(self, rooms: Rooms, request: Request) -> None:
        self.rooms, self.site, self.db = rooms, rooms.site, rooms.site.store.db
        self.request, self.visitor = request, request.visitor
        self.added = 0
        self.damaged = 0
        self.notes: set[str] = set()  # for whoever restores

    def count(self) -> int:
        """How many things the visitor has."""
        raise NotImplementedError

    def entries(self) -> Iterator[Json]:
        """The visitor's, read a few at a time."""
        raise NotImplementedError

    async def adding(self, entry: E) -> list[Statement]:
        """What restores an entry: nothing if it is here. A `ValueError` says that it is damaged."""
        raise NotImplementedError

    async def restore(self, entries: list[E]) -> None:
        """In one write."""
        statements = []
        for entry in entries:
            try:
                own = await self.adding(entry)
            except RefusalError:  # the host is full, say, which is no fault of the entry
                raise
            except ValueError:
                self.damaged += 1
            else:
                statements += own
                self.added += self.things_added(entry) if own else 0
        if statements:
            await self.db.write(*statements)

    def things_added(self, entry: E) -> int:
        return 1

    async def make_room(self, table: str) -> None:
        """A visitor's own limits do not apply, and too many at once are waited for."""
        await self.site.creations.wait(self.request.caller.sender)
        self.site.make_room_for(self.request.caller, table)

    def paged(self, query: str, *values: object, start: Any = 0) -> Iterator[Row]:
        """The query's first column is a key, and it ends with `key > ? ORDER BY key`."""
        while page := self.db.rows(f"{query} LIMIT {_PAGE}", *values, start):
            yield from page
            start = page[-1][0]


def ids_for(id: str, spelt: Callable[[bytes], str] = lambda hash: hash.hex()[:16]) -> Iterator[str]:
    """An id from a file, and then those that stand in for it where it is taken.

    They are the same each time, so every piece of a file, and a second restore, finds the thing.
    """
    while True:
        yield id
        id = spelt(hashlib.sha256(id.encode()).digest())
