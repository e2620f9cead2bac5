"""The game `clone`."""

from .rules import Clone

GAMES = (Clone,)
