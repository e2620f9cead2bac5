"""The short-lived codes that link devices. They are kept in memory only, by their hashes."""

import time


class LinkCodes:
    """A visitor has one at a time."""

    def __init__(self) -> None:
        self._codes: dict[str, tuple[str, float]] = {}  # by visitor, with when it expires

    def set(self, visitor: str, code: str, seconds: float) -> None:
        now = time.time()
        self._codes = {owner: held for owner, held in self._codes.items() if held[1] > now}
        self._codes[visitor] = code, now + seconds

    def owner(self, code: str) -> str | None:
        now = time.time()
        owners = (
            owner for owner, (own, until) in self._codes.items() if own == code and until > now
        )
        return next(owners, None)

    def revoke(self, *visitors: str) -> None:
        for visitor in visitors:
            self._codes.pop(visitor, None)
