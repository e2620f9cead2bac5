"""The lessons of a class: for all its children or for some, and from one day to another."""

import json
import secrets
from datetime import date
from typing import Annotated

from pydantic import Field, ValidationError

from ...engine.errors import WarError
from ...host.errors import FullError, GoneError
from ...host.inputs import clean_name
from ...host.limits import MAX_TITLE
from ...host.requests import Json, Request, Routes
from ...host.storage.database import Row
from ...language import Language
from ..access import alone_with, taught
from ..facts.lesson import Lesson
from ..school import School
from ..storage.lessons import Plan
from .offer import lesson_title

routes = Routes(needs="classes")
MOST_LESSONS = 1000  # in a class
Day = Annotated[date, Field(strict=False)]


class PlanForm(Lesson):
    name: str = ""
    starts: Day | None = None
    ends: Day | None = None
    children: list[str] | None = None


@routes("GET /classes/{code}/lessons", who="owner")
async def list_plans(site: School, request: Request, code: str) -> Json:
    plans = site.store.lessons.of_class(taught(site, request, code)["code"])
    return {"lessons": [described(site, request.lang, plan) for plan in plans]}


@routes("POST /classes/{code}/lessons", who="owner")
async def add_plan(site: School, request: Request, code: str) -> Json:
    code = taught(site, request, code)["code"]
    if len(site.store.lessons.of_class(code)) >= MOST_LESSONS:
        raise FullError("You have saved as many of these as one may. Delete some first.")
    return await _save(site, request, code, secrets.token_hex(8))


@routes("PUT /classes/{code}/lessons/{id}", who="owner")
async def change_plan(site: School, request: Request, code: str, id: str) -> Json:
    code = taught(site, request, code)["code"]
    return await _save(site, request, code, find_plan(site, code, id)["id"])


@routes("DELETE /classes/{code}/lessons/{id}", who="owner")
async def delete_plan(site: School, request: Request, code: str, id: str) -> Json:
    code = taught(site, request, code)["code"]
    async with alone_with(code):
        await site.store.lessons.delete(find_plan(site, code, id)["id"])
    return {}


def find_plan(site: School, code: str, id: str) -> Row:
    if plan := site.store.lessons.find(code, id):
        return plan
    raise GoneError("This lesson is no longer here.")


def read_lesson(stored: str) -> Lesson:
    try:
        return Lesson.model_validate_json(stored).checked()
    except ValidationError as error:
        raise GoneError("This game is damaged and cannot be opened. Start a new one.") from error


def is_for(plan: Row, child: str) -> bool:
    return plan["children"] is None or child in json.loads(plan["children"])


def is_open(plan: Row, today: date) -> bool:
    day = today.isoformat()
    return bool((plan["starts"] or day) <= day <= (plan["ends"] or day))


def described(site: School, lang: Language, plan: Row) -> Json:
    """Its `children` may be none, if those that it was for have been deleted."""
    lesson, chosen = read_lesson(plan["lesson"]), plan["children"]
    if chosen is not None:
        chosen = [id for id in dict.fromkeys(json.loads(chosen)) if site.store.children.find(id)]
    return {
        "id": plan["id"],
        "name": plan["name"],
        "title": lesson_title(lang, lesson),
        "lesson": lesson.model_dump(mode="json"),
        "starts": plan["starts"],
        "ends": plan["ends"],
        "children": chosen,
    }


async def _save(site: School, request: Request, code: str, id: str) -> Json:
    form = request.form(PlanForm)
    if form.starts and form.ends and form.ends < form.starts:
        raise WarError("The last day is before the first.")
    chosen = None
    if form.children is not None:
        ids = [child["id"] for child in site.store.children.of_class(code)]
        if not form.children or set(form.children) - set(ids):
            raise WarError("Choose at least one child, and only children of this class.")
        chosen = json.dumps([id for id in ids if id in form.children])
    starts, ends = (day.isoformat() if day else None for day in (form.starts, form.ends))
    name, lesson = clean_name(form.name, MAX_TITLE), form.checked().model_dump_json()
    await site.store.lessons.save(id, code, Plan(name, lesson, starts, ends, chosen))
    return described(site, request.lang, find_plan(site, code, id))
