"""The game `king-up-queen-down`."""

from .rules import KingUpQueenDown

GAMES = (KingUpQueenDown,)
