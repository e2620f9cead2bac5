"""Deal files: a pile for each seat, top card first, in the forms that people and programs write."""

from pathlib import Path

from ...engine.cards import Card
from ...engine.game import Rules
from ..reading import about, decode, read_file
from .lines import lines_of
from .readings import DealFile

MAX_DEAL_BYTES = 1_000_000


def load_deal(path: Path, rules: Rules) -> list[list[Card]]:
    with about(path):
        return read_deal(read_file(path, MAX_DEAL_BYTES), rules)


def read_deal(data: bytes, rules: Rules) -> list[list[Card]]:
    """The piles of a deal file, checked. A file that could mean two things is refused."""
    return DealFile(lines_of(decode(data, MAX_DEAL_BYTES)), rules).piles()
