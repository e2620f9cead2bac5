"""The game `casino`."""

from .rules import Casino

GAMES = (Casino,)
