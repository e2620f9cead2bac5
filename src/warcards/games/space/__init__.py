"""The game `space`."""

from .rules import Space

GAMES = (Space,)
