"""A teacher's classes and their results."""

import json
from contextlib import suppress

from ...games.catalogue import GAMES
from ...language import Language
from ...language.pages import title
from ..downloads import spreadsheet
from ..errors import GoneError, no_such_room
from ..inputs import clean_name, join_link, read_code
from ..limits import MAX_TITLE
from ..requests import Json, Reply, Request, Routes
from ..site import Site
from ..storage.database import Row
from .lessons import Lesson
from .practice import fact_cells, fact_headings, read_progress

routes = Routes(needs="classes")


class ClassForm(Lesson):
    name: str = ""


@routes("POST /classes")
async def create_class(site: Site, request: Request) -> Json:
    visitor, form, lang = request.visitor, request.form(ClassForm), request.lang
    lesson, name = form.checked(), clean_name(form.name, MAX_TITLE)
    site.make_room_for(request.caller, "classes", len(site.store.classes.taught_by(visitor)))
    code = site.store.new_code()
    await site.store.classes.create(code, visitor, name, lesson.model_dump_json())
    return _class(_taught(site, code, visitor), request.caller.address, visitor, lang)


@routes("GET /classes")
async def list_classes(site: Site, request: Request) -> Json:
    visitor, lang = request.visitor, request.lang
    rows = site.store.classes.taught_by(visitor)
    return {"classes": [_class(row, request.caller.address, visitor, lang) for row in rows]}


@routes("GET /classes/{code}")
async def one_class(site: Site, request: Request, code: str) -> Json:
    visitor, lang = request.anyone, request.lang
    code, _ = site.find(request.caller, code, visitor)
    if row := site.store.classes.find(code):
        return _class(row, request.caller.address, visitor, lang)
    raise no_such_room()


@routes("GET /classes/{code}/report")
async def report(site: Site, request: Request, code: str) -> Json:
    visitor, lang = request.visitor, request.lang
    row = _taught(site, code, visitor)
    children = [
        child | {"missed": [fact for fact in facts if fact["missed"] or fact["wrong_winner"]]}
        for child, facts in _children(site, row["code"])
    ]
    return _class(row, request.caller.address, visitor, lang) | {"children": children}


@routes("GET /classes/{code}/csv")
async def class_csv(site: Site, request: Request, code: str) -> Reply:
    visitor, lang = request.visitor, request.lang
    code = _taught(site, code, visitor)["code"]
    headings = [lang.t("Name"), lang.t("Questions done"), lang.t("Right at the first try")]
    rows: list[list[object]] = [[*headings, *fact_headings(lang)]]
    for child, facts in _children(site, code):
        who = [child["name"], child["done"], child["first_try"]]
        nothing_yet = [who + [""] * len(fact_headings(lang))]
        rows += [who + fact_cells(fact) for fact in facts] or nothing_yet
    return spreadsheet(lang, rows, f"class-{code}.csv")


@routes("DELETE /classes/{code}")
async def delete_class(site: Site, request: Request, code: str) -> Json:
    visitor = request.visitor
    code = _taught(site, code, visitor)["code"]
    await site.store.classes.delete(code)
    return {}


def _taught(site: Site, code: str, visitor: str) -> Row:
    row = site.store.classes.find(read_code(code))
    if row and row["visitor"] == visitor:
        return row
    raise no_such_room()


def _class(row: Row, address: str, visitor: str, lang: Language) -> Json:
    lesson = json.loads(row["lesson"])
    return {
        "code": row["code"],
        "name": row["name"],
        "link": join_link(address, row["code"]),
        "title": title(lang, GAMES[lesson["game"]]),
        "lesson": lesson,
        "teacher": row["visitor"] == visitor,
        "created": row["created"],
    }


def _children(site: Site, code: str) -> list[tuple[Json, list[Json]]]:
    """Each child with its facts, by name. The second Ana to join is "Ana (2)"."""
    children, names = [], []
    for row in site.store.classes.practices(code):
        names.append(row["name"].casefold())
        namesakes = names.count(names[-1])
        with suppress(GoneError):
            progress = read_progress(row)
            child = {
                "id": row["id"],
                "name": row["name"] + (f" ({namesakes})" if namesakes > 1 else ""),
                "done": progress.done,
                "first_try": progress.first_try,
                "finished": progress.finished,
                "updated": row["updated"],
            }
            children.append((child, progress.facts()))
    return sorted(children, key=lambda child: child[0]["name"].casefold())
