"""The database. Reads are quick and direct; writes wait for a commit on a thread of their own."""

import asyncio
import json
import logging
import sqlite3
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

from ..engine.errors import WarError, quoted
from .errors import StorageError
from .inputs import random_code

FILE_NAME = "warcards.db"
LOCK_PATIENCE = 2.0  # seconds
_BUSY_COMMITS_APART = 0.008  # seconds; fewer and larger commits leave more time for play

# Step n takes a database from version n to n + 1. Released steps never change.
MIGRATIONS = [
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY, updated REAL NOT NULL, over INTEGER NOT NULL,
        rounds INTEGER NOT NULL, state TEXT NOT NULL, record TEXT NOT NULL);
    CREATE TABLE members (
        visitor TEXT NOT NULL, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        PRIMARY KEY (visitor, code)) WITHOUT ROWID;
    CREATE INDEX members_by_room ON members (code);
    CREATE TABLE house_rules (
        id TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL,
        game TEXT NOT NULL, options TEXT NOT NULL, UNIQUE (visitor, name));
    CREATE TABLE classes (
        code TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL, lesson TEXT NOT NULL,
        created REAL NOT NULL, updated REAL NOT NULL);
    CREATE INDEX classes_by_teacher ON classes (visitor);
    CREATE TABLE practices (
        id TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL,
        class TEXT REFERENCES classes ON DELETE CASCADE, updated REAL NOT NULL,
        progress TEXT NOT NULL);
    CREATE INDEX practices_by_class ON practices (class);
    """
]
VERSION = len(MIGRATIONS)

Statement = tuple[str, Sequence[object]]
log = logging.getLogger(__name__)


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            self._refuse_newer()
            self._writer = self._connect()
            self._migrate()
            self._reader = self._connect()
        except sqlite3.Error as error:
            raise WarError(
                "The database {file} cannot be opened ({reason}). Restore a backup, move the "
                "file away, or choose another folder with --data.",
                file=quoted(self.path, 300),
                reason=str(error),
            ) from error
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._thread.shutdown()
        self._reader.close()
        self._writer.close()

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise _explained(error) from error

    def row(self, query: str, *values: object) -> sqlite3.Row | None:
        return next(iter(self.rows(query, *values)), None)

    def value(self, query: str, *values: object) -> Any:
        row = self.row(query, *values)
        return row and row[0]

    def new_code(self) -> str:
        taken = "SELECT 1 FROM rooms WHERE code = ? UNION SELECT 1 FROM classes WHERE code = ?"
        while self.row(taken, code := random_code(), code):
            pass
        return code

    async def write(self, *statements: Statement) -> None:
        """All of them are on disk when this returns, and none if it raises."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await asyncio.shield(done)

    async def forget_older_than(self, days: int, but_rooms: Iterable[str]) -> None:
        before = (time.time() - days * 86_400,)
        closed = "code NOT IN (SELECT value FROM json_each(?))"
        await self.write(
            (
                f"DELETE FROM rooms WHERE updated < ? AND {closed}",
                (*before, json.dumps([*but_rooms])),
            ),
            ("DELETE FROM classes WHERE updated < ?", before),
            ("DELETE FROM practices WHERE class IS NULL AND updated < ?", before),
        )

    async def _flush(self) -> None:
        """Whatever has gathered during one commit shares the next, and its wait for the disk."""
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            writes = [statements for statements, _ in batch]
            began = loop.time()
            errors = await loop.run_in_executor(self._thread, self._commit_each, writes)
            for (_, done), error in zip(batch, errors, strict=True):
                if error:
                    done.set_exception(_explained(error))
                else:
                    done.set_result(None)
            if self._waiting:
                await asyncio.sleep(began + _BUSY_COMMITS_APART - loop.time())
        self._flushing = None

    def _commit_each(self, writes: list[Sequence[Statement]]) -> list[Exception | None]:
        error = self._commit([statement for write in writes for statement in write])
        if error is None or len(writes) == 1 or _is_locked(error):
            return [error] * len(writes)
        return [self._commit(write) for write in writes]  # so that one's fault is not everyone's

    def _commit(self, statements: Sequence[Statement]) -> Exception | None:
        try:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                for query, values in statements:
                    self._writer.execute(query, values)
        except Exception as error:
            return error
        return None

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=LOCK_PATIENCE, isolation_level=None, check_same_thread=False
        )
        connection.row_factory = sqlite3.Row
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=1",
        ):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def _refuse_newer(self) -> None:
        if not self.path.exists():
            return
        with closing(sqlite3.connect(f"{self.path.resolve().as_uri()}?mode=ro", uri=True)) as peek:
            (version,) = peek.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise WarError(
                "The database {file} is from a newer warcards (version {version}; this one reads "
                "up to {known}). Upgrade warcards, or choose another folder with --data.",
                file=quoted(self.path, 300),
                version=version,
                known=VERSION,
            )

    def _migrate(self) -> None:
        (version,) = self._writer.execute("PRAGMA user_version").fetchone()
        for number, step in enumerate(MIGRATIONS[version:], version + 1):
            self._writer.executescript(f"BEGIN; {step}; PRAGMA user_version = {number}; COMMIT")


def _is_locked(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))


def _explained(error: Exception) -> StorageError:
    log.error("The database failed: %s", error)
    if _is_locked(error):
        return StorageError(
            "Another program has locked the database, so nothing was changed. "
            "Close that program and try again."
        )
    return StorageError(
        "The server cannot save, so nothing was changed. "
        "Its disk may be full: make room and try again."
    )
