"""Database 3, what expiry goes by."""

from ..step import Step

STEPS: list[Step] = [
    # Visitors and codes, with the day of their latest use.
    "CREATE TABLE uses (name TEXT PRIMARY KEY, day INTEGER NOT NULL) WITHOUT ROWID",
    # The days on which the server ran with expiry switched on.
    "CREATE TABLE expiry_days (day INTEGER PRIMARY KEY)",
]
