"""Saved games: a record as a JSON file."""

import json
from pathlib import Path
from typing import Any

from ..engine.errors import WarError
from ..engine.record import Record
from ..games.catalogue import read_record
from .reading import about, decode, read_file
from .writing import write_file

MAX_RECORD_BYTES = 16_000_000


def load_record(path: Path) -> Record:
    with about(path):
        return read_record_file(read_file(path, MAX_RECORD_BYTES))


def read_record_file(data: bytes) -> Record:
    """Check a saved game's form. `Record.replay` checks its moves."""
    text = decode(data, MAX_RECORD_BYTES).strip()
    if not text.startswith("{"):
        raise WarError("This is not a saved game of warcards.")
    try:
        return read_record(
            json.loads(text, object_pairs_hook=_without_repeats, parse_float=read_float)
        )
    except json.JSONDecodeError as error:
        raise WarError(
            "The saved game is damaged or cut short at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        ) from None
    except WarError:
        raise
    except (ValueError, RecursionError):  # a number of thousands of digits; deep nesting
        raise WarError("This is not a saved game of warcards.") from None


def save_record(path: Path, record: Record) -> None:
    write_file(path, record_text(record))


def record_text(record: Record) -> str:
    """One field a line. What is too large to be read again is refused."""
    fields = [
        f"  {json.dumps(field)}: {json.dumps(value, ensure_ascii=False)}"
        for field, value in record.to_dict().items()
    ]
    text = "{\n" + ",\n".join(fields) + "\n}\n"
    if len(text.encode(errors="replace")) > MAX_RECORD_BYTES:
        raise WarError(
            "The file is too large: the limit is {limit:,} bytes.", limit=MAX_RECORD_BYTES
        )
    return text


def read_float(text: str) -> float:
    """Some tools write 3 as 3.0. A larger number, such as a seed, may have been rounded."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for field, value in pairs:
        if fields.setdefault(field, value) != value:
            raise WarError(
                "The saved game is damaged: '{field}' is missing or wrong.",
                field=ascii(field[:60])[1:-1],
            )
    return fields
