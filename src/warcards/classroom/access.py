"""The gate that every request passes, and one request at a time for each class or child."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from weakref import WeakValueDictionary

from ..host.errors import GoneError, no_such_room
from ..host.inputs import read_code
from ..host.requests import Request, Route
from ..host.storage.database import Row
from .school import School
from .storage.children import no_such_child

_CLASSROOM = "/classes", "/children", "/lock", "/practice"
_busy: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def gate(site: School, request: Request, route: Route, values: Mapping[str, str]) -> Request:
    """Refuse a request unless it comes from the one whom its route names as `who`. On a locked
    device, a request that is not the classroom's goes on as the guest's."""
    if route.who == "child":
        await _admit_child(site, request, own_practice(site, request, values["id"]))
    elif route.who != "anyone":
        await _admit_owner(site, request, route.path, values)
    elif request.device and not route.path.startswith(_CLASSROOM):
        return replace(request, anyone=site.player_of(request.device))
    return request


async def _admit_owner(
    site: School, request: Request, path: str, values: Mapping[str, str]
) -> None:
    """A page about a class ends the turn of the child who was at the device."""
    site.turns.require_unlocked(request.device)
    if path.startswith("/classes/{code}"):
        taught(site, request, values["code"])
        await site.turns.end(request.device)
    elif path.startswith("/children/{id}") and in_care(site, request, values["id"])["class"]:
        await site.turns.end(request.device)


async def _admit_child(site: School, request: Request, practice: Row) -> None:
    children = [child["id"] for child in site.store.children.in_practice(practice["id"]).values()]
    if site.turns.is_theirs(request.device, children):
        await site.turns.prolong(request.device)
    elif practice["class"] is None:
        await admit_at_home(site, request, children)
    else:
        raise _no_such_practice()


async def admit_at_home(site: School, request: Request, children: list[str]) -> None:
    """At home nobody signs in. But a device with a lock is handed over, as in a class."""
    if site.turns.has_lock(request.device) and not site.turns.is_theirs(request.device, children):
        site.turns.require_unlocked(request.device)
        await site.turns.begin(request.device, children, None)
    site.turns.lock(request.device)


def taught(site: School, request: Request, code: str) -> Row:
    """A class, for its teacher."""
    visitor, row = request.visitor, site.store.classes.find(read_code(code))
    if row is None or row["visitor"] != visitor:
        raise no_such_room()
    return row


def visited(site: School, request: Request, code: str) -> Row:
    """A class, for whoever knows its code. Others' wrong codes never hold up its own tablets."""
    code = read_code(code)
    if code not in site.store.tablets.classes_using(request.device):
        site.find(request.caller, code, request.anyone)
    if row := site.store.classes.find(code):
        return row
    raise no_such_room()


def in_care(site: School, request: Request, id: str) -> Row:
    """A child, for its teacher or for the visitor at whose home it practises."""
    visitor, child = request.visitor, site.store.children.get(id)
    if visitor != (child["visitor"] or site.store.classes.teacher_of(child["class"])):
        raise no_such_child()
    return child


def own_practice(site: School, request: Request, id: str) -> Row:
    """A practice at this visitor's home, or one of a class, whose turn the gate checks."""
    visitor, row = request.visitor, site.store.practices.find(id)
    if row is None or (row["class"] is None and row["visitor"] != visitor):
        raise _no_such_practice()
    return row


def _no_such_practice() -> GoneError:
    return GoneError("This practice is no longer here. Start a new one.")


@asynccontextmanager
async def alone_with(*ids: str) -> AsyncIterator[None]:
    """So that a double tap finds the first tap saved. One order for all rules out a deadlock."""
    async with AsyncExitStack() as stack:
        for id in sorted(set(ids)):
            await stack.enter_async_context(_busy.setdefault(id, asyncio.Lock()))
        yield
