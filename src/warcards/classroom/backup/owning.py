"""Which of the things that a file names are its sender's own."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, NamedTuple

from pydantic import Field

from ...host.backups.section import E, Section, ids_for
from ...host.inputs import CODE_LENGTH, CODE_LETTERS
from ...host.requests import Request
from ...host.rooms.open_rooms import Rooms

Code = Annotated[str, Field(pattern=f"^[{CODE_LETTERS}]{{{CODE_LENGTH}}}$")]
IN_CARE = """(SELECT id FROM children WHERE visitor = ?1
    UNION ALL SELECT id FROM children JOIN classes ON code = class WHERE classes.visitor = ?1)"""

# For each kind of thing: its id, its visitor, and its class if it has one.
_OWNERS = {
    "class": """SELECT code AS id, visitor, code FROM classes
        UNION ALL SELECT code, '', '' FROM rooms""",
    "child": """SELECT id, coalesce(classes.visitor, children.visitor), class
        FROM children LEFT JOIN classes ON code = class""",
    "lesson": "SELECT id, visitor, class FROM lessons JOIN classes ON code = class",
    "practice": """SELECT id, coalesce(classes.visitor, practices.visitor), class
        FROM practices LEFT JOIN classes ON code = class""",
}
_IDS_AT_ONCE = 4


class Found(NamedTuple):
    id: str  # on this host
    is_here: bool  # if not, the id is free
    code: str | None = None  # of its class


class OwnSection(Section[E]):
    """A thing keeps its id where that is free. Where another visitor has it, the sender gets a
    copy under another id, and nothing of the other's is read or changed."""

    def __init__(self, rooms: Rooms, request: Request) -> None:
        super().__init__(rooms, request)
        self._planned: set[str] = set()

    def find(self, kind: str, id: str, avoid: str = "") -> Found:
        """The sender's thing that a file knows by this id, or else an id for adding it."""
        ids = ids_for(id, _as_code) if kind == "class" else ids_for(id)
        query = f"SELECT * FROM ({_OWNERS[kind]}) WHERE id IN ({', '.join('?' * _IDS_AT_ONCE)})"
        while True:
            some = list(islice(ids, _IDS_AT_ONCE))
            taken = {id: (visitor, code) for id, visitor, code in self.db.rows(query, *some)}
            for id in some:
                if id in taken and taken[id][0] == self.visitor:
                    return Found(id, True, taken[id][1])
            if free := [id for id in some if id not in taken and id != avoid]:
                return Found(free[0], False)

    def own(self, kind: str, id: str) -> Found:
        """For an entry that belongs to this thing, and is damaged without it."""
        if not (found := self.find(kind, id)).is_here:
            raise ValueError(f"no such {kind}")
        return found

    def is_first(self, key: str) -> bool:
        """Whether no earlier entry of this request has claimed the same."""
        is_first = key not in self._planned
        self._planned.add(key)
        return is_first

    def codes(self) -> list[str]:
        query = "SELECT code FROM classes WHERE visitor = ? ORDER BY created"
        return [code for (code,) in self.db.rows(query, self.visitor)]

    def children(self) -> Iterator[str]:
        """The ids of those at home, and of those in the visitor's classes."""
        return (id for (id,) in self.db.rows(f"SELECT id FROM {IN_CARE}", self.visitor))


def _as_code(hash: bytes) -> str:
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in hash[:CODE_LENGTH])
