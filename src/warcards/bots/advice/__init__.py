"""A few lines of good sense for each game. A game that has none gets the general advice."""

from . import captures, casino, hands, hundred_years, piles
from .general import Advice

_GENERAL = Advice()
_BY_GAME = {
    found.game: found()
    for module in (captures, casino, hands, hundred_years, piles)
    for found in vars(module).values()
    if isinstance(found, type) and issubclass(found, Advice) and hasattr(found, "game")
}

__all__ = ["Advice", "advice_for"]


def advice_for(game: str) -> Advice:
    return _BY_GAME.get(game, _GENERAL)
