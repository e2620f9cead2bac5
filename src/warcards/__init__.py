"""The card game War and its whole family."""

from .api import run
from .bots.base import Bot
from .engine.errors import WarError
from .engine.result import Result

__all__ = ["Bot", "Result", "WarError", "run"]
