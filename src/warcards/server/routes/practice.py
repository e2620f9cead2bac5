"""Practice, alone or in a class."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Sequence
from typing import Any
from weakref import WeakValueDictionary

from fastapi import APIRouter, Request, Response
from pydantic import Field, ValidationError

from ...engine.chance import read_seed
from ...engine.events import Seen
from ...games.catalogue import GAMES
from ...language import Language
from ...language.cards import card_name
from ...language.pages import title
from .. import lessons
from ..downloads import spreadsheet
from ..errors import FullError, GoneError
from ..inputs import Form, clean_name, malformed, needed_name
from ..lessons import Lesson, Progress
from ..room import no_such_room
from ..site import Lang, Site, TheSite, Visitor
from ..telling import Json

router = APIRouter()
# A double tap must find the first tap saved.
_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


class Beginning(Form, extra="allow"):
    """The other fields are a lesson's, unless there is a class."""

    class_code: str | None = Field(None, alias="class")
    name: str = ""
    seed: str | int | None = None


class Attempt(Form):
    at: int
    answer: int | str


@router.get("/lessons")
async def lesson_choices(lang: Lang) -> Json:
    def decks(game: str) -> list[Json]:
        choices = [Lesson.model_construct(game=game, largest=n) for n in lessons.LARGEST_CARDS]
        return [{"largest": c.largest, "largest_result": c.largest_result()} for c in choices]

    return {
        "games": [
            {"id": game, "title": title(lang, GAMES[game]), "decks": decks(game)}
            for game in lessons.LESSON_GAMES
        ],
        "questions": lessons.USUAL_QUESTIONS,
        "max_questions": lessons.MOST_QUESTIONS,
    }


@router.post("/practice")
async def begin(
    form: Beginning, request: Request, site: TheSite, visitor: Visitor, lang: Lang
) -> Json:
    async with _locks.setdefault(visitor, asyncio.Lock()):
        code, name = None, clean_name(form.name)
        if form.class_code is None:
            lesson = _lesson(form.model_extra)
        else:
            code, name = site.find(request, form.class_code, visitor)[0], needed_name(name)
            lesson = _lesson_of_class(site, code)
            children = site.store.rows("SELECT * FROM practices WHERE class = ?", code)
            for row in children:
                if row["visitor"] == visitor and row["name"].casefold() == name.casefold():
                    return _practice(lang, row, read_progress(row))
            if len(children) >= site.limits.children:
                raise FullError("This class is full.")
        site.make_room_for(request, "practices")
        progress = Progress(lesson=lesson, seed=read_seed(None if code else form.seed))
        id = secrets.token_hex(8)
        values = id, visitor, name, code, time.time(), progress.model_dump_json()
        await site.store.write(("INSERT INTO practices VALUES (?, ?, ?, ?, ?, ?)", values))
        return _practice(lang, _own(site, id, visitor), progress)


@router.get("/practice/{id}")
async def practice(id: str, site: TheSite, visitor: Visitor, lang: Lang) -> Json:
    row = _own(site, id, visitor)
    return _practice(lang, row, read_progress(row))


@router.post("/practice/{id}")
async def attempt(id: str, form: Attempt, site: TheSite, visitor: Visitor, lang: Lang) -> Json:
    async with _locks.setdefault(visitor, asyncio.Lock()):
        row = _own(site, id, visitor)
        progress, feedback, now = read_progress(row), None, time.time()
        if form.at == progress.at and not progress.finished:
            feedback = progress.answer(form.answer)
            saved = progress.model_dump_json()
            await site.store.write(
                ("UPDATE practices SET progress = ?, updated = ? WHERE id = ?", (saved, now, id)),
                ("UPDATE classes SET updated = ? WHERE code = ?", (now, row["class"])),
            )
    return _practice(lang, row, progress) | {"feedback": feedback}


@router.get("/practice/{id}/csv")
async def practice_csv(id: str, site: TheSite, visitor: Visitor, lang: Lang) -> Response:
    progress = read_progress(_own(site, id, visitor))
    rows: list[Sequence[object]] = [fact_headings(lang), *map(fact_cells, progress.facts())]
    return spreadsheet(lang, rows, f"{progress.lesson.game}.csv")


def fact_headings(lang: Language) -> list[str]:
    return [
        lang.t("Question"),
        lang.t("Right answer"),
        lang.t("Times asked"),
        lang.t("Times missed"),
        lang.t("Wrong answers"),
        lang.t("Times the wrong winner was named"),
    ]


def fact_cells(fact: Json) -> list[object]:
    # Without its equals sign, a spreadsheet may take "7 − 3" for a date, as it may "5, 6".
    wrong = " | ".join(map(str, fact["wrong"]))
    counts = fact["result"], fact["asked"], fact["missed"]
    return [f"{fact['text']} =", *counts, wrong, fact["wrong_winner"]]


def read_progress(row: sqlite3.Row) -> Progress:
    try:
        return Progress.model_validate_json(row["progress"])
    except ValidationError as error:
        raise GoneError("This game is damaged and cannot be opened. Start a new one.") from error


def _lesson(fields: dict[str, Any] | None) -> Lesson:
    try:
        return Lesson.model_validate(fields).checked()
    except ValidationError as error:
        raise malformed(error.errors()) from error


def _lesson_of_class(site: Site, code: str) -> Lesson:
    if lesson := site.store.value("SELECT lesson FROM classes WHERE code = ?", code):
        return Lesson.model_validate_json(lesson)
    raise no_such_room()


def _own(site: Site, id: str, visitor: str) -> sqlite3.Row:
    if row := site.store.row("SELECT * FROM practices WHERE id = ? AND visitor = ?", id, visitor):
        return row
    raise GoneError("This practice is no longer here. Start a new one.")


def _practice(lang: Language, row: sqlite3.Row, progress: Progress) -> Json:
    return {
        "id": row["id"],
        "name": row["name"],
        "class": row["class"],
        "title": title(lang, GAMES[progress.lesson.game]),
        "lesson": progress.lesson.model_dump(),
        "done": progress.done,
        "first_try": progress.first_try,
        "question": None if progress.finished else _question(lang, progress),
        "facts": progress.facts(),
    }


def _question(lang: Language, progress: Progress) -> Json:
    battle = progress.battle

    def side(attack: Seen) -> Json:
        numbers = lessons.numbers_of(attack)
        cards = attack["cards"] if numbers == attack["numbers"] else attack["cards"][::-1]
        return {
            "cards": cards,
            "names": [card_name(lang, card) for card in cards],
            "numbers": numbers,
            "text": lessons.written(attack),
            "total": attack["total"] if progress.stage == "winner" else None,
        }

    return {
        "at": progress.at,
        "stage": progress.stage,
        "operation": battle.mine["operation"],
        "sign": lessons.SIGNS[battle.mine["operation"]],
        "war": battle.war,
        "new_deal": battle.new_deal,
        "held": battle.held,
        "mine": side(battle.mine),
        "theirs": side(battle.theirs),
        "hint": progress.needs_hint,
    }
