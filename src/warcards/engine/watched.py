"""Earlier names, until their users have moved."""

from .history import EXCERPT_EVENTS, RECALLED
from .match import Match as Watched

__all__ = ["EXCERPT_EVENTS", "RECALLED", "Watched"]
