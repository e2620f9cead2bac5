"""The children's work in a backup: practices, answers and places on the paths."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, Field

from ...host.backups.section import Id, Time
from ...host.requests import Json
from ...host.storage.database import Statement
from ..access import alone_with
from ..facts.path import Place
from ..facts.practice import Practice
from ..facts.topics import TOPICS
from ..storage.answers import Answers as StoredAnswers
from .classes import sound_lesson
from .owning import IN_CARE, Code, OwnSection


def _sound_game(game: str) -> str:
    if game not in TOPICS:
        raise ValueError("no such game")
    return game


def _sound_progress(text: str) -> str:
    Practice.model_validate_json(text).lesson.checked()
    return text


def _sound_place(text: str) -> str:
    Place.model_validate_json(text)
    return text


_Game = Annotated[str, AfterValidator(_sound_game)]
_Short = Annotated[str, Field(max_length=100)]


class RoundEntry(BaseModel):
    seat: Literal[0, 1]
    child: Id
    lesson: Id | Code | Literal[""]
    asked: Annotated[str, AfterValidator(sound_lesson)]
    answered: Time | None
    finished: bool


class PracticeEntry(BaseModel):
    id: Id
    code: Code | None
    updated: Time
    progress: Annotated[str, AfterValidator(_sound_progress)]
    rounds: Annotated[list[RoundEntry], Field(max_length=2)]


class Practices(OwnSection[PracticeEntry]):
    name = "practices"
    tables = ("practices", "rounds")
    entry = PracticeEntry

    def count(self) -> int:
        query = """SELECT count(*) FROM practices WHERE (visitor = ?1 AND class IS NULL)
            OR class IN (SELECT code FROM classes WHERE visitor = ?1)"""
        return int(self.db.value(query, self.visitor))

    def entries(self) -> Iterator[Json]:
        query = """SELECT rowid, id, class AS code, updated, progress FROM practices
            WHERE {} AND rowid > ? ORDER BY rowid"""
        rounds = """SELECT seat, child, lesson, asked, answered, finished FROM rounds
            WHERE practice = ?"""
        places = [("class = ?", code) for code in self.codes()]
        for where, value in [("visitor = ? AND class IS NULL", self.visitor), *places]:
            for row in self.paged(query.format(where), value):
                entry = dict(row) | {"rounds": [*map(dict, self.db.rows(rounds, row["id"]))]}
                del entry["rowid"]
                yield entry

    async def adding(self, entry: PracticeEntry) -> list[Statement]:
        """One that has moved on replaces its older self."""
        id, is_here, _ = self.find("practice", entry.id)
        is_behind = """SELECT json_extract(progress, '$.at') < json_extract(?, '$.at')
            FROM practices WHERE id = ? AND json_valid(progress)"""
        if not self.is_first(id) or (is_here and self.db.value(is_behind, entry.progress, id) == 0):
            return []
        code = entry.code and self.own("class", entry.code).id
        rounds = {one.seat: self._round(id, code, one) for one in entry.rounds}
        query = """INSERT INTO practices (id, visitor, class, updated, progress)
            VALUES (?, ?, ?, ?, ?)"""
        return [
            *([("DELETE FROM practices WHERE id = ?", (id,))] if is_here else []),
            (query, (id, self.visitor, code, entry.updated, entry.progress)),
            *rounds.values(),
        ]

    def _round(self, practice: str, code: str | None, entry: RoundEntry) -> Statement:
        child = self.own("child", entry.child)
        lesson = self.own("lesson", entry.lesson) if code else None
        if child.code != code or (lesson and lesson.code != code):
            raise ValueError("of another class")
        query = """INSERT INTO rounds (practice, seat, child, lesson, asked, answered, finished)
            VALUES (?, ?, ?, ?, ?, ?, ?)"""
        values = lesson.id if lesson else "", entry.asked, entry.answered, entry.finished
        return query, (practice, entry.seat, child.id, *values)


class Answer(NamedTuple):
    at: Time
    practice: Id
    number: Annotated[int, Field(ge=0, le=10**9)]
    utc_offset: Annotated[int, Field(ge=-900, le=900)]
    game: _Game
    stage: Literal["result", "winner"]
    fact: Annotated[str, Field(pattern=r"^-?[0-9]{1,4}(,-?[0-9]{1,4}){0,3}$")]
    question: _Short
    given: _Short
    is_right: bool
    is_try: bool
    ms: Annotated[int, Field(ge=0, le=10**9)] | None


class AnswersEntry(BaseModel):
    child: Id
    answers: Annotated[list[Answer], Field(min_length=1, max_length=1000)]


class Answers(OwnSection[AnswersEntry]):
    name = "answers"
    tables = ("answers",)
    entry = AnswersEntry
    things_in_entry = 200
    entries_in_write = 5

    def count(self) -> int:
        query = f"SELECT count(*) FROM answers WHERE child IN {IN_CARE}"
        return int(self.db.value(query, self.visitor))

    def entries(self) -> Iterator[Json]:
        for child in self.children():
            for page in StoredAnswers(self.db).of_child(child):
                yield {"child": child, "answers": [answer[1:] for answer in page]}

    async def restore(self, entries: list[AnswersEntry]) -> None:
        # An answer that is given meanwhile must not put back a summary that lacks these.
        async with alone_with(*(self.find("child", entry.child).id for entry in entries)):
            await super().restore(entries)

    async def adding(self, entry: AnswersEntry) -> list[Statement]:
        """An answer is here if the child has one of the same moment and number."""
        child, times = self.own("child", entry.child).id, [answer.at for answer in entry.answers]
        query = "SELECT at, number FROM answers WHERE child = ? AND at BETWEEN ? AND ?"
        known = {tuple(row) for row in self.db.rows(query, child, min(times), max(times))}
        new = [answer for answer in entry.answers if (answer.at, answer.number) not in known]
        self._new = len(new)
        practices = {id: self.find("practice", id).id for id in {one.practice for one in new}}
        latest = {answer.game: answer.at for answer in new if answer.is_try}
        add = f"INSERT OR IGNORE INTO answers VALUES (?{', ?' * len(Answer._fields)})"
        sum_up_anew = """INSERT INTO mastery VALUES (?1, ?2, ?3, NULL)
            ON CONFLICT (child, game) DO UPDATE SET updated = max(updated, ?3), summary = NULL"""
        return [
            *((add, (child, one.at, practices[one.practice], *one[2:])) for one in new),
            *((sum_up_anew, (child, game, at)) for game, at in latest.items()),
        ]

    def things_added(self, entry: AnswersEntry) -> int:
        return self._new


class PathEntry(BaseModel):
    child: Id
    game: _Game
    place: Annotated[str, AfterValidator(_sound_place)]


class Paths(OwnSection[PathEntry]):
    name = "paths"
    tables = ("paths",)
    entry = PathEntry

    def count(self) -> int:
        query = f"SELECT count(*) FROM paths WHERE child IN {IN_CARE}"
        return int(self.db.value(query, self.visitor))

    def entries(self) -> Iterator[Json]:
        for child in self.children():
            query = "SELECT child, game, place FROM paths WHERE child = ?"
            yield from map(dict, self.db.rows(query, child))

    async def adding(self, entry: PathEntry) -> list[Statement]:
        """The later of two places holds."""
        child, stored = self.own("child", entry.child).id, StoredAnswers(self.db)
        here = stored.places(child).get(entry.game)
        if here and _recency(here) >= _recency(entry.place):
            return []
        return [stored.placing(child, entry.game, entry.place)]


def _recency(text: str) -> tuple[float, ...]:
    place = Place.model_validate_json(text)
    tried = (place.day - date(1970, 1, 1)).total_seconds()
    return max(tried, place.moved), place.step, place.most_fluent, place.quick + place.not_quick
