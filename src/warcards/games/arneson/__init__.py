"""The game `arneson`."""

from .rules import Arneson

GAMES = (Arneson,)
