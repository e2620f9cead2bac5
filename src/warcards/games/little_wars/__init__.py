"""The game `little-wars`."""

from .rules import LittleWars

GAMES = (LittleWars,)
