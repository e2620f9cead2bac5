"""What each area of the database tells the store about itself."""

from .database import Database, Statement


class Area:
    def __init__(self, database: Database) -> None:
        self.db = database

    def merge(self, old: str, new: str) -> list[Statement]:
        """Give all that one visitor has to another. Nothing may be discarded."""
        raise NotImplementedError
