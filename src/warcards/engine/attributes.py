"""Noticing a game that keeps state on `self`, where a `Position` does not hold it."""

from collections import deque
from typing import Any

from .game import Game

_IN_A_POSITION = ("rounds", "wars", "seats_in")


class Attributes:
    """A game's attributes as they are now, to compare with later."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._noted = _copied(vars(game))

    def changed(self) -> str | None:
        """The name of an attribute that is new or different, if there is one."""
        now, noted = vars(self._game), self._noted
        for name in _IN_A_POSITION:
            noted[name] = now[name]
        if now == noted:
            return None
        return next(str(key) for key in now | noted if now.get(key, ...) != noted.get(key, ...))


def _copied(value: Any) -> Any:
    """Containers are copied. Zones, counters and other objects stay themselves."""
    if isinstance(value, dict):
        return {key: _copied(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_copied(item) for item in value]
    return value.copy() if isinstance(value, set | deque) else value
