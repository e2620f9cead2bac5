"""The card game War and its whole family."""

import importlib
from typing import TYPE_CHECKING

from .api import run
from .bots.base import Bot
from .bots.search import Expert
from .bots.sensible import Sensible
from .engine.errors import WarError
from .engine.event_types import Event
from .engine.knowledge.view import View
from .engine.questions import Amount, Answer, OneOf, Order, Question, SomeCards
from .engine.result import Result
from .match import Match

# These are loaded on first use, as the lab needs NumPy and Numba, which are slow to import.
_LAZY = {
    "Interrupted": "lab.workers.interrupts",
    "Review": "coach",
    "Unfinished": "lab.workers.interrupts",
    "chances": "coach",
    "compare": "lab.studies.simulation",
    "enumerate": "lab.studies.enumeration",
    "exploit": "lab.studies.exploit",
    "ladder": "lab.studies.ladder",
    "odds": "lab.studies.odds",
    "review": "coach",
    "search": "lab.search.searching",
    "simulate": "lab.studies.simulation",
}

if TYPE_CHECKING:
    from .coach import Review, chances, review
    from .lab.search.searching import search
    from .lab.studies.enumeration import enumerate
    from .lab.studies.exploit import exploit
    from .lab.studies.ladder import ladder
    from .lab.studies.odds import odds
    from .lab.studies.simulation import compare, simulate
    from .lab.workers.interrupts import Interrupted, Unfinished
else:

    def __getattr__(name):
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f".{_LAZY[name]}", __name__), name)

    def __dir__():
        return sorted({*globals(), *_LAZY})


__all__ = [
    "Amount",
    "Answer",
    "Bot",
    "Event",
    "Expert",
    "Interrupted",
    "Match",
    "OneOf",
    "Order",
    "Question",
    "Result",
    "Review",
    "Sensible",
    "SomeCards",
    "Unfinished",
    "View",
    "WarError",
    "chances",
    "compare",
    "enumerate",
    "exploit",
    "ladder",
    "odds",
    "review",
    "run",
    "search",
    "simulate",
]
