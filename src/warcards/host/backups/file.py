"""The backup file. It is one JSON object with a list for each section, and an entry on each line,
so that it can be written and read a few lines at a time."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import from_json

from ...engine.errors import WarError
from ...migrations import backup_1
from ...session.steps import Steps
from .section import Section

FORMAT, VERSION = "warcards-backup", 2
_OPENING = re.compile(r'"(\w+)": \[')


class Piece(NamedTuple):
    """A file, or some lines of it."""

    entries: dict[str, list[BaseModel]]  # by section
    damaged: int  # the entries that could not be read
    heading: str  # the lines to put before the next piece
    is_last: bool


def lines_of(sections: Sequence[Section[Any]]) -> Iterator[str]:
    """The first has what the file holds, and roughly how many lines follow."""
    holds = {section.name: section.count() for section in sections}
    lines = sum(holds[section.name] // section.things_in_entry + 3 for section in sections)
    yield json.dumps({"format": FORMAT, "version": VERSION, "holds": holds, "lines": lines})[:-1]
    for section in sections:
        yield f',\n"{section.name}": ['
        for number, entry in enumerate(section.entries()):
            line = json.dumps(entry, ensure_ascii=False, separators=(",", ":"))
            yield f"{',' if number else ''}\n{line}"
        yield "\n]"
    yield "}\n"


def read_piece(file: bytes, models: Mapping[str, type[BaseModel]]) -> Steps[Piece]:
    """A damaged entry fails only itself."""
    text = file.decode(json.detect_encoding(file), errors="replace").strip()
    if not text:
        raise WarError("The file is empty.")
    first, *lines = [line.strip() for line in text.split("\n")]
    if FORMAT not in first or not (lines and _OPENING.fullmatch(lines[0])):
        first, *lines = _in_lines(text)
    version = _version_in(_object(first.removesuffix(",") + "}"))

    entries: dict[str, list[BaseModel]] = {name: [] for name in models}
    section, damaged = "", 0
    for line in lines:
        if opening := _OPENING.fullmatch(line):
            section = opening[1]
        elif line not in ("", "],", "]}"):
            try:
                # Unlike `json`, it refuses what SQLite cannot hold, such as half a character.
                fields = from_json(line.removesuffix(","), allow_inf_nan=False)
                fields = backup_1.upgrade(section, fields) if version == 1 else fields
                entries[section].append(models[section].model_validate(fields))
            except (ValueError, LookupError, TypeError, AttributeError):
                damaged += 1
        yield
    return Piece(entries, damaged, f'{first}\n"{section}": [\n', lines[-1] == "]}")


def _in_lines(text: str) -> Iterator[str]:
    """A whole file that another program has laid out in its own way."""
    data = _object(text)
    yield json.dumps({"format": FORMAT, "version": _version_in(data)})[:-1]
    for name, entries in data.items():
        if isinstance(entries, list):
            yield f'"{name}": ['
            yield from map(json.dumps, entries)
    yield "]}"


def _object(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if FORMAT in text[:200]:
            raise WarError("This backup is damaged or cut short. Try another copy.") from error
        return None


def _version_in(data: Any) -> int:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise WarError("This is not a backup of warcards.")
    version = data.get("version", 0)
    if isinstance(version, int | float) and version > VERSION:
        raise WarError("This backup is from a newer warcards. Upgrade warcards to open it.")
    if version not in range(1, VERSION + 1):
        raise WarError("This backup is damaged or cut short. Try another copy.")
    return int(version)
