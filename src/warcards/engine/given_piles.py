from typing import Any

from ..files.cards import GivenPiles, plain_list  # noqa: F401
from .errors import WarError


def read_given(given: object, read: Any) -> Any:
    piles = plain_list(given)
    if not isinstance(piles, list | tuple):
        raise WarError("Give the piles as a list, with one pile for each seat.")
    return read([plain_list(pile) for pile in piles])
