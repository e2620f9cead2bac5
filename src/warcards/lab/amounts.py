"""The numbers that the lab's questions take, read as people type them."""

import re

from ..engine.errors import WarError, quoted
from ..engine.options import between, whole_number

MOST_GAMES = 10**15
MOST_WORKERS = 1024
MOST_SECONDS = 10**8


def read_count(name: str, typed: object, most: int, least: int = 1) -> int:
    """A whole number from `least` to `most`. `name` is for the message.

    >>> [read_count("games", typed, 10**9) for typed in ("1,000,000", "1.000.000", "1e6", 1e6)]
    [1000000, 1000000, 1000000, 1000000]
    """
    number = whole_number(
        typed if isinstance(typed, str) else quoted(typed)[1:-1], between(least, most)
    )
    if number is None:
        raise WarError(
            "{name} must be a whole number from {least:,} to {most:,}, not {value}.",
            name=name,
            least=least,
            most=most,
            value=quoted(typed),
        )
    return number


def read_seconds(typed: object) -> float:
    number = read_number(typed)
    if not 0 < number <= MOST_SECONDS:
        raise WarError(
            "seconds must be a number above 0 and at most {most:,}, not {value}.",
            most=MOST_SECONDS,
            value=quoted(typed),
        )
    return number


def read_number(typed: object) -> float:
    """The number that was typed, or else NaN, which fits no range."""
    try:
        return float(re.sub(r"(?<=\d)[,\s](?=\d{3}(?!\d))", "", str(typed)))
    except ValueError:
        return float("nan")
