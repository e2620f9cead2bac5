"""The compiled path for the flip games. docs/kernel.md tells how it works."""

from warcards.lab.kernel.interface import Kernel, batch_seeds
from warcards.lab.kernel.results import Games, Tally
from warcards.lab.kernel.rules import JOKER, Options
from warcards.lab.kernel.table import DRAW, ENDLESS, OUTCOMES, STOPPED, WIN

__all__ = [
    "DRAW",
    "ENDLESS",
    "JOKER",
    "OUTCOMES",
    "STOPPED",
    "WIN",
    "Games",
    "Kernel",
    "Options",
    "Tally",
    "batch_seeds",
]
