"""Brings a database of any released version up to date."""

from sqlite3 import Connection

from . import database_1, database_2, database_3

_STEPS = {1: database_1.STEPS, 2: database_2.STEPS, 3: database_3.STEPS}
VERSION = max(_STEPS)


def upgrade(connection: Connection, version: int) -> None:
    """Upgrade from `version`, where 0 is an empty file. Each version is one transaction."""
    connection.execute("PRAGMA foreign_keys=OFF")  # or rebuilding a table would empty others
    try:
        for number in range(version + 1, VERSION + 1):
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for step in _STEPS[number]:
                    connection.execute(step) if isinstance(step, str) else step(connection)
                connection.execute(f"PRAGMA user_version = {number}")
    finally:
        connection.execute("PRAGMA foreign_keys=ON")
