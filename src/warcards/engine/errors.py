"""The one error that bad input raises."""

import sys
from typing import Any


class WarError(ValueError):
    """Bad input, with a message that names the cause and the cure.

    The English `template` and its `facts` are kept apart, so that a front end can translate it.

    >>> str(WarError("There is no seat {seat} at this table.", seat=9))
    'There is no seat 9 at this table.'
    """

    def __init__(self, template: str, /, **facts: object) -> None:
        super().__init__(template.format(**facts))
        self.template = template
        self.facts = facts

    def __reduce__(self) -> tuple[Any, ...]:
        # Worker processes send their errors back pickled.
        return _rebuild, (type(self), self.template, self.facts)


class Failure(WarError):  # noqa: N818 - it is named for what sets it apart from bad input
    """The input was good, but the machine failed: the disk is full, or a worker died."""


def _rebuild(kind: type[WarError], template: str, facts: dict[str, object]) -> WarError:
    return kind(template, **facts)


def missing_extra(extra: str) -> WarError:
    return WarError(
        "This needs the extra '{extra}'. In your clone of warcards, run: {command}",
        extra=extra,
        command=f'"{sys.executable}" -m pip install -e ".[{extra}]"',
    )


def quoted(value: object, limit: int = 60) -> str:
    """A user's value for a message: short, and with nothing that a terminal would obey."""
    try:
        text = str(value)
    except ValueError:  # Python refuses to print a number of thousands of digits
        text = "…"
    text = text if len(text) <= limit else text[:limit] + "…"
    return "'" + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text) + "'"
