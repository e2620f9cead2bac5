"""Database 1: rooms, house rules, classes and practices."""

from .step import Step

_COLUMNS = """id TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL,
    game TEXT NOT NULL, options TEXT NOT NULL"""

STEPS: list[Step] = [
    """CREATE TABLE rooms (
        code TEXT PRIMARY KEY, updated REAL NOT NULL, over INTEGER NOT NULL,
        rounds INTEGER NOT NULL, state TEXT NOT NULL, record TEXT NOT NULL)""",
    """CREATE TABLE members (
        visitor TEXT NOT NULL, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        PRIMARY KEY (visitor, code)) WITHOUT ROWID""",
    "CREATE INDEX members_by_room ON members (code)",
    f"CREATE TABLE house_rules ({_COLUMNS}, UNIQUE (visitor, name))",
    """CREATE TABLE classes (
        code TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL,
        lesson TEXT NOT NULL, created REAL NOT NULL, updated REAL NOT NULL)""",
    "CREATE INDEX classes_by_teacher ON classes (visitor)",
    """CREATE TABLE practices (
        id TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL,
        class TEXT REFERENCES classes ON DELETE CASCADE, updated REAL NOT NULL,
        progress TEXT NOT NULL)""",
    "CREATE INDEX practices_by_class ON practices (class)",
]
