"""The game `poker`."""

from .rules import Poker

GAMES = (Poker,)
