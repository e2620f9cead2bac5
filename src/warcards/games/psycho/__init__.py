"""The game `psycho`."""

from .rules import Psycho

GAMES = (Psycho,)
