"""A visitor's saved house rules, and their files."""

import json
from contextlib import suppress

from ..files.house_rules import HouseRules, read_house_rules
from ..games.catalogue import find_rules
from ..language import Language
from ..language.pages import house_rule_lines, title
from .downloads import download
from .errors import GoneError
from .inputs import RulesForm, clean_name, needed_name
from .limits import MAX_TITLE
from .requests import Json, Reply, Request, Routes
from .site import Site
from .storage.database import Row

routes = Routes()


class NamedRules(RulesForm):
    name: str = ""


@routes("GET /house-rules")
async def list_house_rules(site: Site, request: Request) -> Json:
    visitor, lang = request.visitor, request.lang
    entries = []
    for row in site.store.house_rules.of(visitor):
        with suppress(ValueError):  # damaged ones must not hide the others
            entries.append(_entry(lang, row))
    return {"house_rules": entries}


@routes("POST /house-rules")
async def save_house_rules(site: Site, request: Request) -> Json:
    visitor, form, lang = request.visitor, request.form(NamedRules), request.lang
    rules, name = form.rules(), needed_name(form.name, MAX_TITLE)
    others = sum(row["name"] != name for row in site.store.house_rules.of(visitor))
    site.make_room_for(request.caller, "house_rules", others)
    row = await site.store.house_rules.save(visitor, name, rules.game.id, rules.house_rules)
    return _entry(lang, row)


@routes("DELETE /house-rules/{id}")
async def delete_house_rules(site: Site, request: Request, id: str) -> Json:
    visitor = request.visitor
    if all(row["id"] != id for row in site.store.house_rules.of(visitor)):
        raise GoneError("These house rules are no longer here.")
    await site.store.house_rules.delete(visitor, id)
    return {}


@routes("POST /house-rules/export")
async def export_house_rules(site: Site, request: Request) -> Reply:
    form = request.form(NamedRules)
    file = HouseRules(form.rules(), clean_name(form.name, MAX_TITLE))
    return download(file.to_toml(), "application/toml", f"{file.rules.game.id}.toml")


@routes("POST /house-rules/import")
async def import_house_rules(site: Site, request: Request) -> Json:
    rules, name = read_house_rules(request.body)
    return {"name": name, "game": rules.game.id, "options": rules.house_rules}


def _entry(lang: Language, row: Row) -> Json:
    rules = find_rules(row["game"], json.loads(row["options"]))
    return {
        "id": row["id"],
        "name": row["name"],
        "game": rules.game.id,
        "title": title(lang, rules.game),
        "options": rules.house_rules,
        "lines": house_rule_lines(lang, rules),
    }
