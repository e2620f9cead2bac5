"""The game `packets`."""

from .rules import Packets

GAMES = (Packets,)
