"""The game `fire`."""

from .rules import Fire

GAMES = (Fire,)
