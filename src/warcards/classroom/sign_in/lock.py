"""The PIN that locks the teacher's pages, on a device that children use too."""

import hashlib
import re
import secrets
from dataclasses import replace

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
    return {
        "teaches": bool(store.classes.taught_by(visitor)),
        "has_children": _count_children(site, visitor) > 0,
        "has_key": store.visitors.has_key(visitor),
        "has_pin": store.turns.pin(request.device) is not None,
        "has_lock": site.turns.has_lock(request.device),
        "locked": site.turns.is_locked(request.device),
        "shared": bool(store.tablets.classes_using(request.device)),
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
    await site.remove_lock(request.device)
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
        if (owner := site.visitor_of_key(request.caller, form.key)) != visitor:
            await _take_over(site, request, owner)
            request = replace(request, anyone=owner)
    elif site.turns.has_lock(request.device):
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


async def _take_over(site: School, request: Request, teacher: str) -> None:
    """A teacher's key wins a tablet back from a child who opened a class and locked it. She gets
    the device alone. The same trick must not take another teacher's only device from her."""
    visitors, holder, device = site.store.visitors, request.visitor, request.device
    if not (site.turns.has_lock(device) and site.store.classes.taught_by(teacher)):
        raise WarError("That recovery key belongs to somebody else.")
    is_only_device = len(visitors.devices(holder)) < 2
    if is_only_device and _count_children(site, holder) > _count_children(site, teacher):
        raise WarError("A larger class than yours is kept on this device. Ask its teacher.")
    await visitors.list_device(device, holder, "")
    await visitors.move_device(device, teacher)
    site.rooms.disconnect(holder)
    await site.device_moved(device, shared=True)


def _count_children(site: School, teacher: str) -> int:
    store = site.store
    return sum(
        len(store.children.of_class(row["code"])) for row in store.classes.taught_by(teacher)
    )


def _hashed(device: str, pin: str) -> str:
    return hashlib.sha256(f"{device} {pin}".encode(errors="replace")).hexdigest()
