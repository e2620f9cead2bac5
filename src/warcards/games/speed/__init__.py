"""The game `speed`."""

from .rules import Speed

GAMES = (Speed,)
