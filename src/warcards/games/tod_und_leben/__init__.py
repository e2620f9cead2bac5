"""The game `tod-und-leben`."""

from .rules import TodUndLeben

GAMES = (TodUndLeben,)
