"""Whose turn it is at a device: a child's, the teacher's, or nobody's.

A token says which device asks, but not who holds it. A child's turn is stored, so that it outlasts
a restart of the server. The teacher's is not, so that a restart locks her pages.
"""

import time
from collections.abc import Collection

from ..host.errors import LockedError
from .storage.store import SchoolStore

TEACHER_SECONDS = 300  # after her last request
CHILD_SECONDS = 3600  # so that a tablet left on a desk is nobody's by the next morning
_RENEW_SECONDS = 60


class Turns:
    def __init__(self, store: SchoolStore) -> None:
        self._store = store
        self._teacher_until: dict[str, float] = {}

    # The teacher

    def has_lock(self, device: str) -> bool:
        """A PIN makes a lock. So does sharing the device with her class, if she has another way
        in: without one, a lock would shut her out for good."""
        store = self._store
        if store.turns.pin(device):
            return True
        visitor = store.visitors.of_device(device)
        is_shared = visitor in store.tablets.classes_using(device).values()
        return is_shared and store.visitors.has_spare_way_in(visitor)

    def is_locked(self, device: str) -> bool:
        is_open = self._teacher_until.get(device, 0) > time.time()
        return not is_open and self.has_lock(device)

    def require_unlocked(self, device: str) -> None:
        """Each request that passes prolongs the teacher's turn."""
        if self.is_locked(device):
            raise LockedError("The teacher's pages are locked on this device.")
        if device:
            self.unlock(device)

    def unlock(self, device: str) -> None:
        self._teacher_until[device] = time.time() + TEACHER_SECONDS

    def lock(self, device: str) -> None:
        self._teacher_until.pop(device, None)

    def forget_idle(self) -> None:
        now = time.time()
        self._teacher_until = {d: until for d, until in self._teacher_until.items() if until > now}

    # Children

    async def begin(self, device: str, children: list[str], code: str | None) -> None:
        """It ends every other turn at this device, and theirs at any other."""
        self.lock(device)
        noting = self._store.tablets.signing_in(device, code, children) if code else []
        await self._store.turns.give(device, children, *noting)

    async def end(self, device: str) -> None:
        if self._store.turns.at(device):
            await self._store.turns.give(device, ())

    def is_theirs(self, device: str, children: Collection[str]) -> bool:
        seen, since = self._store.turns.at(device), time.time() - CHILD_SECONDS
        return bool(children) and all(seen.get(child, 0) > since for child in children)

    async def prolong(self, device: str) -> None:
        self.lock(device)
        seen = self._store.turns.at(device).values()
        if any(last < time.time() - _RENEW_SECONDS for last in seen):
            await self._store.turns.renew(device)
