"""Deal files: a pile for each seat, top card first, in the forms that people and programs write."""

import warnings
from pathlib import Path

from ...engine.cards import Card
from ...engine.errors import WarError
from ...engine.game import Rules
from ...language.typed_cards import plain_letters
from ..reading import about, decode, read_file
from .readings import Doubt, Reading
from .rows import lines_of

MAX_DEAL_BYTES = 1_000_000


def _warn(doubt: WarError) -> None:
    warnings.warn(str(doubt), stacklevel=2)


def load_deal(path: Path, rules: Rules, doubt: Doubt = _warn) -> list[list[Card]]:
    with about(path):
        return read_deal(read_file(path, MAX_DEAL_BYTES), rules, doubt)


def read_deal(data: bytes, rules: Rules, doubt: Doubt = _warn) -> list[list[Card]]:
    """The piles of a deal file, checked. `doubt` is told where it could mean something else."""
    text = plain_letters(decode(data, MAX_DEAL_BYTES))
    return Reading(list(lines_of(text)), rules, doubt).piles()
