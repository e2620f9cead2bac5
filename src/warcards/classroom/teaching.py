"""A teacher's classes."""

from ..host.inputs import Form, clean_name, join_link
from ..host.limits import MAX_TITLE
from ..host.requests import Json, Request, Routes
from ..host.storage.database import Row
from .access import alone_with, taught, visited
from .facts.lesson import Lesson
from .facts.mastery import Fluency, rule_in
from .school import School
from .sign_in.pictures import PICTURES
from .sign_in.tablets import whose_pictures

routes = Routes(needs="classes")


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
    first = site.store.lessons.adding(code, code, lesson.model_dump_json())
    await site.store.classes.create(code, visitor, name, first)
    return described(site, request, taught(site, request, code))


@routes("GET /classes", who="anyone")
async def list_classes(site: School, request: Request) -> Json:
    rows = site.store.classes.taught_by(request.visitor)
    return {"classes": [described(site, request, row) for row in rows]}


@routes("GET /classes/{code}", who="anyone")
async def one_class(site: School, request: Request, code: str) -> Json:
    return described(site, request, visited(site, request, code))


@routes("PATCH /classes/{code}", who="owner")
async def change_class(site: School, request: Request, code: str) -> Json:
    row, form = taught(site, request, code), request.form(Change)
    await site.store.classes.change(
        row["code"],
        row["name"] if form.name is None else clean_name(form.name, MAX_TITLE),
        form.fluency.checked().model_dump_json() if form.fluency else row["fluency"],
        row["by_name"] if form.by_name is None else form.by_name,
    )
    return described(site, request, taught(site, request, code))


@routes("DELETE /classes/{code}", who="owner")
async def delete_class(site: School, request: Request, code: str) -> Json:
    code = taught(site, request, code)["code"]
    async with alone_with(code):
        await site.store.children.delete_class(code)
    return {}


def described(site: School, request: Request, row: Row) -> Json:
    return {
        "code": row["code"],
        "name": row["name"],
        "link": join_link(request.caller.address, row["code"]),
        "teacher": row["visitor"] == request.anyone,
        "created": row["created"],
        "fluency": rule_in(row["fluency"]).model_dump(),
        "by_name": bool(row["by_name"]),
        "pictures": PICTURES if site.store.children.have_pictures(row["code"]) else [],
        "whose_pictures": whose_pictures(site, request, row),
    }
