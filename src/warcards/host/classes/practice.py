"""Practice, alone or in a class."""

import asyncio
import secrets
from collections.abc import Sequence
from weakref import WeakValueDictionary

from pydantic import Field, ValidationError

from ...engine.chance import read_seed
from ...engine.events import Seen
from ...games.catalogue import GAMES
from ...language import Language
from ...language.cards import card_name
from ...language.pages import title
from ..downloads import spreadsheet
from ..errors import FullError, GoneError, no_such_room
from ..inputs import Form, clean_name, needed_name
from ..requests import Json, Reply, Request, Routes, checked
from ..site import Site
from ..storage.database import Row
from . import lessons
from .lessons import Lesson, Progress

routes = Routes()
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


@routes("GET /lessons")
async def lesson_choices(site: Site, request: Request) -> Json:
    lang = request.lang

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


@routes("POST /practice")
async def begin(site: Site, request: Request) -> Json:
    visitor, form, lang = request.visitor, request.form(Beginning), request.lang
    async with _locks.setdefault(visitor, asyncio.Lock()):
        code, name = None, clean_name(form.name)
        if form.class_code is None:
            lesson = checked(Lesson, form.model_extra).checked()
        else:
            code, name = site.find(request.caller, form.class_code, visitor)[0], needed_name(name)
            lesson = _lesson_of_class(site, code)
            children = site.store.classes.practices(code)
            for row in children:
                if row["visitor"] == visitor and row["name"].casefold() == name.casefold():
                    return _practice(lang, row, read_progress(row))
            if len(children) >= site.limits.children:
                raise FullError("This class is full.")
        site.make_room_for(request.caller, "practices")
        progress = Progress(lesson=lesson, seed=read_seed(None if code else form.seed))
        id = secrets.token_hex(8)
        await site.store.classes.begin(id, visitor, name, code, progress.model_dump_json())
        return _practice(lang, _own(site, id, visitor), progress)


@routes("GET /practice/{id}")
async def practice(site: Site, request: Request, id: str) -> Json:
    visitor, lang = request.visitor, request.lang
    row = _own(site, id, visitor)
    return _practice(lang, row, read_progress(row))


@routes("POST /practice/{id}")
async def attempt(site: Site, request: Request, id: str) -> Json:
    visitor, form, lang = request.visitor, request.form(Attempt), request.lang
    async with _locks.setdefault(visitor, asyncio.Lock()):
        row = _own(site, id, visitor)
        progress, feedback = read_progress(row), None
        if form.at == progress.at and not progress.finished:
            feedback = progress.answer(form.answer)
            await site.store.classes.save(id, row["class"], progress.model_dump_json())
    return _practice(lang, row, progress) | {"feedback": feedback}


@routes("GET /practice/{id}/csv")
async def practice_csv(site: Site, request: Request, id: str) -> Reply:
    visitor, lang = request.visitor, request.lang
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


def read_progress(row: Row) -> Progress:
    try:
        return Progress.model_validate_json(row["progress"])
    except ValidationError as error:
        raise GoneError("This game is damaged and cannot be opened. Start a new one.") from error


def _lesson_of_class(site: Site, code: str) -> Lesson:
    if row := site.store.classes.find(code):
        return Lesson.model_validate_json(row["lesson"])
    raise no_such_room()


def _own(site: Site, id: str, visitor: str) -> Row:
    if row := site.store.classes.practice(id, visitor):
        return row
    raise GoneError("This practice is no longer here. Start a new one.")


def _practice(lang: Language, row: Row, progress: Progress) -> Json:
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
