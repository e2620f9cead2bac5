"""The game `kingdom`."""

from .rules import Kingdom

GAMES = (Kingdom,)
