"""A teacher's classes, and how far each child has come in a lesson."""

from contextlib import suppress

from ..host.downloads import spreadsheet
from ..host.errors import GoneError
from ..host.inputs import Form, clean_name, join_link
from ..host.limits import MAX_TITLE
from ..host.requests import Json, Reply, Request, Routes
from ..host.storage.database import Row
from . import plans
from .access import alone_with, taught, visited
from .facts.lesson import Lesson
from .facts.mastery import Fluency
from .offer import topic_title
from .practice import fact_cells, fact_headings, read_progress
from .school import School
from .sign_in.pictures import PICTURES
from .summaries import give_way, rule_in

routes = Routes(needs="classes")
_NOT_BEGUN = {"round": 0, "done": 0, "first_try": 0, "finished": False, "facts": []}


class ClassForm(Lesson):
    name: str = ""


class Change(Form):
    """What is left out stays."""

    name: str | None = None
    fluency: Fluency | None = None
    by_name: bool | None = None


@routes("POST /classes", who="owner")
async def create_class(site: School, request: Request) -> Json:
    visitor, form = request.visitor, request.form(ClassForm)
    lesson, name = form.checked(), clean_name(form.name, MAX_TITLE)
    site.make_room_for(request.caller, "classes", len(site.store.classes.taught_by(visitor)))
    code = site.new_code()
    await site.store.classes.create(code, visitor, name, lesson.model_dump_json())
    return _class(site, request, taught(site, request, code))


@routes("GET /classes", who="anyone")
async def list_classes(site: School, request: Request) -> Json:
    rows = site.store.classes.taught_by(request.visitor)
    return {"classes": [_class(site, request, row) for row in rows]}


@routes("GET /classes/{code}", who="anyone")
async def one_class(site: School, request: Request, code: str) -> Json:
    return _class(site, request, visited(site, request, code))


@routes("PATCH /classes/{code}", who="owner")
async def change_class(site: School, request: Request, code: str) -> Json:
    row, form = taught(site, request, code), request.form(Change)
    await site.store.classes.change(
        row["code"],
        row["name"] if form.name is None else clean_name(form.name, MAX_TITLE),
        form.fluency.checked().model_dump_json() if form.fluency else row["fluency"],
        row["by_name"] if form.by_name is None else form.by_name,
    )
    return _class(site, request, taught(site, request, code))


@routes("DELETE /classes/{code}", who="owner")
async def delete_class(site: School, request: Request, code: str) -> Json:
    code = taught(site, request, code)["code"]
    async with alone_with(code):
        await site.store.children.delete_class(code)
    return {}


@routes("GET /classes/{code}/report", who="owner")
async def report(site: School, request: Request, code: str) -> Json:
    row = taught(site, request, code)
    plan = plans.find_plan(site, row["code"], request.parameters.get("lesson"))
    children = await _children(site, plan)
    for one in filter(None, [*children, *(child["again"] for child in children)]):
        one["missed"] = [f for f in one.pop("facts") if f["missed"] or f["wrong_winner"]]
    return _class(site, request, row, plan) | {"children": children}


@routes("GET /classes/{code}/csv", who="owner")
async def class_csv(site: School, request: Request, code: str) -> Reply:
    code, lang = taught(site, request, code)["code"], request.lang
    plan = plans.find_plan(site, code, request.parameters.get("lesson"))
    headings = [lang.t("Name"), lang.t("Questions done"), lang.t("Right at the first try")]
    rows: list[list[object]] = [[*headings, *fact_headings(lang)]]
    for child in await _children(site, plan):
        who = [child["name"], child["done"], child["first_try"]]
        nothing_yet = [who + [""] * len(fact_headings(lang))]
        rows += [who + fact_cells(fact) for fact in child["facts"]] or nothing_yet
    return spreadsheet(lang, rows, f"class-{code}.csv")


def _class(site: School, request: Request, row: Row, plan: Row | None = None) -> Json:
    lesson = plans.lesson_in(plan or site.store.classes.plan(row["code"], None) or row)
    return {
        "code": row["code"],
        "name": row["name"],
        "link": join_link(request.caller.address, row["code"]),
        "title": topic_title(request.lang, lesson.game),
        "lesson": lesson.described(),
        "teacher": row["visitor"] == request.anyone,
        "created": row["created"],
        "fluency": rule_in(row["fluency"]).model_dump(),
        "by_name": bool(row["by_name"]),
        "pictures": PICTURES if site.store.children.have_pictures(row["code"]) else [],
    }


async def _children(site: School, plan: Row) -> list[Json]:
    """Those whom a lesson is for, by name. Going through it again never hides a finished round."""
    children = []
    for place, child in enumerate(site.store.children.of_class(plan["class"])):
        first = _round(site, plan, child, latest=False)
        latest = first and _round(site, plan, child, latest=True)
        main = first if first and first["finished"] else latest
        if main or plans.is_for(plan, child["id"]):
            who = {"id": child["id"], "name": child["name"], "updated": child["updated"]}
            children.append(
                who | (main or _NOT_BEGUN) | {"again": latest if latest != main else None}
            )
        if place % 4 == 3:
            await give_way()
    return sorted(children, key=lambda child: child["name"].casefold())


def _round(site: School, plan: Row, child: Row, latest: bool) -> Json | None:
    with suppress(GoneError):
        if row := site.store.classes.round(child["id"], plan["id"], latest):
            progress = read_progress(row)
            return progress.score(row["seat"]) | {
                "round": row["number"],
                "done": progress.done,
                "questions": progress.lesson.questions,
                "finished": progress.finished,
                "updated": row["updated"],
                "facts": progress.facts(row["seat"]),
            }
    return None
