"""Every game, found by its id or any of its other names."""

import importlib
import json
import pkgutil
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.errors import WarError, quoted
from ..engine.game import Game, Rules
from ..engine.options import nearest
from ..engine.record import Record
from .flip import presets


def _find_games() -> dict[str, type[Game]]:
    """The flip games first. Any other class with an `id` in this package is a game too."""
    found = pkgutil.iter_modules([str(Path(__file__).parent)])
    names = sorted(f"{module.name}.rules" for module in found if module.ispkg)
    modules = [presets, *(importlib.import_module(f".{name}", __package__) for name in names)]
    return {
        found.id: found
        for module in modules
        for found in list(vars(module).values())
        if isinstance(found, type) and issubclass(found, Game) and hasattr(found, "id")
    }


GAMES = _find_games()


class Length(NamedTuple):
    """How many rounds a game takes under its own rules: a tenth end by `short`, and so on."""

    short: int
    median: int
    long: int


def find_game(name: object) -> type[Game]:
    """Case, accents, spaces and punctuation do not count. An id goes before another name."""
    games = _games_by_name()
    folded = _fold(name) if isinstance(name, str) else ""
    if folded in games:
        return games[folded]
    near = nearest(folded, games) or next((key for key in games if folded and folded in key), None)
    if near:
        raise WarError(
            "There is no game called {name}. Did you mean {near}? 'war games' lists them all.",
            name=quoted(name),
            near=games[near].id,
        )
    raise WarError("There is no game called {name}. 'war games' lists them all.", name=quoted(name))


def find_rules(name: object, options: Mapping[str, Any] | None = None) -> Rules:
    return Rules.of(find_game(name), options)


def read_record(data: object) -> Record:
    return Record.from_dict(data, GAMES)


def typical_length(game: type[Game]) -> Length | None:
    """As measured by `scripts/measure-lengths`."""
    return _lengths().get(game.id)


@cache
def _lengths() -> dict[str, Length]:
    measured = json.loads(Path(__file__).with_name("lengths.json").read_bytes())
    return {game: Length(*rounds) for game, rounds in measured.items()}


@cache
def _games_by_name() -> dict[str, type[Game]]:
    by_other_name = {_fold(name): game for game in GAMES.values() for name in game.other_names}
    return by_other_name | {_fold(game.id): game for game in GAMES.values()}


def _fold(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name[:200].casefold())
    return "".join(letter for letter in letters if letter.isalnum() and letter != "ʼ")
