"""The options of a game: which values they take, and how typed values are read."""

import difflib
import operator
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from .errors import WarError, quoted

Value = int | str | bool | None

_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([.,'’\s])[0-9]{3}(?:\1[0-9]{3})*")
_FLAGS = dict.fromkeys(["true", "yes", "on", "1"], True) | dict.fromkeys(
    ["false", "no", "off", "0"], False
)


@dataclass(frozen=True)
class Option:
    """Something that users may set: its name, and the values that it takes.

    Its default is the game's attribute of the same name.

    >>> Option("hostages", between(0, 3), words=("rank",)).read(" 2 ")
    2
    """

    name: str
    numbers: range = range(0)
    words: tuple[str, ...] = ()
    flag: bool = False
    optional: bool = False  # it may be None
    rare: bool = False  # forms fold it away

    def read(self, value: Any) -> Value:
        if isinstance(value, list | tuple):
            raise WarError("{option} takes a single value, not a list.", option=quoted(self.name))
        if hasattr(value, "__index__") and not isinstance(value, bool):
            value = operator.index(value)
        elif isinstance(value, float) and value.is_integer():
            value = int(value)
        text = quoted(value)[1:-1].strip().lower()
        word = re.sub(r"[\s_–]", "-", text)
        if self.flag and text.removesuffix(".0") in _FLAGS:
            return _FLAGS[text.removesuffix(".0")]
        if self.optional and text in ("none", "null", ""):
            return None
        if word in self.words:
            return word
        if (
            number := whole_number(value if isinstance(value, str) else text, self.numbers)
        ) is not None:
            return number
        raise WarError(
            "The option {option} cannot be {value}. It takes: {values}.",
            option=self.name,
            value=quoted(value),
            values=self.values_text(),
        )

    def values_text(self) -> str:
        values = list(self.words)
        if self.numbers:
            low, high = self.numbers[0], self.numbers[-1]
            values.insert(0, f"{low}..{high}" if high > low else str(low))
        return ", ".join(values + ["true", "false"] * self.flag + ["none"] * self.optional)


def as_text(value: Any, between: str) -> str:
    """A value as it would be typed, with a mark `between` the parts of a list or an array."""
    is_list = isinstance(value, list | tuple | range) or getattr(value, "ndim", 0) == 1
    parts = value if is_list else [value]
    return between.join(part if isinstance(part, str) else quoted(part)[1:-1] for part in parts)


def whole_number(text: str, allowed: range) -> int | None:
    """The allowed number that a text stands for. A mark before three digits parts thousands.

    >>> [whole_number(text, range(10**7)) for text in ("1.000", "1,000", "1 000", "1e3", "40.0")]
    [1000, 1000, 1000, 1000, 40]
    >>> whole_number("3.000", range(13)), whole_number("1.5", range(13))
    (3, None)
    """
    text = text.strip().removeprefix("+")
    meanings = [re.sub(r"\D", "", text)] if _THOUSANDS.fullmatch(text) else []
    for meaning in (*meanings, text) if len(text) < 100 else ():
        with suppress(ValueError):
            if (number := float(meaning)).is_integer() and int(number) in allowed:
                return int(number)
    return None


def between(low: int, high: int) -> range:
    """The whole numbers from `low` to `high`, both included.

    >>> list(between(2, 4))
    [2, 3, 4]
    """
    return range(low, high + 1)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """What someone may have meant to type."""
    close = difflib.get_close_matches(word[:100], list(known), n=1)
    return close[0] if close else None
