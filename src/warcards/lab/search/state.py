"""How far a search has come, and the file that lets it go on."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from filelock import FileLock, Timeout
from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from ...engine.chance import read_seed, seed_text
from ...engine.errors import Failure, WarError, quoted
from ...engine.options import Value
from ...files.reading import about, decode, read_file
from ...files.writing import cannot_write, check_writable, write_file
from ...migrations.search_state import upgrade
from ..setting import Setting
from .tries import Candidate, Lead, Method, Searcher
from .unplaying import ROW

FORMAT, VERSION = "warcards-search", 2
MAX_STATE_BYTES = 64 << 20
_SAVE_EVERY = 10  # seconds
# Another program may hold the file for a moment, as virus scanners do on Windows.
_TRIES, _PAUSE = 6, 0.4

Amount = Annotated[int, Field(ge=0, lt=2**63)]
Seconds = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Find(NamedTuple):
    """A game that was longer than all before it."""

    rounds: Amount
    deal: bytes
    method: Method
    seconds: Seconds


@dataclass
class State:
    game: str
    options: dict[str, Value]
    seed: str
    format: Literal["warcards-search"] = "warcards-search"
    version: int = VERSION
    tries: Amount = 0
    deals: Amount = 0
    positions: Amount = 0
    seconds: Seconds = 0.0
    cpu_seconds: Seconds = 0.0
    finds: list[Find] = field(default_factory=list)
    endless: bytes | None = None
    endless_method: Method | None = None
    parents: list[Candidate] = field(default_factory=list)
    leads: list[Lead] = field(default_factory=list)

    __pydantic_config__ = ConfigDict(ser_json_bytes="hex", val_json_bytes="hex")

    @classmethod
    def new(cls, setting: Setting, seed: object) -> "State":
        rules = setting.rules
        return cls(rules.game.id, dict(rules.options), seed_text(read_seed(seed)))

    @property
    def record(self) -> int:
        return self.finds[-1].rounds if self.finds else 0


class StateFile:
    """Where a search is kept. Only a search that has it `held` may save."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._due, self._failures = 0.0, 0

    def exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110 - Path.exists raises on too long a name

    @contextmanager
    def held(self) -> Iterator[None]:
        """The system releases the lock however the process ends."""
        if not self.exists():
            check_writable(self.path)
        real = self.path.resolve()
        lock = FileLock(real.with_name(f".{real.name}.lock"))
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise WarError(
                "Another search is using {file}. Wait for it to end, or name another file.",
                file=quoted(self.path, 300),
            ) from None
        except OSError as error:
            raise cannot_write(self.path, error) from None
        try:
            yield
        finally:
            lock.release()

    def save_if_due(self, state: State) -> None:
        """A save that fails is left to the next, until that has happened many times running."""
        if time.monotonic() >= self._due:
            self._try_to_save(state)
            self._due = time.monotonic() + _SAVE_EVERY

    def save(self, state: State) -> None:
        self._failures = 0
        while not self._try_to_save(state):
            time.sleep(_PAUSE)

    def _try_to_save(self, state: State) -> bool:
        try:
            write_file(self.path, TypeAdapter(State).dump_json(state).decode() + "\n")
        except Failure:
            self._failures += 1
            if self._failures >= _TRIES or not self.path.parent.exists():
                raise
            return False
        self._failures = 0
        return True

    def load(self, setting: Setting, searcher: Searcher) -> State:
        with about(self.path):
            data = _read_json(decode(read_file(self.path, MAX_STATE_BYTES), MAX_STATE_BYTES))
            try:
                state = TypeAdapter(State).validate_json(json.dumps(upgrade(data)))
            except ValidationError:
                raise damaged() from None
            game = setting.rules.game  # which may be a class that no id finds
            stored = Setting.of(game if game.id == state.game else state.game, state.options)
            if stored.rules != setting.rules:
                raise WarError(
                    "This search is for other rules: {rules}. Use those, or another state file.",
                    rules=stored.label,
                )
            read_seed(state.seed)
            _check_deals(state, searcher)
        return state


def _read_json(text: str) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise damaged() from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise damaged()
    if not isinstance(data.get("version"), int) or data["version"] < 1:
        raise damaged()
    if data["version"] > VERSION:
        raise WarError("This search was saved by a newer release. Update warcards to go on.")
    return data


def _check_deals(state: State, searcher: Searcher) -> None:
    """Compiled code checks no bounds."""
    walks = [lead.walk for lead in state.leads]
    deals = [one.deal for group in (state.finds, state.parents, walks) for one in group]
    deck, dealt = searcher.kernel.deck.tobytes(), sum(searcher.kernel.sizes)
    for deal in [*deals, *filter(None, [state.endless])]:
        if len(deal) != dealt or any(deal.count(rank) > deck.count(rank) for rank in set(deal)):
            raise damaged()
    for walk in walks:
        numbers_fit = 0 <= walk.rounds < ROW and 0 <= walk.gain < ROW
        if searcher.pots is None or not (numbers_fit and len(walk.path) < ROW):
            raise damaged()


def damaged() -> WarError:
    return WarError("This is not a search's state, or it is damaged. Name another file.")
