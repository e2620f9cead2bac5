"""How a practice begins, or goes on where it stopped: at home, or in a class."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from pydantic import Field

from ...engine.chance import read_seed
from ...engine.errors import WarError
from ...host.errors import GoneError, TakenError
from ...host.inputs import clean_name, read_code
from ...host.requests import Json, Request, Routes, checked
from ...host.storage.database import Row
from ..access import admit_at_home, alone_with, own_practice
from ..facts.lesson import Lesson
from ..facts.mastery import Mastery
from ..facts.progress import Progress, Work
from ..plans import find_plan, is_for, is_open, lesson_in
from ..practice import read_progress, shown
from ..roster.names import MAX_CHILD_NAME, Name, folded, named, newcomers
from ..school import School
from ..summaries import Dated, mastery_of
from .door import card_holder, is_history

routes = Routes()


class Beginning(Dated, extra="allow"):
    """The other fields are a lesson's, unless there is a class."""

    class_code: str | None = Field(None, alias="class")
    name: str = ""
    seed: str | int | None = None
    # At home
    partner: str | None = None  # the name of a second child
    new: list[str] = Field(default_factory=list)  # those of the names that must be nobody's yet
    resume: bool = False
    # In a class
    cards: list[str] | None = Field(None, min_length=1, max_length=2)
    lesson_id: str | None = Field(None, pattern="^[ -~]*$")


@routes("POST /practice", who="anyone")
async def begin(site: School, request: Request) -> Json:
    visitor, form = request.visitor, request.form(Beginning)
    if form.class_code is None:
        async with alone_with(visitor):
            return shown(site, request, await _at_home(site, request, form))
    if form.cards is None:
        raise WarError("This class is entered with a card. Ask your teacher for yours.")
    async with alone_with(read_code(form.class_code)):
        children = [card_holder(site, request, form.class_code, card) for card in form.cards]
        return shown(site, request, await _in_class(site, request, form, children))


@routes("POST /practice/{id}/again", who="child")
async def again(site: School, request: Request, id: str) -> Json:
    """Another round of a class's lesson, for the same children."""
    form, code = request.form(Dated), own_practice(site, request, id)["class"]
    if code is None:
        raise GoneError("This lesson is no longer here.")
    async with alone_with(code):
        children = [*site.store.children.in_practice(id).values()]
        ids, lesson = [child["id"] for child in children], site.store.classes.lesson_of(id)
        plan = _open_plan(site, code, lesson, form.today, ids)
        latest = _latest(site, children, lesson)
        if latest and not read_progress(latest).finished:
            return shown(site, request, await _taken_up(site, request, latest))
        return shown(site, request, await _new_round(site, request, form, children, plan))


async def _at_home(site: School, request: Request, form: Beginning) -> str:
    """A name is a profile, and so is no name."""
    store, visitor = site.store, request.visitor
    lesson, seed = checked(Lesson, form.model_extra).checked(), read_seed(form.seed)
    names = [clean_name(form.name, MAX_CHILD_NAME)]
    if form.partner is not None:
        names.append(clean_name(form.partner, MAX_CHILD_NAME))
        if folded(names[0]) == folded(names[1]):
            raise WarError("Choose two different children.")
    known = store.children.at_home(visitor)
    found, key = [named(known, name) for name in names], lesson.model_dump_json()
    for typed in form.new:
        if named(known, name := clean_name(typed, MAX_CHILD_NAME)):
            taken = TakenError("That name is taken. Choose it above, or type another.")
            raise taken if name else WarError("Type a name first.")
    missing = [Name(name) for name, child in zip(names, found, strict=True) if not child]
    if new := newcomers(site, missing, known, None, visitor):
        site.turns.require_unlocked(request)
        site.make_room_for(request.caller, "children")
        await store.children.add(*(one.adding for one in new))
    known = store.children.at_home(visitor)
    children = [child for name in names if (child := named(known, name))]
    seated = [child["id"] for child in children]
    await admit_at_home(site, request, seated)
    if form.resume and (earlier := _latest(site, children, key)):
        return str(earlier["id"])
    site.make_room_for(request.caller, "home_practices")
    masteries = [await mastery_of(site, child, lesson.game) for child in children]
    id, progress = secrets.token_hex(8), _first_question(lesson, seed, masteries, form)
    await store.classes.begin((id, visitor, names[0], None), progress, key, seated)
    return id


async def _in_class(site: School, request: Request, form: Beginning, children: list[Row]) -> str:
    """It goes on where the same children stopped, on whichever device that was."""
    code = children[0]["class"]
    ids = [child["id"] for child in children]
    if len(set(ids)) < len(ids):
        raise WarError("Choose two different children.")
    await site.turns.begin(request.device, ids, code)
    plan = _open_plan(site, code, form.lesson_id, form.today, ids)
    earlier = _latest(site, children, plan["id"])
    if earlier and not is_history(earlier, form):
        return await _taken_up(site, request, earlier)
    return await _new_round(site, request, form, children, plan)


async def _new_round(
    site: School, request: Request, form: Dated, children: list[Row], plan: Row
) -> str:
    site.creations.spend(request.caller.sender)
    lesson, id = lesson_in(plan), secrets.token_hex(8)
    masteries = [await mastery_of(site, child, lesson.game) for child in children]
    progress = _first_question(lesson, read_seed(None), masteries, form)
    practice, ids = (id, request.visitor, "", plan["class"]), [child["id"] for child in children]
    await site.store.classes.begin(practice, progress, plan["id"], ids)
    return id


async def _taken_up(site: School, request: Request, practice: Row) -> str:
    if practice["visitor"] != request.visitor:
        await site.store.classes.hand_over(practice["id"], request.visitor)
    return str(practice["id"])


def _open_plan(site: School, code: str, id: str | None, today: date, children: list[str]) -> Row:
    """The lesson that was asked for, or else the oldest that these children have today."""
    for plan in site.store.classes.plans(code) if id is None else [find_plan(site, code, id)]:
        if is_open(plan, today) and all(is_for(plan, child) for child in children):
            return plan
    raise WarError("There is no lesson for you today. Ask your teacher.")


def _latest(site: School, children: Sequence[Row], lesson: str) -> Row | None:
    """The latest practice of a lesson by just these children, unless it is damaged."""
    row = site.store.classes.latest_of([child["id"] for child in children], lesson)
    with suppress(GoneError):
        if row and read_progress(row).seats == len(children):
            return row
    return None


def _first_question(lesson: Lesson, seed: int, children: list[Mastery], form: Dated) -> str:
    partner_work: list[Work] | None = [] if len(children) > 1 else None
    progress = Progress(lesson=lesson, seed=seed, partner_work=partner_work, asked=time.time())
    progress.ask(children, form.today)
    return progress.model_dump_json()
