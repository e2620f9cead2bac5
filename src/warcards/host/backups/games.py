"""Games in a backup. One that has moved on takes the place of its older self."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from pydantic import BaseModel, Field, model_validator

from ...games.catalogue import MissingGame, read_record
from ...migrations.backup_1 import guessed_id
from ..history.results import find_missing
from ..limits import MAX_REPLAY_MOVES, MAX_TITLE
from ..requests import Json
from ..rooms.saved_records import restored_room
from ..storage.database import Row, Statement
from ..storage.history import Finished
from .section import Id, Section, Time, ids_for

_Name = Annotated[str, Field(max_length=MAX_TITLE)]
_UNFINISHED = "FROM rooms JOIN members USING (code) WHERE visitor = ? AND NOT over"
# The record of a game in progress with others would give away their cards.
_ALONE = "CASE WHEN json_valid(state) THEN NOT json_extract(state, '$.shared') END"
_ID = "CASE WHEN json_valid(state) THEN json_extract(state, '$.game') END"


class _Seat(BaseModel):
    name: _Name = ""
    bot: _Name | None = None


class _Moves(BaseModel):
    """What every record has, whether or not its game is installed."""

    game: str
    seed: str | int
    seats: list[_Seat]
    turns: Annotated[int, Field(le=MAX_REPLAY_MOVES)]
    answers: list[Any]
    conceded: list[Any] = []

    def leads_to(self, other: "_Moves") -> bool:
        return (
            (self.game, self.seed) == (other.game, other.seed)
            and self.turns <= other.turns
            and self.answers == other.answers[: len(self.answers)]
            and self.conceded == other.conceded[: len(self.conceded)]
        )


class _GameEntry(BaseModel):
    id: Id
    record: Json

    @model_validator(mode="after")
    def check(self) -> Self:
        """A game whose plug-in is missing here is taken all the same."""
        _Moves.model_validate(self.record)
        json.dumps(vars(self), allow_nan=False)  # 1e999 reads as infinity, which is not JSON
        with suppress(MissingGame):
            read_record(self.record)
        return self


class UnfinishedEntry(_GameEntry):
    rounds: Annotated[int, Field(ge=0, le=10**9)] = 0


class FinishedEntry(_GameEntry):
    ended: Time
    mine: list[Annotated[int, Field(ge=1, le=1000)]] = []
    devices: list[_Name | None] = []
    result: Json | None = None


class _Here(NamedTuple):
    """A game that the visitor has."""

    record: str
    is_over: bool
    room: str | None = None  # its code, if a later stage may replace it


G = TypeVar("G", bound=_GameEntry)


class _Games(Section[G]):
    async def restore(self, entries: list[G]) -> None:
        query = f"SELECT {_ID} AS id, code, {_ALONE} AS alone {_UNFINISHED}"
        self._rooms: dict[str, Row] = {r["id"]: r for r in self.db.rows(query, self.visitor)}
        self._planned: dict[str, _Here] = {}
        self._older: set[str] = set()
        await super().restore(entries)
        for code in self._older:
            await self.rooms.delete(code)

    def place(self, entry: G, is_over: bool) -> str | None:
        """The id under which to add a game, or None if it is here, as far along or further.

        One that was played on in another way than here is a game of its own.
        """
        moves, guessed = _Moves.model_validate(entry.record), guessed_id(entry.record)
        for id in ids_for(entry.id):
            is_free = self._find(id) is None
            for own in self._like(entry, guessed) if is_free else [id]:
                here = self._find(own)
                if here is None or (theirs := _moves_in(here.record)) is None:
                    continue
                if moves.leads_to(theirs) and (here.is_over or not is_over):
                    return None
                if theirs.leads_to(moves) and here.is_over:  # an endless game, since settled
                    return None
                if theirs.leads_to(moves) and here.room:
                    self._older.add(here.room)
                    id, is_free = own if id == guessed else id, True
                    break
            if is_free:
                break
        self._planned[id] = _Here(json.dumps(entry.record), is_over)
        return id

    def _find(self, id: str) -> _Here | None:
        store = self.site.store
        if id in self._planned:
            return self._planned[id]
        if game := store.history.find(self.visitor, id):
            return _Here(game["record"], True)
        if (room := self._rooms.get(id)) and (row := store.rooms.find(room["code"])):
            return _Here(row["record"], False, room["code"] if room["alone"] else None)
        return None

    def _like(self, entry: G, guessed: str) -> list[str]:
        """Where an id had to be guessed, here or in the file, the deal and the players tell."""
        if entry.id != guessed:
            return [guessed]
        query = f"""SELECT {_ID}, record {_UNFINISHED} AND instr(record, ?2)
            UNION ALL SELECT id, head FROM history WHERE visitor = ?1 AND instr(head, ?2)"""
        games = self.db.rows(query, self.visitor, json.dumps(entry.record["seed"]))
        return [
            id
            for id, record in games
            if id and _moves_in(record) and guessed_id(json.loads(record)) == guessed
        ]


def _moves_in(record: str) -> _Moves | None:
    with suppress(ValueError):
        return _Moves.model_validate_json(record)
    return None


class UnfinishedGames(_Games[UnfinishedEntry]):
    name = "unfinished"
    tables = ("rooms", "members")
    entry = UnfinishedEntry

    def count(self) -> int:
        return int(self.db.value(f"SELECT count(*) {_UNFINISHED} AND {_ALONE}", self.visitor))

    def entries(self) -> Iterator[Json]:
        query = f"SELECT code {_UNFINISHED} AND {_ALONE} ORDER BY updated"
        for (code,) in self.db.rows(query, self.visitor):
            if (room := self.site.store.rooms.find(code)) and not room["over"]:
                with suppress(ValueError):
                    id = json.loads(room["state"]).get("game")
                    record = json.loads(room["record"])
                    yield {"id": id, "rounds": room["rounds"], "record": record}

    async def adding(self, entry: UnfinishedEntry) -> list[Statement]:
        if (id := self.place(entry, is_over=False)) is None:
            return []
        await self.make_room("rooms")
        room = restored_room(self.site.new_code(), self.visitor, id, entry.rounds, entry.record)
        return self.site.store.rooms.put(room, members_changed=True)


class FinishedGames(_Games[FinishedEntry]):
    name = "finished"
    tables = ("history",)
    entry = FinishedEntry

    def count(self) -> int:
        return self.site.store.history.count(self.visitor)

    def entries(self) -> Iterator[Json]:
        query = """SELECT id, ended, mine, devices, result, record FROM history
            WHERE visitor = ? AND id > ? ORDER BY id"""
        for game in self.paged(query, self.visitor, start=""):
            with suppress(ValueError):
                yield dict(game) | {
                    key: json.loads(game[key] or "null")
                    for key in ("mine", "devices", "result", "record")
                }

    async def adding(self, entry: FinishedEntry) -> list[Statement]:
        game = Finished(
            *(entry.id, entry.ended, None, entry.mine, entry.result or None),
            *(json.dumps(entry.record), entry.devices),
        )
        game.values(self.visitor)  # it refuses damaged spells, before an older self is given up
        if (id := self.place(entry, is_over=True)) is None:
            return []
        return [self.site.store.history.add(self.visitor, game._replace(id=id))]

    async def restore(self, entries: list[FinishedEntry]) -> None:
        await super().restore(entries)
        if not all(entry.result for entry in entries):
            await find_missing(self.site, self.visitor)
