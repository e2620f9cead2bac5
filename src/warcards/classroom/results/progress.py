"""How far each child of a class has come in one lesson."""

from pydantic import BaseModel, Field

from ...host.errors import GoneError
from ...host.requests import Json, Request, Routes
from ...host.storage.database import Row
from ...language import Language
from .. import teaching
from ..access import taught
from ..lessons.offer import lesson_title
from ..lessons.plans import find_plan, is_for, read_lesson
from ..practice.learners import give_way
from ..practice.rounds import read_practice, task_of
from ..school import School
from ..storage.practices import Task
from .paths import standing

routes = Routes(needs="classes")
_NOT_BEGUN = {"round": 0, "done": 0, "share": 0, "first_try": 0, "finished": False, "facts": []}


class Which(BaseModel):
    lesson: str
    version: int | None = Field(None, ge=0)  # one from before the lesson was changed


@routes("GET /classes/{code}/report", who="owner")
async def report(site: School, request: Request, code: str) -> Json:
    group = taught(site, request, code)
    plan, task = asked_for(site, request, group["code"])
    path, children = read_lesson(task.asked).path, []
    for child, rounds in await rounds_of_class(site, plan, task):
        for one in filter(None, [rounds, rounds["again"]]):
            one["missed"] = [f for f in one.pop("facts") if f["missed"] or f["wrong_winner"]]
        who = {key: child[key] for key in ("id", "name", "surname", "updated")}
        children.append(who | rounds | {"place": await standing(site, child, path)})
    now = task_of(plan).asked
    earlier = [
        {"version": version} | _titled(request.lang, asked)
        for version, asked in enumerate(site.store.practices.versions(plan["id"]))
        if asked != now
    ]
    of_lesson = _titled(request.lang, task.asked) | {"earlier": earlier, "children": children}
    return teaching.described(site, request, group) | of_lesson


def asked_for(site: School, request: Request, code: str) -> tuple[Row, Task]:
    """The lesson that a request's query names, and its settings now or in an earlier version."""
    which = request.query(Which)
    plan = find_plan(site, code, which.lesson)
    if which.version is None:
        return plan, task_of(plan)
    versions = site.store.practices.versions(plan["id"])
    if which.version >= len(versions):
        raise GoneError("This lesson is no longer here.")
    return plan, Task(plan["id"], versions[which.version])


async def rounds_of_class(site: School, plan: Row, task: Task) -> list[tuple[Row, Json]]:
    """The children whom a lesson is for or who have answered in it. Each has the first round that
    it finished, or else its latest, and as `again` the latest if that is another."""
    found = []
    for count, child in enumerate(site.store.children.of_class(plan["class"])):
        if last := site.store.practices.last_round(child["id"], task):
            first = site.store.practices.first_finished(child["id"], task) or last
            again = _round(last) if last["id"] != first["id"] else None
            found.append((child, _round(first) | {"again": again}))
        elif is_for(plan, child["id"]):
            found.append((child, _NOT_BEGUN | {"again": None}))
        if count % 4 == 3:
            await give_way()
    return found


def _round(row: Row) -> Json:
    try:
        practice = read_practice(row)
    except GoneError:
        return dict(_NOT_BEGUN)
    return practice.score(row["seat"]) | {
        "round": row["number"],
        "done": practice.done,
        "share": practice.share,
        "questions": practice.lesson.questions,
        "finished": practice.finished,
        "updated": row["answered"],
        "facts": practice.facts(row["seat"]),
    }


def _titled(lang: Language, asked: str) -> Json:
    lesson = read_lesson(asked)
    return {"title": lesson_title(lang, lesson), "lesson": lesson.model_dump(mode="json")}
