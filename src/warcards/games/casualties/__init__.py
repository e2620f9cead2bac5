"""The game `casualties`."""

from .rules import Casualties

GAMES = (Casualties,)
