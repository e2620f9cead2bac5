"""Every game, built in or installed, found by its id or any of its other names."""

import importlib
import pkgutil
import shlex
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from ..engine.errors import WarError, quoted
from ..engine.game import Game, Rules
from ..engine.options import nearest
from ..engine.record import Record
from ..language.languages import add_translations
from . import own
from .base import CardGame, Length

GameSpec = str | type[Game] | Mapping[str, Any]  # a name, a class, or house rules


class MissingGame(WarError):  # noqa: N818 - it is a WarError
    """A record is sound, but its game is not installed, or not in the version that it needs."""


class Catalogue(Mapping[str, type[CardGame]]):
    """The games by id. Plug-ins import warcards, so they are loaded only when first needed."""

    def __init__(self, built_in: Iterable[type[CardGame]]) -> None:
        self.built_in: dict[str, type[CardGame]] = {}
        for game in built_in:
            if game.id in self.built_in:
                raise _taken(game)
            self.built_in[game.id] = _admit(game)
        self._built_in_names = _by_name(self.built_in.values())

    @cached_property
    def _installed(self) -> dict[str, type[CardGame] | WarError]:
        """An id that two plug-ins claim goes to neither, as a record could mean either."""
        found: dict[str, type[CardGame] | WarError] = {}
        for name, game in own.plug_ins():
            if isinstance(game, WarError):
                found.setdefault(name, game)
            elif _fold(game.id) in self._built_in_names or found.get(game.id, game) is not game:
                found[game.id] = _taken(game)
            else:
                found[game.id] = _admit(game)
        return found

    @cached_property
    def _games(self) -> dict[str, type[CardGame]]:
        sound = {name: one for name, one in self._installed.items() if isinstance(one, type)}
        return self.built_in | sound

    @property
    def refused(self) -> dict[str, WarError]:
        """The plug-ins that were left out, each with the reason."""
        return {name: one for name, one in self._installed.items() if isinstance(one, WarError)}

    def __getitem__(self, game: str) -> type[CardGame]:
        return self.built_in.get(game) or self._games[game]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    def named(self, name: object) -> type[CardGame]:
        """Case, accents, spaces and punctuation do not count. An id goes before another name."""
        folded = _fold(name) if isinstance(name, str) else ""
        if folded in self._built_in_names:
            return self._built_in_names[folded]
        games = _by_name(self.values())
        if folded in games:
            return games[folded]
        for refused, reason in self.refused.items():
            if _fold(refused) == folded:
                raise reason.with_traceback(None)
        near = nearest(folded, games) or next((n for n in games if folded and folded in n), None)
        if near:
            raise WarError(
                "There is no game called {name}. Did you mean {near}?",
                name=quoted(name),
                near=games[near].id,
            )
        raise WarError("There is no game called {name}.", name=quoted(name))


def _admit(game: type[CardGame]) -> type[CardGame]:
    if game.words.translations:
        add_translations(Path(game.words.translations))
    return game


def _taken(game: type[CardGame]) -> WarError:
    return WarError(
        "Two games have the id {id}. Give {game} another, with a line such as: {example}",
        id=quoted(game.id),
        game=game.__name__,
        example=f'id = "my-{game.id}"',
    )


def _by_name(games: Iterable[type[CardGame]]) -> dict[str, type[CardGame]]:
    games = list(games)
    by_other_name = {_fold(name): game for game in games for name in game.other_names}
    return by_other_name | {_fold(game.id): game for game in games}


def _fold(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name[:200].casefold())
    return "".join(letter for letter in letters if letter.isalnum() and letter != "ʼ")


def _built_in() -> Iterator[type[CardGame]]:
    """Each folder here exports its `GAMES`. The folder with most, the flip games', is first."""
    found = pkgutil.iter_modules([str(Path(__file__).parent)])
    folders = [importlib.import_module(f".{one.name}", __package__) for one in found if one.ispkg]
    for folder in sorted(folders, key=lambda folder: -len(folder.GAMES)):
        yield from folder.GAMES


GAMES = Catalogue(_built_in())

# The latest class given for each id that the catalogue lacks, so that its records can be read.
_GIVEN: dict[str, type[CardGame]] = {}


def find_game(game: object) -> type[CardGame]:
    """The class of a game, by any of its names, to subclass it. A class is checked and given back.

    No name makes this run code that is not installed, so a name may come from anybody.

    >>> find_game("Válka").id
    'classic'
    """
    if not isinstance(game, type | Game):
        return GAMES.named(game)
    found = own.checked(game)
    if found.id not in GAMES:
        _GIVEN[found.id] = _admit(found)
    elif GAMES[found.id] is not found:
        raise _taken(found)
    return found


def find_rules(game: object, options: Mapping[str, Any] | None = None) -> Rules:
    """House rules are a mapping with `game`, and perhaps `options` and `name`."""
    if not isinstance(game, Mapping):
        return Rules.of(find_game(game), options)
    if not {"game"} <= set(game) <= {"game", "options", "name"}:
        raise WarError(
            "A rule set is a game's name, or a mapping with game and perhaps options and name, "
            "not {value}.",
            value=quoted(game),
        )
    for changes in game.get("options"), options:
        if not isinstance(changes, Mapping | None):
            raise WarError("Options are names with values, not {value}.", value=quoted(changes))
    return Rules.of(find_game(game["game"]), {**(game.get("options") or {}), **(options or {})})


def command_name(game: type[Game]) -> str:
    """How a `war` command names the game."""
    return game.id if game.id in GAMES else shlex.quote(own.file_and_class(game))


def read_record(data: object) -> Record:
    return Record.from_dict(data, _game_of_record)


def _game_of_record(name: str, rules_version: int) -> type[Game]:
    game = GAMES.get(name) or _GIVEN.get(name)
    if game is None and name in GAMES.refused:
        raise MissingGame("{reason}", reason=GAMES.refused[name])
    if game is None:
        raise MissingGame(
            "This is a saved game of {game}, which is not installed. Install its plug-in to "
            "open it. The saved game is kept.",
            game=quoted(name),
        )
    if game.rules_version != rules_version:
        raise MissingGame(
            "This game of {game} was saved with version {saved} of its rules, and version "
            "{installed} is installed. Install that version to open it. The saved game is kept.",
            game=quoted(name),
            saved=quoted(rules_version)[1:-1],
            installed=game.rules_version,
        )
    return game


def typical_length(game: type[Game]) -> Length | None:
    return game.typical_length if issubclass(game, CardGame) else None


def refuse_without_choices(rules: Rules) -> None:
    if not rules.game.has_choices:
        raise WarError(
            "The game {game} has no choices, so everybody plays it alike. Try one of: {games}.",
            game=rules.game.id,
            games=", ".join(name for name, game in GAMES.items() if game.has_choices),
        )
