"""Earlier names, until their users have moved."""

from .run import WAIT, OnRound
from .run import Run as Playing

__all__ = ["WAIT", "OnRound", "Playing"]
