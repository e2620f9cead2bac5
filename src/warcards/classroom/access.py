"""Who may see a class or a child, and one request at a time for each."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from ..host.errors import GoneError, no_such_room
from ..host.inputs import read_code
from ..host.requests import Request
from ..host.storage.database import Row
from .school import School

_busy: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


@asynccontextmanager
async def alone_with(*ids: str) -> AsyncIterator[None]:
    """So that a double tap finds the first tap saved. One order for all rules out a deadlock."""
    async with AsyncExitStack() as stack:
        for id in sorted(set(ids)):
            await stack.enter_async_context(_busy.setdefault(id, asyncio.Lock()))
        yield


def taught(site: School, request: Request, code: str) -> Row:
    """A class, for its teacher."""
    visitor, row = request.visitor, site.store.classes.find(read_code(code))
    if row is None or row["visitor"] != visitor:
        raise no_such_room()
    site.require_unlocked(request)
    return row


def visited(site: School, request: Request, code: str) -> Row:
    """A class, for whoever knows its code."""
    if row := site.store.classes.find(site.find(request.caller, code, request.anyone)[0]):
        return row
    raise no_such_room()


def in_care(site: School, request: Request, id: str) -> Row:
    """A child, for its teacher or for the visitor at whose home it practises."""
    visitor, child = request.visitor, site.store.children.find(id)
    if child is None or visitor != (
        child["visitor"] or site.store.classes.teacher_of(child["class"])
    ):
        raise GoneError("This child is no longer here.")
    site.require_unlocked(request)
    return child
