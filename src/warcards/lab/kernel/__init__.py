"""The compiled path for the flip games. docs/kernel.md tells how it works."""

from importlib.util import find_spec

from warcards.engine.errors import WarError

if not find_spec("numba"):
    raise WarError(
        "Studying the flip games needs Numba, which is not installed. "
        "On an Intel Mac it needs Python 3.13 or older: install warcards with one of those."
    )

from warcards.lab.kernel.interface import Kernel, batch_seeds
from warcards.lab.kernel.results import Games, Tally
from warcards.lab.kernel.table import DRAW, ENDLESS, OUTCOMES, STOPPED, WIN

__all__ = [
    "DRAW",
    "ENDLESS",
    "OUTCOMES",
    "STOPPED",
    "WIN",
    "Games",
    "Kernel",
    "Tally",
    "batch_seeds",
]
