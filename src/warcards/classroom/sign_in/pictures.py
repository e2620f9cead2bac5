"""Picture codes, by which a child who cannot type yet says who it is."""

import secrets
from collections.abc import Collection
from itertools import product

from ...host.errors import FullError

PICTURES = (
    "sun", "moon", "star", "heart", "tree", "house", "fish", "apple", "flower", "boat", "car", "cat"
)  # fmt: skip


def new_picture_code(taken: Collection[str]) -> str:
    """Four pictures, such as "sun cat boat tree". The last follows from the other three, so one
    wrong tap, or two pictures in the wrong order, never gives another child's code."""
    free = [code for code in _CODES if code not in taken]
    if not free:
        raise FullError("This class is full.")
    return secrets.choice(free)


def is_picture_code(typed: str) -> bool:
    """Whether any child could have these pictures."""
    return typed in _CODES


def _is_code(a: int, b: int, c: int, d: int) -> bool:
    # Modulo a prime, a sum with different weights changes with any one slip or swap.
    return (a + 2 * b + 3 * c + 4 * d) % 13 == 0 and len({a, b, c, d}) == 4


_CODES = [
    " ".join(PICTURES[n] for n in code)
    for code in product(range(len(PICTURES)), repeat=4)
    if _is_code(*code)
]
