"""The PIN that locks the teacher's pages, on a device that children use too."""

import hashlib
import re
import secrets

from ...engine.errors import WarError
from ...host.inputs import Form
from ...host.requests import Json, Request, Routes
from ..school import School

routes = Routes(needs="classes")


class Secret(Form):
    pin: str = ""
    key: str | None = None  # the recovery key, in place of a forgotten PIN


@routes("GET /lock", who="anyone")
async def state(site: School, request: Request) -> Json:
    return _state(site, request)


def _state(site: School, request: Request) -> Json:
    store, visitor = site.store, request.visitor
    classes = store.classes.taught_by(visitor)
    return {
        "teaches": bool(classes),
        "has_children": any(store.children.of_class(row["code"]) for row in classes),
        "has_key": store.visitors.has_key(visitor),
        "has_pin": store.turns.pin(request.device) is not None,
        "has_lock": site.turns.has_lock(request),
        "locked": site.turns.is_locked(request),
        "shared": bool(store.turns.classes_using(request.device)),
    }


@routes("PUT /lock", who="owner")
async def set_pin(site: School, request: Request) -> Json:
    visitor, pin = request.visitor, request.form(Secret).pin.strip()
    if not site.store.classes.taught_by(visitor):
        raise WarError("There is nothing to lock: this device has no class.")
    if not re.fullmatch(r"[0-9]{4,12}", pin):
        raise WarError("A PIN has 4 to 12 digits.")
    await site.store.turns.set_pin(request.device, _hashed(request.device, pin))
    return _state(site, request)


@routes("DELETE /lock", who="owner")
async def remove_pin(site: School, request: Request) -> Json:
    await site.store.turns.remove_lock(request.device, request.visitor)
    return _state(site, request)


@routes("POST /lock/close", who="anyone")
async def close(site: School, request: Request) -> Json:
    """The device is put down: it is nobody's turn."""
    site.turns.lock(request.device)
    await site.turns.end(request.device)
    return _state(site, request)


@routes("POST /lock/open", who="anyone")
async def unlock(site: School, request: Request) -> Json:
    visitor, device, form = request.visitor, request.device, request.form(Secret)
    if form.key is not None:
        if site.visitor_of_key(request.caller, form.key) != visitor:
            raise WarError("That recovery key belongs to somebody else.")
    elif site.turns.has_lock(request):
        site.wrong_pins.check(device)
        stored = site.store.turns.pin(device) or ""
        if not secrets.compare_digest(stored.encode(), _hashed(device, form.pin.strip()).encode()):
            site.wrong_pins.spend(device)
            raise WarError("That is not the PIN.")
    else:
        return _state(site, request)
    await site.turns.end(device)
    site.turns.unlock(device)
    return _state(site, request)


def _hashed(device: str, pin: str) -> str:
    return hashlib.sha256(f"{device} {pin}".encode(errors="replace")).hexdigest()
