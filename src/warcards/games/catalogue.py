"""Every game, found by its id or any of its other names."""

import importlib
import pkgutil
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ..engine.errors import WarError, quoted
from ..engine.game import Game, Rules
from ..engine.options import nearest
from ..engine.record import Record
from .base import CardGame, Length


def _built_in() -> dict[str, type[CardGame]]:
    """Each folder here exports its `GAMES`. The folder with most, the flip games', is first."""
    folders = [
        each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)]) if each.ispkg
    ]
    exports = [importlib.import_module(f".{name}", __package__).GAMES for name in folders]
    return {game.id: game for games in sorted(exports, key=len, reverse=True) for game in games}


GAMES = _built_in()


def find_game(name: object) -> type[CardGame]:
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
    return game.typical_length if issubclass(game, CardGame) else None


def refuse_without_choices(rules: Rules) -> None:
    if not rules.game.has_choices:
        raise WarError(
            "The game {game} has no choices, so everybody plays it alike. Try one of: {games}.",
            game=rules.game.id,
            games=", ".join(name for name, game in GAMES.items() if game.has_choices),
        )


@cache
def _games_by_name() -> dict[str, type[CardGame]]:
    by_other_name = {_fold(name): game for game in GAMES.values() for name in game.other_names}
    return by_other_name | {_fold(game.id): game for game in GAMES.values()}


def _fold(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name[:200].casefold())
    return "".join(letter for letter in letters if letter.isalnum() and letter != "ʼ")
