"""A visitor's saved house rules, and their files."""

import json
from contextlib import suppress
from typing import Literal

from ...engine.errors import quoted
from ...files.house_rules import HouseRules, read_house_rules
from ...games.catalogue import find_rules
from ...language import Language
from ...language.pages import house_rule_lines, title
from ..downloads import download
from ..errors import GoneError, TakenError
from ..inputs import RulesForm, clean_name, needed_name
from ..limits import MAX_TITLE
from ..option_errors import checked_rules
from ..requests import Json, Reply, Request, Routes
from ..site import Site
from ..storage.house_rules import SavedRules

routes = Routes()


class NamedRules(RulesForm):
    name: str = ""


class Saving(NamedRules):
    if_taken: Literal["replace", "refuse", "keep-both"] = "refuse"


@routes("GET /house-rules", who="anyone")
async def list_house_rules(site: Site, request: Request) -> Json:
    entries = []
    for saved in site.store.house_rules.of(request.visitor):
        with suppress(ValueError):  # damaged ones, or a missing plug-in's, must not hide the others
            entries.append(_entry(request.lang, saved))
    return {"house_rules": entries}


@routes("POST /house-rules", who="owner")
async def save_house_rules(site: Site, request: Request) -> Json:
    """A name is taken only by other rules of the same game."""
    visitor, form, stored = request.visitor, request.form(Saving), site.store.house_rules
    rules, name = form.rules(), needed_name(form.name, MAX_TITLE)
    new = SavedRules.new(name, rules.game.id, rules.house_rules)
    if _named(site, visitor, new).options != new.options:
        if form.if_taken == "refuse":
            raise TakenError("You already have other rules called {name}.", name=quoted(name))
        if form.if_taken == "keep-both":
            new = stored.under_free_names(visitor, [new])[0]
    others = sum((own.game, own.name) != (new.game, new.name) for own in stored.of(visitor))
    site.make_room_for(request.caller, "house_rules", others)
    await stored.save(visitor, new)
    return _entry(request.lang, _named(site, visitor, new))


def _named(site: Site, visitor: str, like: SavedRules) -> SavedRules:
    """The saved set of the same game and name, or else this one."""
    own = site.store.house_rules.of(visitor)
    return next((each for each in own if (each.game, each.name) == (like.game, like.name)), like)


@routes("DELETE /house-rules/{id}", who="owner")
async def delete_house_rules(site: Site, request: Request, id: str) -> Json:
    if all(own.id != id for own in site.store.house_rules.of(request.visitor)):
        raise GoneError("These house rules are no longer here.")
    await site.store.house_rules.delete(request.visitor, id)
    return {}


@routes("POST /house-rules/export", who="anyone")
async def export_house_rules(site: Site, request: Request) -> Reply:
    form = request.form(NamedRules)
    file = HouseRules(form.rules(), clean_name(form.name, MAX_TITLE))
    return download(file.to_toml(), "application/toml", f"{file.rules.game.id}.toml")


@routes("POST /house-rules/import", who="anyone")
async def import_house_rules(site: Site, request: Request) -> Json:
    rules, name = read_house_rules(request.body, checked_rules)
    return {"name": name, "game": rules.game.id, "options": rules.house_rules}


def _entry(lang: Language, saved: SavedRules) -> Json:
    rules = find_rules(saved.game, json.loads(saved.options))
    return {
        "id": saved.id,
        "name": saved.name,
        "game": rules.game.id,
        "title": title(lang, rules.game),
        "options": rules.house_rules,
        "lines": house_rule_lines(lang, rules),
    }
