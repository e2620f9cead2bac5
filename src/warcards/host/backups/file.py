"""The backup: one JSON file with a visitor's games and house rules."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field

from ...engine.errors import WarError
from ...files.reading import decode
from ...files.records import read_float
from ...games.catalogue import MissingGame, read_record
from ...session.steps import Steps
from ..inputs import needed_name
from ..limits import MAX_BACKUP, MAX_REPLAY_MOVES, MAX_TITLE
from ..requests import Json

FORMAT, VERSION = "warcards-backup", 1
_Time = Annotated[float, Field(ge=0, le=1e11)]


class RulesEntry(BaseModel):
    name: str
    game: Annotated[str, Field(max_length=MAX_TITLE)]
    options: dict[str, int | str | bool | None]

    def check(self) -> None:
        self.name = needed_name(self.name, MAX_TITLE)


class _Seat(BaseModel):
    name: Annotated[str, Field(max_length=MAX_TITLE)] = ""
    bot: Annotated[str, Field(max_length=MAX_TITLE)] | None = None


class Moves(BaseModel):
    """What every record has, whether or not its game is installed."""

    game: str
    options: Json
    seed: str | int
    seats: list[_Seat]
    turns: int
    answers: list[Any]

    def leads_to(self, other: "Moves") -> bool:
        """Whether the other is this same game, as far along or further."""
        return (
            (self.game, self.seed, self.options) == (other.game, other.seed, other.options)
            and self.turns <= other.turns
            and self.answers == other.answers[: len(self.answers)]
        )


class _GameEntry(BaseModel):
    record: Json

    @property
    def moves(self) -> Moves:
        return Moves.model_validate(self.record)

    def check(self) -> None:
        """A game whose plug-in is missing here is taken all the same."""
        moves = self.moves
        if moves.turns + len(moves.answers) > MAX_REPLAY_MOVES:
            raise ValueError("too long")
        with suppress(MissingGame):
            read_record(self.record)
        json.dumps(self.record, allow_nan=False, ensure_ascii=False).encode()  # SQLite can read it


class UnfinishedEntry(_GameEntry):
    rounds: Annotated[int, Field(ge=0, le=10**9)] = 0


class FinishedEntry(_GameEntry):
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
    ended: _Time
    mine: list[Annotated[int, Field(ge=1, le=1000)]] = []


class Backup(NamedTuple):
    house_rules: list[RulesEntry]
    unfinished: list[UnfinishedEntry]
    finished: list[FinishedEntry]
    damaged: int  # entries that could not be read


_LISTS: dict[str, type[RulesEntry | _GameEntry]] = {
    "house_rules": RulesEntry,
    "unfinished": UnfinishedEntry,
    "finished": FinishedEntry,
}
_HOLD_JSON = ("options", "mine", "record")


def write_backup(rows: dict[str, Sequence[Json]]) -> Steps[str]:
    """One entry a line, from the database's rows. Those that are not even JSON are left out."""
    parts = [f'"format": "{FORMAT}", "version": {VERSION}']
    for name in _LISTS:
        lines = []
        for row in rows[name]:
            with suppress(ValueError):
                entry = {key: json.loads(v) if key in _HOLD_JSON else v for key, v in row.items()}
                lines.append(json.dumps(entry, ensure_ascii=False, separators=(",", ":")))
            yield
        parts.append(f'"{name}": [\n' + ",\n".join(lines) + "\n]")
    return "{" + ",\n".join(parts) + "}\n"


def read_backup(file: bytes) -> Steps[Backup]:
    """An entry that is damaged fails only itself."""
    data = _document(decode(file, MAX_BACKUP).strip())
    lists: list[list[Any]] = []
    damaged = 0
    for name, model in _LISTS.items():
        lists.append([])
        for fields in data.get(name, []):
            try:
                entry = model.model_validate(fields)
                entry.check()
                lists[-1].append(entry)
            except (ValueError, RecursionError):
                damaged += 1
            yield
    return Backup(lists[0], lists[1], lists[2], damaged)


def _document(text: str) -> Json:
    try:
        data = json.loads(text, parse_float=read_float)
    except (ValueError, RecursionError) as error:
        if FORMAT in text[:200]:
            raise WarError("This backup is damaged or cut short. Try another copy.") from error
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise WarError("This is not a backup of warcards.")
    version = data.get("version")
    if isinstance(version, int | float) and version > VERSION:
        raise WarError("This backup is from a newer warcards. Upgrade warcards to open it.")
    if version != VERSION or not all(isinstance(data.get(name, []), list) for name in _LISTS):
        raise WarError("This backup is damaged or cut short. Try another copy.")
    return data
