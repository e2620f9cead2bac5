"""Classes, lessons, and children with their cards, in a backup. What is here stays as it is."""

import json
import time
from collections.abc import Iterator
from datetime import date
from itertools import count
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from ...host.backups.section import Id, Time
from ...host.inputs import clean_name
from ...host.limits import MAX_TITLE
from ...host.requests import Json
from ...host.storage.database import Statement
from ..facts.lesson import Lesson
from ..facts.mastery import Fluency
from ..roster.names import folded, new_card
from ..sign_in.pictures import is_picture_code
from .owning import IN_CARE, Code, OwnSection


def _sound_rule(text: str) -> str:
    Fluency.model_validate_json(text).checked()
    return text


def sound_lesson(text: str) -> str:
    """It stays the same text, by which its rounds are found."""
    Lesson.model_validate_json(text).checked()
    return text


_Name = Annotated[str, AfterValidator(lambda name: clean_name(name, MAX_TITLE))]
_Rule = Annotated[str, AfterValidator(_sound_rule)]


class ClassEntry(BaseModel):
    code: Code
    name: _Name
    created: Time
    fluency: _Rule | None
    by_name: bool


class Classes(OwnSection[ClassEntry]):
    name = "classes"
    tables = ("classes",)
    entry = ClassEntry

    def count(self) -> int:
        return len(self.codes())

    def entries(self) -> Iterator[Json]:
        query = """SELECT code, name, created, fluency, by_name FROM classes
            WHERE visitor = ? ORDER BY created"""
        return map(dict, self.db.rows(query, self.visitor))

    async def adding(self, entry: ClassEntry) -> list[Statement]:
        """It keeps its code if it can, so that its printed cards still work."""
        lang, sender = self.request.lang, self.request.caller.sender
        if "classes" not in self.site.settings.can:
            self.notes.add(
                lang.t("Classes are kept for your next backup, but open only on a server.")
            )
        code, is_here, _ = self.find("class", entry.code)
        if is_here or not self.is_first(code):
            return []
        await self.site.guesses.wait(sender)  # the sender learns whether that code is in use
        self.site.guesses.spend(sender)
        await self.make_room("classes")
        if code != entry.code:
            note = lang.t(
                "The class {name} has a new code. Print its cards again.", name=entry.name
            )
            self.notes.add(note)
        query = """INSERT INTO classes (code, visitor, name, created, updated, fluency, by_name)
            VALUES (?, ?, ?, ?, ?, ?, ?)"""
        values = entry.name, entry.created, time.time(), entry.fluency, entry.by_name
        return [(query, (code, self.visitor, *values))]


class ChildEntry(BaseModel):
    id: Id
    code: Code | None  # of its class; None at home
    name: _Name
    surname: _Name
    listed: Annotated[str, Field(pattern="^[0-9a-f ]*$")]
    card: Annotated[str, Field(pattern=r"^[0-9a-f]{20,64}$")]
    pictures: str | None
    fluency: _Rule | None
    updated: Time


class Children(OwnSection[ChildEntry]):
    name = "children"
    tables = ("children",)
    entry = ChildEntry
    entries_in_write = 1  # the next one must see this one's name, card and pictures

    def count(self) -> int:
        return len([*self.children()])

    def entries(self) -> Iterator[Json]:
        query = f"""SELECT id, class AS code, name, surname, listed, card, pictures, fluency,
            updated FROM children WHERE id IN {IN_CARE} ORDER BY rowid"""
        return map(dict, self.db.rows(query, self.visitor))

    async def adding(self, entry: ChildEntry) -> list[Statement]:
        """A namesake may be another child, so it becomes "Ana (2)", which can be merged."""
        id, is_here, _ = self.find("child", entry.id)
        if is_here:
            return []
        code = entry.code and self.own("class", entry.code).id
        await self.make_room("children")
        home = None if code else self.visitor
        query = "SELECT name, pictures FROM children WHERE class = ? OR visitor = ?"
        others = self.db.rows(query, code, home)
        taken, name = {folded(other["name"]) for other in others}, entry.name
        for number in count(2):
            if folded(name) not in taken:
                break
            name = f"{entry.name} ({number})".strip()
        card, pictures = entry.card, entry.pictures
        if self.db.row("SELECT 1 FROM children WHERE card = ?", card):
            card = new_card()
        if not is_picture_code(pictures or "") or pictures in [one["pictures"] for one in others]:
            pictures = None  # it gets others when its card is printed
        query = """INSERT INTO children (id, class, visitor, name, card, pictures, surname, listed,
            fluency, updated) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""
        values = entry.surname, entry.listed, entry.fluency, entry.updated
        return [(query, (id, code, home, name, card, pictures, *values))]


class LessonEntry(BaseModel):
    id: Id | Code
    code: Code
    name: _Name
    lesson: Annotated[str, AfterValidator(sound_lesson)]
    starts: date | None
    ends: date | None
    children: list[Id] | None


class Lessons(OwnSection[LessonEntry]):
    name = "lessons"
    tables = ("lessons",)
    entry = LessonEntry

    def count(self) -> int:
        query = "SELECT count(*) FROM lessons JOIN classes ON code = class WHERE visitor = ?"
        return int(self.db.value(query, self.visitor))

    def entries(self) -> Iterator[Json]:
        query = """SELECT id, class AS code, name, lesson, starts, ends, children FROM lessons
            WHERE class = ? ORDER BY rowid"""
        for code in self.codes():
            for row in self.db.rows(query, code):
                yield dict(row) | {"children": json.loads(row["children"] or "null")}

    async def adding(self, entry: LessonEntry) -> list[Statement]:
        code = self.own("class", entry.code).id
        # A first lesson has its class's code as its id, so a file could try out others' codes.
        is_other_code = len(entry.id) == len(code) and entry.id != code
        id, is_here, _ = self.find("lesson", entry.id, avoid=entry.id if is_other_code else "")
        if is_here or not self.is_first(id):
            return []
        chosen = None
        if entry.children is not None:
            found = (self.find("child", child) for child in entry.children)
            chosen = json.dumps([child.id for child in found if child.code == code])
        starts, ends = (day and day.isoformat() for day in (entry.starts, entry.ends))
        query = """INSERT INTO lessons (id, class, name, lesson, starts, ends, children)
            VALUES (?, ?, ?, ?, ?, ?, ?)"""
        return [(query, (id, code, entry.name, entry.lesson, starts, ends, chosen))]
