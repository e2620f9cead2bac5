"""The game `steal`."""

from .rules import Steal

GAMES = (Steal,)
