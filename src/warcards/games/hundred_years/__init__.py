"""The game `hundred-years`."""

from .rules import HundredYears

GAMES = (HundredYears,)
