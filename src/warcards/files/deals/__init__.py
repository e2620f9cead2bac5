"""Deal files: a pile for each seat, top card first, in the forms that people and programs write."""

import re
import warnings
from itertools import islice
from pathlib import Path

from ...engine.cards import Card
from ...engine.errors import WarError
from ...engine.game import Rules
from ...language.typed_cards import plain_letters, words_of
from ..reading import about, decode, read_file
from .readings import Doubt, Reading
from .rows import lines_of

MAX_DEAL_BYTES = 1_000_000
# Comments apart, these hold the largest deck: 6,408 cards, each written as "17 of spades".
_MOST_WORDS, _MOST_CHARACTERS = 20_000, 200_000
_LONG_GAP = re.compile(" {3,}")


def _warn(doubt: WarError) -> None:
    warnings.warn(str(doubt), stacklevel=2)


def load_deal(path: Path, rules: Rules, doubt: Doubt = _warn) -> list[list[Card]]:
    with about(path):
        return read_deal(read_file(path, MAX_DEAL_BYTES), rules, doubt)


def read_deal(data: bytes, rules: Rules, doubt: Doubt = _warn) -> list[list[Card]]:
    """The piles of a deal file, checked. `doubt` is told where it could mean something else."""
    text = plain_letters(decode(data, MAX_DEAL_BYTES))
    lines = list(islice(lines_of(_LONG_GAP.sub("  ", text)), _MOST_WORDS + 1))
    kept = " ".join(line.text for line in lines)
    if len(kept) > _MOST_CHARACTERS or max(len(lines), len(words_of(kept))) > _MOST_WORDS:
        raise WarError("The file holds more than one deal: no deck has so many cards.")
    return Reading(lines, rules, doubt).piles()
