"""The game `duel-of-kings`."""

from .rules import DuelOfKings

GAMES = (DuelOfKings,)
