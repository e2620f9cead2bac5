"""The game `napoleon`."""

from .rules import Napoleon

GAMES = (Napoleon,)
