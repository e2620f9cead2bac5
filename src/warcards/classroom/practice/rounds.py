"""Whether children go on with a practice or begin a new one. Who they are is settled before."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress

from pydantic import ValidationError

from ...engine.chance import read_seed
from ...engine.errors import WarError
from ...host.errors import GoneError
from ...host.requests import Json, Request
from ...host.storage.database import Row
from ..days import Dated
from ..facts.lesson import Lesson
from ..facts.path import game_for_today
from ..facts.practice import Practice
from ..lessons import plans
from ..school import School
from ..storage.practices import Task
from .learners import learner_of, places_of


async def begin_in_class(
    site: School, request: Request, children: Sequence[Row], lesson_id: str
) -> str:
    """The id of their practice of a lesson. It goes on where they stopped, on any device."""
    task = _open_task(site, request, children, lesson_id)
    if current := _current(site, request, children, task):
        return current[0]
    return await _begin(site, request, children, task)


async def begin_at_home(
    site: School, request: Request, children: Sequence[Row], lesson: Lesson, seed: int, resume: bool
) -> str:
    """The id of a new practice, or with `resume` of the one that they are at. A path resumes."""
    task = Task("", lesson.model_dump_json())
    if (resume or lesson.path) and (current := _current(site, request, children, task)):
        return current[0]
    return await _begin(site, request, children, task, seed)


async def begin_again(site: School, request: Request, id: str) -> str:
    """The id of the practice after this one, with the lesson as it is now."""
    children = [*site.store.children.in_practice(id).values()]
    task = site.store.practices.task_of(id)
    if task.lesson:
        task = _open_task(site, request, children, task.lesson)
    current = _current(site, request, children, task)
    if current and not current[1].finished:
        return current[0]
    return await _begin(site, request, children, task)


def lessons_today(site: School, request: Request, child: Row) -> list[Json]:
    """The lessons that are open to a child, the latest first, with how far it has come in each."""
    today, offered = request.form(Dated).today, []
    for plan in reversed(site.store.lessons.of_class(child["class"])):
        if plans.is_open(plan, today) and plans.is_for(plan, child["id"]):
            lesson = plans.described(site, request.lang, plan)
            del lesson["children"]
            lesson |= {"done": 0, "share": 0, "finished": False}
            if current := _current(site, request, [child], task_of(plan)):
                lesson |= {
                    name: getattr(current[1], name) for name in ("done", "share", "finished")
                }
            offered.append(lesson)
    return offered


def task_of(plan: Row) -> Task:
    return Task(plan["id"], plans.read_lesson(plan["lesson"]).model_dump_json())


def read_practice(row: Row) -> Practice:
    try:
        return Practice.model_validate_json(row["progress"])
    except ValidationError as error:
        raise GoneError("This game is damaged and cannot be opened. Start a new one.") from error


def is_outdated(site: School, row: Row, practice: Practice, children: Sequence[Row]) -> bool:
    """Whether its lesson has been changed since it began, or its child is now on another path."""
    task, lesson = site.store.practices.task_of(row["id"]), practice.lesson
    plan = site.store.lessons.find(row["class"], task.lesson)
    if plan and task_of(plan) != task:
        return True
    if practice.finished or not lesson.path or not children:
        return False
    places = places_of(site, children[0], lesson.path)
    game = game_for_today(places)
    return game != lesson.game and not places[game].is_through(game)


def _open_task(site: School, request: Request, children: Sequence[Row], lesson_id: str) -> Task:
    if not lesson_id:
        raise WarError("Say which lesson, with {field}.", field="lesson_id")
    plan, today = plans.find_plan(site, children[0]["class"], lesson_id), request.form(Dated).today
    if plans.is_open(plan, today) and all(plans.is_for(plan, child["id"]) for child in children):
        return task_of(plan)
    raise WarError("There is no lesson for you today. Ask your teacher.")


def _current(
    site: School, request: Request, children: Sequence[Row], task: Task
) -> tuple[str, Practice] | None:
    """The practice that just these children are at, with its id. One that is finished lasts until
    the end of its day, and so does any on the path."""
    here, ids, found = request.form(Dated), [child["id"] for child in children], None
    begun, opened = (site.store.practices.latest(ids, task, begun) for begun in (True, False))
    if begun and opened and opened["updated"] < begun["updated"]:
        opened = None
    for row in filter(None, (begun, opened)):
        with suppress(GoneError):
            practice = read_practice(row)
            is_past = here.day_of(row["updated"]) < here.today
            if is_past and (practice.finished or practice.lesson.path):
                continue
            if practice.seats == len(ids) and not is_outdated(site, row, practice, children):
                found = row["id"], practice
                if not practice.finished:
                    break
    return found


async def _begin(
    site: School, request: Request, children: Sequence[Row], task: Task, seed: int | None = None
) -> str:
    lesson = plans.read_lesson(task.asked)
    if lesson.path:
        if len(children) > 1:
            raise WarError("The path is for one child at a time.")
        game = game_for_today(places_of(site, children[0], lesson.path))
        lesson = lesson.model_copy(update={"game": game})
    if task.lesson:
        site.creations.spend(request.caller.sender)
    else:
        site.make_room_for(request.caller, "home_practices")
    learners = [await learner_of(site, child, lesson.game) for child in children]
    practice = Practice.begin(lesson, read_seed(seed), learners, request.form(Dated).today)
    practice.asked_at, id = time.time(), secrets.token_hex(8)
    await site.store.practices.add(id, request.visitor, practice.model_dump_json(), task, children)
    return id
