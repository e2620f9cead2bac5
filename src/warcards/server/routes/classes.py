"""A teacher's classes and their results."""

import json
import sqlite3
import time
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from ...games.catalogue import GAMES
from ...language import Language
from ...language.pages import title
from ..downloads import spreadsheet
from ..errors import GoneError
from ..frames import join_link
from ..inputs import clean_name, read_code
from ..lessons import Lesson
from ..limits import MAX_TITLE
from ..room import no_such_room
from ..site import Anyone, Lang, Site, TheSite, Visitor
from ..telling import Json
from .practice import fact_cells, fact_headings, read_progress

router = APIRouter()


class ClassForm(Lesson):
    name: str = ""


@router.post("/classes")
async def create_class(
    form: ClassForm, request: Request, site: TheSite, visitor: Visitor, lang: Lang
) -> Json:
    lesson, name = form.checked(), clean_name(form.name, MAX_TITLE)
    owned = site.store.value("SELECT count(*) FROM classes WHERE visitor = ?", visitor)
    site.make_room_for(request, "classes", owned)
    code, now = site.store.new_code(), time.time()
    values = code, visitor, name, lesson.model_dump_json(), now, now
    await site.store.write(("INSERT INTO classes VALUES (?, ?, ?, ?, ?, ?)", values))
    return _class(_taught(site, code, visitor), site.address(request), visitor, lang)


@router.get("/classes")
async def list_classes(request: Request, site: TheSite, visitor: Visitor, lang: Lang) -> Json:
    rows = site.store.rows("SELECT * FROM classes WHERE visitor = ? ORDER BY created DESC", visitor)
    return {"classes": [_class(row, site.address(request), visitor, lang) for row in rows]}


@router.get("/classes/{code}")
async def one_class(
    code: str, request: Request, site: TheSite, visitor: Anyone, lang: Lang
) -> Json:
    code, _ = site.find(request, code, visitor)
    if row := site.store.row("SELECT * FROM classes WHERE code = ?", code):
        return _class(row, site.address(request), visitor, lang)
    raise no_such_room()


@router.get("/classes/{code}/report")
async def report(code: str, request: Request, site: TheSite, visitor: Visitor, lang: Lang) -> Json:
    row = _taught(site, code, visitor)
    children = [
        child | {"missed": [fact for fact in facts if fact["missed"] or fact["wrong_winner"]]}
        for child, facts in _children(site, row["code"])
    ]
    return _class(row, site.address(request), visitor, lang) | {"children": children}


@router.get("/classes/{code}/csv")
async def class_csv(code: str, site: TheSite, visitor: Visitor, lang: Lang) -> Response:
    code = _taught(site, code, visitor)["code"]
    headings = [lang.t("Name"), lang.t("Questions done"), lang.t("Right at the first try")]
    rows: list[list[object]] = [[*headings, *fact_headings(lang)]]
    for child, facts in _children(site, code):
        who = [child["name"], child["done"], child["first_try"]]
        nothing_yet = [who + [""] * len(fact_headings(lang))]
        rows += [who + fact_cells(fact) for fact in facts] or nothing_yet
    return spreadsheet(lang, rows, f"class-{code}.csv")


@router.delete("/classes/{code}")
async def delete_class(code: str, site: TheSite, visitor: Visitor) -> Json:
    code = _taught(site, code, visitor)["code"]
    await site.store.write(("DELETE FROM classes WHERE code = ?", (code,)))
    return {}


def _taught(site: Site, code: str, visitor: str) -> sqlite3.Row:
    query = "SELECT * FROM classes WHERE code = ? AND visitor = ?"
    if row := site.store.row(query, read_code(code), visitor):
        return row
    raise no_such_room()


def _class(row: sqlite3.Row, address: str, visitor: str, lang: Language) -> Json:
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
    for row in site.store.rows("SELECT * FROM practices WHERE class = ? ORDER BY rowid", code):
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
