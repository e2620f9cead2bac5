"""The game `one-battle`."""

from .rules import OneBattle

GAMES = (OneBattle,)
