"""What each area of the database tells the store about itself."""

from collections.abc import Callable, Mapping, Sequence
from sqlite3 import Connection
from typing import ClassVar

from .database import Database, Statement

Migration = Sequence[str | Callable[[Connection], None]]
"""Single statements, and functions for what SQL cannot do."""


class Area:
    migrations: ClassVar[Mapping[int, Migration]]
    """By the version that each leads to. A released one never changes."""

    def __init__(self, database: Database) -> None:
        self.db = database

    def merge(self, old: str, new: str) -> list[Statement]:
        """Give all that one visitor has to another. Nothing may be discarded."""
        raise NotImplementedError

    def forget(self, before: float) -> list[Statement]:
        """Delete what nobody has touched since that time."""
        return []
