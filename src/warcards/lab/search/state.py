"""How far a search has come, and the file that lets it go on."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from ...engine.chance import read_seed, seed_text
from ...engine.errors import WarError
from ...engine.options import Value
from ...files.reading import about, decode, read_file
from ...files.writing import write_file
from ..setting import Setting
from .tries import Candidate, Lead, Method, Searcher
from .unplaying import ROW

FORMAT, VERSION = "warcards-search", 2
MAX_STATE_BYTES = 64 << 20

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

    def save(self, path: Path) -> None:
        write_file(path, TypeAdapter(State).dump_json(self).decode() + "\n")


def load_state(path: Path, setting: Setting, searcher: Searcher) -> State:
    with about(path):
        text = decode(read_file(path, MAX_STATE_BYTES), MAX_STATE_BYTES)
        _check_version(text)
        try:
            state = TypeAdapter(State).validate_json(text)
        except ValidationError:
            raise _damaged() from None
        stored = Setting.of(state.game, state.options)
        if stored.rules != setting.rules:
            raise WarError(
                "This search is for other rules: {rules}. Use those, or another state file.",
                rules=stored.label,
            )
        read_seed(state.seed)
        _check_deals(state, searcher)
    state.version = VERSION  # Version 1 only knows fewer methods, moves and fields.
    return state


def _check_version(text: str) -> None:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise _damaged() from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise _damaged()
    if not isinstance(data.get("version"), int) or data["version"] < 1:
        raise _damaged()
    if data["version"] > VERSION:
        raise WarError("This search was saved by a newer release. Update warcards to go on.")


def _check_deals(state: State, searcher: Searcher) -> None:
    """Compiled code checks no bounds."""
    walks = [lead.walk for lead in state.leads]
    deals = [one.deal for group in (state.finds, state.parents, walks) for one in group]
    deck, dealt = searcher.kernel.deck.tobytes(), sum(searcher.kernel.sizes)
    for deal in [*deals, *filter(None, [state.endless])]:
        if len(deal) != dealt or any(deal.count(rank) > deck.count(rank) for rank in set(deal)):
            raise _damaged()
    for walk in walks:
        numbers_fit = 0 <= walk.rounds < ROW and 0 <= walk.gain < ROW
        if searcher.pots is None or not (numbers_fit and len(walk.path) < ROW):
            raise _damaged()


def _damaged() -> WarError:
    return WarError("This is not a search's state, or it is damaged. Name another file.")
