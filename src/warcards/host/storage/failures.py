"""SQLite's errors in words: the true cause, and what to do about it."""

import shutil
import sqlite3
from pathlib import Path

from ...engine.errors import WarError, quoted
from ..errors import StorageError

_NEARLY_NOTHING = 100_000  # bytes


def is_locked(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def _is_full(folder: Path) -> bool:
    try:
        return shutil.disk_usage(folder).free < _NEARLY_NOTHING
    except OSError:
        return False


def explained(error: Exception, opening: Path | None = None) -> StorageError:
    if opening:
        return StorageError(
            "The database {file} cannot be opened. {cause}",
            file=quoted(opening, 300),
            cause=_cause(error, opening.parent),
        )
    return StorageError("Nothing was changed. {cause}", cause=_cause(error))


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _cause(error: Exception, folder: Path | None = None) -> WarError:
    if is_locked(error):
        return WarError("Another program has locked the database. Close it and try again.")
    code = _code(error)
    # A file that could not be made or grown is reported in the same way whatever the reason.
    if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN) and folder and _is_full(folder):
        code = sqlite3.SQLITE_FULL
    match code:
        case sqlite3.SQLITE_FULL:
            return WarError("The disk is full. Make room and try again.")
        case sqlite3.SQLITE_IOERR:
            return WarError(
                "The disk refused to read or write: it is full, over its quota, or failing. "
                "Check it and try again."
            )
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return WarError(
                "The database is damaged. Restore a backup, or move the file away to start afresh."
            )
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM | sqlite3.SQLITE_CANTOPEN:
            return WarError("The database or its folder may not be written to. Check permissions.")
        case sqlite3.SQLITE_CONSTRAINT:
            return WarError("Someone changed or deleted this at the same moment. Try again.")
    return WarError("The database reports: {reason}", reason=quoted(error, 200))
