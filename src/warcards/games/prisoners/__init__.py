"""The game `prisoners`."""

from .rules import Prisoners

GAMES = (Prisoners,)
