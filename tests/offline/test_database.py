"""What reaches the browser's storage is always a whole database, with every acknowledged write."""

import asyncio
import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from warcards.host.errors import StorageError
from warcards.host.storage.store import Store
from warcards.offline.database import BLOCK, BrowserDatabase


class Storage:
    def __init__(self):
        self.blocks, self.error, self.last = {}, "", []

    async def keep(self, size, changed):
        await asyncio.sleep(0)
        if not self.error:
            self.last = changed
            both = self.blocks | dict(changed)
            self.blocks = {start: block for start, block in both.items() if start < size}
        return self.error

    def file(self, path):
        path.write_bytes(b"".join(block for _, block in sorted(self.blocks.items())))
        return path


def run(coroutine):
    """On a thread, since the browser's tests leave an event loop running on this one."""
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, coroutine).result()


def opened(storage, path):
    database = BrowserDatabase(storage.file(path), storage.keep)
    Store(database)
    database.connection.execute("CREATE TABLE IF NOT EXISTS notes (id PRIMARY KEY, text)")
    return database


def notes(connection):
    return dict(connection.execute("SELECT id, text FROM notes").fetchall())


def test_refused_writes_change_nothing_and_the_others_survive_a_closed_tab(tmp_path):
    async def write_at_random():
        chance, storage, expected = random.Random(1), Storage(), {}
        database = opened(storage, tmp_path / "live.db")
        for step in range(120):
            id, text = chance.randrange(12), str(step) * chance.choice([1, 900, 30_000])
            storage.error = "QuotaExceededError" if step == 0 or chance.random() < 0.3 else ""
            writing = database.write(("REPLACE INTO notes VALUES (?, ?)", (id, text)))
            if storage.error:
                with pytest.raises(StorageError, match="storage is full"):
                    await writing
            else:
                await writing
                expected[id] = text
            assert notes(database.connection) == expected
            if expected:
                with closing(sqlite3.connect(storage.file(tmp_path / "reopened.db"))) as again:
                    assert again.execute("PRAGMA integrity_check").fetchone() == ("ok",)
                    assert notes(again) == expected

    run(write_at_random())


def test_a_small_write_stores_only_a_few_blocks_of_a_big_file(tmp_path):
    async def write_big_then_small():
        storage = Storage()
        database = opened(storage, tmp_path / "live.db")
        await database.write(("INSERT INTO notes VALUES (1, ?)", ("x" * 200 * BLOCK,)))
        await database.write(("INSERT INTO notes VALUES (2, 'small')", ()))
        assert len(storage.blocks) > 200 and 0 < len(storage.last) <= 4

    run(write_big_then_small())
