"""The lock on the teacher's pages, for a device that children use too."""

import hashlib
import re
import secrets
import time

from ..engine.errors import WarError
from ..host.errors import RefusalError
from ..host.inputs import Form
from ..host.limits import Rate
from ..host.requests import Json, Request, Routes
from .school import School

routes = Routes(needs="classes")
OPEN_SECONDS = 300  # after the teacher's last request


class LockedError(RefusalError):
    status = 423


class Lock:
    """A device with a PIN is locked, unless it was opened lately and no child has signed in."""

    def __init__(self, site: School) -> None:
        self.site = site
        self.wrong_pins = Rate(5, 300)
        self._open_until: dict[str, float] = {}

    def is_locked(self, device: str) -> bool:
        is_open = self._open_until.get(device, 0) > time.time()
        return not is_open and self.site.store.locks.pin(device) is not None

    def require_open(self, request: Request) -> None:
        if self.is_locked(request.device):
            raise LockedError("The teacher's pages are locked on this device.")
        if request.device in self._open_until:
            self.open(request.device)

    def open(self, device: str) -> None:
        self._open_until[device] = time.time() + OPEN_SECONDS

    def close(self, device: str) -> None:
        self._open_until.pop(device, None)

    def described(self, request: Request) -> Json:
        store = self.site.store
        return {
            "teaches": bool(store.classes.taught_by(request.visitor)),
            "has_key": store.visitors.has_key(request.visitor),
            "has_pin": store.locks.pin(request.device) is not None,
            "locked": self.is_locked(request.device),
        }


class Secret(Form):
    pin: str = ""
    key: str | None = None  # the recovery key, in place of a forgotten PIN


@routes("GET /lock")
async def state(lock: Lock, request: Request) -> Json:
    return lock.described(request)


@routes("PUT /lock")
async def set_pin(lock: Lock, request: Request) -> Json:
    site, visitor, pin = lock.site, request.visitor, request.form(Secret).pin.strip()
    lock.require_open(request)
    if not site.store.classes.taught_by(visitor):
        raise WarError("There is nothing to lock: this device has no class.")
    if not re.fullmatch(r"[0-9]{4,12}", pin):
        raise WarError("A PIN has 4 to 12 digits.")
    await site.store.locks.set_pin(request.device, _hashed(request.device, pin))
    lock.open(request.device)
    return lock.described(request)


@routes("DELETE /lock")
async def remove_pin(lock: Lock, request: Request) -> Json:
    lock.require_open(request)
    await lock.site.store.locks.remove(request.device)
    lock.close(request.device)
    return lock.described(request)


@routes("POST /lock/close")
async def close(lock: Lock, request: Request) -> Json:
    lock.close(request.device)
    return lock.described(request)


@routes("POST /lock/open")
async def unlock(lock: Lock, request: Request) -> Json:
    visitor, device, form = request.visitor, request.device, request.form(Secret)
    if form.key is not None:
        if lock.site.visitor_of_key(request.caller, form.key) != visitor:
            raise WarError("That recovery key belongs to somebody else.")
    elif stored := lock.site.store.locks.pin(device):
        lock.wrong_pins.check(device)
        if not secrets.compare_digest(stored.encode(), _hashed(device, form.pin.strip()).encode()):
            lock.wrong_pins.spend(device)
            raise WarError("That is not the PIN.")
    else:
        return lock.described(request)
    lock.open(device)
    return lock.described(request)


def _hashed(device: str, pin: str) -> str:
    return hashlib.sha256(f"{device} {pin}".encode(errors="replace")).hexdigest()
