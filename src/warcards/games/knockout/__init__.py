"""The game `knockout`."""

from .rules import Knockout

GAMES = (Knockout,)
