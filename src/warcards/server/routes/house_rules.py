"""A visitor's saved house rules, and their files."""

import json
import secrets
import sqlite3
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from ...files.house_rules import HouseRules, read_house_rules
from ...games.catalogue import find_rules
from ...language import Language
from ...language.pages import house_rule_lines, title
from ..downloads import download
from ..errors import GoneError
from ..inputs import RulesForm, clean_name, needed_name
from ..limits import MAX_TITLE
from ..site import Lang, TheSite, Visitor
from ..telling import Json

router = APIRouter(prefix="/house-rules")
_SAVE = """INSERT INTO house_rules VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (visitor, name) DO UPDATE SET game = excluded.game, options = excluded.options"""
_OWN = "FROM house_rules WHERE visitor = ?"


class NamedRules(RulesForm):
    name: str = ""


@router.get("")
async def list_house_rules(site: TheSite, visitor: Visitor, lang: Lang) -> Json:
    entries = []
    for row in site.store.rows(f"SELECT * {_OWN} ORDER BY name COLLATE NOCASE", visitor):
        with suppress(ValueError):  # damaged ones must not hide the others
            entries.append(_entry(lang, row))
    return {"house_rules": entries}


@router.post("")
async def save_house_rules(
    form: NamedRules, request: Request, site: TheSite, visitor: Visitor, lang: Lang
) -> Json:
    rules, name = form.rules(), needed_name(form.name, MAX_TITLE)
    others = site.store.value(f"SELECT count(*) {_OWN} AND name != ?", visitor, name)
    site.make_room_for(request, "house_rules", others)
    values = secrets.token_hex(8), visitor, name, rules.game.id, json.dumps(rules.house_rules)
    await site.store.write((_SAVE, values))
    return _entry(lang, site.store.rows(f"SELECT * {_OWN} AND name = ?", visitor, name)[0])


@router.delete("/{id}")
async def delete_house_rules(id: str, site: TheSite, visitor: Visitor) -> Json:
    if not site.store.row(f"SELECT 1 {_OWN} AND id = ?", visitor, id):
        raise GoneError("These house rules are no longer here.")
    await site.store.write((f"DELETE {_OWN} AND id = ?", (visitor, id)))
    return {}


@router.post("/export")
async def export_house_rules(form: NamedRules) -> Response:
    file = HouseRules(form.rules(), clean_name(form.name, MAX_TITLE))
    return download(file.to_toml(), "application/toml", f"{file.rules.game.id}.toml")


@router.post("/import")
async def import_house_rules(request: Request) -> Json:
    rules, name = read_house_rules(await request.body())
    return {"name": name, "game": rules.game.id, "options": rules.house_rules}


def _entry(lang: Language, row: sqlite3.Row) -> Json:
    rules = find_rules(row["game"], json.loads(row["options"]))
    return {
        "id": row["id"],
        "name": row["name"],
        "game": rules.game.id,
        "title": title(lang, rules.game),
        "options": rules.house_rules,
        "lines": house_rule_lines(lang, rules),
    }
