"""Where games in the terminal are saved, so that none ever overwrites another."""

import itertools
import os
import time
from contextlib import suppress
from pathlib import Path

from ..engine.errors import WarError, quoted
from ..engine.record import Record
from .records import record_text
from .writing import cannot_write, write_file


def saves_folder() -> Path:
    from platformdirs import user_data_dir

    return Path(os.environ.get("WARCARDS_DATA") or user_data_dir("warcards", False)) / "saves"


def finished_folder() -> Path:
    return saves_folder() / "finished"


def saved_games(folder: Path) -> list[Path]:
    """The latest first. An empty file is a name that is taken but not yet written."""
    found = []
    for path in folder.glob("*.json"):
        with suppress(OSError):
            if (facts := path.stat()).st_size:
                found.append((facts.st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def find_save(name: str | None) -> Path:
    """A file; or a saved game by its name; or the latest of a game; or the latest of all."""
    going = saved_games(saves_folder())
    if name is None:
        if not going:
            raise WarError("There is no game to resume. Start one with: war play classic")
        return going[0]
    if os.path.exists(name):  # noqa: PTH110 - Path.exists raises on a name that is too long
        return Path(name)
    for path in going + saved_games(finished_folder()):
        game = path.stem.partition("_")[0]
        if name in (path.name, path.stem, game):
            return path
    raise WarError(
        "There is no file or saved game called {name}. 'war resume --list' shows the saved games.",
        name=quoted(name, 300),
    )


class Save:
    """One game's file. If something else writes to it, this game moves to a new one."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._expected = _contents(path)

    def write(self, record: Record, over: bool) -> None:
        text = record_text(record)
        if self.path is None or _contents(self.path) != self._expected:
            self.path = _take_name(saves_folder(), _stem_for(record))
            self._expected = b""
        write_file(self.path, text)
        self._expected = _contents(self.path)
        if over and self.path.parent.resolve() == saves_folder().resolve():
            finished = _take_name(finished_folder(), self.path.stem)
            with suppress(OSError):  # then it stays where it is, and is no less saved
                self.path = self.path.replace(finished)


def _contents(path: Path | None) -> bytes | None:
    try:
        return path.read_bytes() if path and path.is_file() else None
    except (OSError, ValueError):
        return None


def _stem_for(record: Record) -> str:
    return f"{record.rules.game.id}_{time.strftime('%Y-%m-%d_%H%M')}"


def _take_name(folder: Path, stem: str) -> Path:
    """Create an empty file with a free name, so that no other process can take that name."""
    names = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while True:
            path = folder / f"{next(names)}.json"
            if folder != finished_folder() and (finished_folder() / path.name).exists():
                continue
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                return path
    except OSError as error:
        raise cannot_write(folder, error) from None
