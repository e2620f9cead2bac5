"""The data folder: one server uses it at a time."""

import errno
import sqlite3
from contextlib import suppress
from pathlib import Path

import psutil

from ..engine.errors import WarError, quoted
from ..files.writing import cannot_write
from ..host.storage.failures import explained

_SHARES = ("nfs", "cifs", "smb", "afp", "webdav", "9p", "vboxsf", "fuse.sshfs")


class Folder:
    """Two servers would each play their own copy of a room, so one holds the folder's lock.

    It is a lock of SQLite's, as that works on every system and ends with the process.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._address = path / "server.address"

    def claim(self) -> bool:
        try:
            self.path.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._lock = sqlite3.connect(
                self.path / "server.lock", timeout=0.2, isolation_level=None
            )
            self._lock.execute("PRAGMA journal_mode=OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                return False
            if getattr(error, "errno", None) == errno.ENOSPC:
                raise cannot_write(self.path, error) from error
            if isinstance(error, sqlite3.Error):
                raise explained(error, opening=self.path / "server.lock") from error
            raise WarError(
                "The folder {folder} cannot be written to. Choose another with --data.",
                folder=quoted(self.path, 300),
            ) from error
        return True

    def note_address(self, url: str) -> None:
        with suppress(OSError):  # games can still be watched on a full disk
            self._address.write_text(url, encoding="utf-8")

    def address(self) -> str:
        """Of the server that has this folder, or had it last."""
        try:
            return self._address.read_text(encoding="utf-8")
        except (OSError, ValueError):
            return ""


def is_on_a_share(path: Path) -> bool:
    """Whether it is on another machine's disk."""
    path = path.resolve()  # on Windows, this turns a share's drive letter into its address
    disks = [disk for disk in psutil.disk_partitions(True) if path.is_relative_to(disk.mountpoint)]
    own = max(reversed(disks), key=lambda disk: len(disk.mountpoint), default=None)
    return path.drive.startswith("\\\\") or bool(own and own.fstype.startswith(_SHARES))
