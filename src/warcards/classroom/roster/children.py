"""A class's roster, the profiles at home, and changes to one child."""

from pydantic import Field

from ...engine.errors import WarError, quoted
from ...host.inputs import Form, clean_name, needed_name
from ...host.requests import Json, Request, Routes
from ...host.storage.database import Row
from ..access import alone_with, in_care, taught
from ..facts.mastery import Fluency, rule_in
from ..school import School
from .names import MAX_CHILD_NAME, Name, fingerprint, folded, named, newcomers

routes = Routes()


class FullName(Form):
    name: str
    surname: str = ""
    listed: str = ""  # the name as the list had it, before the teacher corrected it


class Completion(Form):
    id: str  # of a child who is in the class
    name: str
    surname: str


class Names(Form):
    names: list[str | FullName] = Field(default_factory=list)
    surnames: list[Completion] = Field(default_factory=list)


class Change(Form):
    """What is left out stays. A `fluency` of null is the class's."""

    name: str | None = None
    surname: str | None = None
    fluency: Fluency | None = None


class Other(Form):
    into: str


@routes("GET /classes/{code}/children", who="owner", needs="classes")
async def roster(site: School, request: Request, code: str) -> Json:
    return _described(site.store.children.of_class(taught(site, request, code)["code"]))


@routes("POST /classes/{code}/children", who="owner", needs="classes")
async def add(site: School, request: Request, code: str) -> Json:
    code, form = taught(site, request, code)["code"], request.form(Names)
    if not (form.names or form.surnames):
        raise WarError("Type a name first.")
    names = [
        _name(one) if isinstance(one, str) else _name(one.name, one.surname, one.listed)
        for one in form.names
    ]
    site.make_room_for(request.caller, "children")
    async with alone_with(code):
        store = site.store.children
        others = store.of_class(code)
        new = newcomers(site, names, others, code, request.visitor)
        changes, taken = [one.adding for one in new], {folded(one.name) for one in new}
        by_id = {child["id"]: child for child in others}
        for one in form.surnames:
            name, surname, _ = _name(one.name, one.surname)
            child, holder = by_id.get(one.id), named(others, name)
            if child and holder in (None, child) and folded(name) not in taken:
                taken.add(folded(name))
                listed = child["listed"] if name == child["name"] else fingerprint(name)
                changes.append(store.renaming(one.id, name, surname, listed))
        await store.enrol(code, *changes)
    return _described(site.store.children.of_class(code))


@routes("GET /children", who="anyone")
async def at_home(site: School, request: Request) -> Json:
    """A locked device shows only those whose turn it is."""
    children = site.store.children.at_home(request.visitor)
    if site.turns.is_locked(request.device):
        children = [one for one in children if site.turns.is_theirs(request.device, [one["id"]])]
    return _described(children)


@routes("PATCH /children/{id}", who="owner")
async def change(site: School, request: Request, id: str) -> Json:
    child, form = in_care(site, request, id), request.form(Change)
    fluency = form.fluency.checked().model_dump_json() if form.fluency else None
    if form.name is not None or form.surname is not None:
        name, surname, _ = _name(
            child["name"] if form.name is None else form.name,
            child["surname"] if form.surname is None else form.surname,
        )
        if form.surname and not surname:
            raise WarError("The surname must be a part of the name.")
        listed = child["listed"] or fingerprint(child["name"])
        async with alone_with(child["class"] or request.visitor):
            if named((other for other in _siblings(site, child) if other["id"] != id), name):
                raise WarError("Another child has that name. Choose another, or merge the two.")
            await site.store.children.rename(id, name, surname, listed)
    if "fluency" in form.model_fields_set:
        await site.store.children.set_fluency(id, fluency)
    return child_described(in_care(site, request, id))


@routes("POST /children/{id}/merge", who="owner")
async def merge(site: School, request: Request, id: str) -> Json:
    """This child's answers go to the other, whose name and card stay."""
    into = request.form(Other).into
    async with alone_with(id, into):
        child = in_care(site, request, id)
        kept = next((other for other in _siblings(site, child) if other["id"] == into), None)
        if kept is None or into == id:
            raise WarError("Choose another child of the same class.")
        await site.store.join_children(id, into)
    return child_described(kept)


@routes("DELETE /children/{id}", who="owner")
async def delete(site: School, request: Request, id: str) -> Json:
    async with alone_with(id):
        await site.store.delete_child(in_care(site, request, id)["id"])
    return {}


def _name(typed: str, surname: str = "", listed: str = "") -> Name:
    """A surname is kept only as long as it is a part of the name."""
    try:
        name, surname = needed_name(typed, MAX_CHILD_NAME), clean_name(surname, MAX_CHILD_NAME)
    except WarError as error:
        if len(typed) <= MAX_CHILD_NAME:
            raise
        raise WarError("{file}: {problem}", file=quoted(typed), problem=error) from None
    return Name(name, surname if f" {surname} " in f" {name} " else "", listed)


def _siblings(site: School, child: Row) -> list[Row]:
    children = site.store.children
    return (
        children.of_class(child["class"]) if child["class"] else children.at_home(child["visitor"])
    )


def _described(children: list[Row]) -> Json:
    return {"children": [child_described(child) for child in children]}


def child_described(child: Row) -> Json:
    own = child["fluency"] and rule_in(child["fluency"]).model_dump()
    return {
        "id": child["id"],
        "name": child["name"],
        "surname": child["surname"],
        "fluency": own,
        "updated": child["updated"],
    }
