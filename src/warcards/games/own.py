"""Games that come from outside: a class in a script or a file, or an installed plug-in."""

import inspect
import re
import runpy
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ..bots.advice import Advice
from ..engine.author_errors import describe
from ..engine.errors import WarError, quoted
from ..engine.game import Rules
from ..language import ENGLISH
from ..language.words import Words
from .base import CardGame, Length

ENTRY_POINTS = "warcards.games"
ID = re.compile(r"[^\W_]{1,40}(-[^\W_]{1,40}){0,9}")
_PICTURE = re.compile(r"\?|X|[2-9TJQKA][SHDC]|[+−×=>]")

_FILE_OF: dict[type[CardGame], str] = {}


def checked(game: object) -> type[CardGame]:
    """The class itself, if it is a game whose description can be shown."""
    if not (isinstance(game, type) and issubclass(game, CardGame)):
        raise WarError(
            "{game} is not a game. Give a subclass of Flip, War or CardGame from warcards.kit: "
            "the class itself, not an instance.",
            game=quoted(getattr(game, "__name__", game)),
        )
    if inspect.isabstract(game):
        raise WarError(
            "The game {game} lacks a method: {methods}.",
            game=game.__name__,
            methods=", ".join(sorted(game.__abstractmethods__)),
        )
    for name, (is_sound, example) in _DESCRIPTION.items():
        if not is_sound(getattr(game, name)):
            raise WarError(
                "The game {game} has a wrong '{attribute}'. Write, for example: {example}",
                game=game.__name__,
                attribute=name,
                example=f"{name} = {example}",
            )
    return game


def _is_id(name: Any) -> bool:
    return isinstance(name, str) and bool(ID.fullmatch(name)) and name == name.lower()


def _are_names(names: Any) -> bool:
    return isinstance(names, tuple | list) and all(isinstance(name, str) for name in names)


def _is_cover(cover: Any) -> bool:
    parts = cover.split(" ") if isinstance(cover, str) else []
    return len(parts) > 1 and all(map(_PICTURE.fullmatch, parts))


_DESCRIPTION = {
    "id": (_is_id, '"my-war"'),
    "other_names": (_are_names, '("My War",)'),
    "rules_version": (lambda version: type(version) is int, "2"),
    "words": (lambda words: isinstance(words, Words), 'Words("My War")'),
    "advice": (lambda advice: isinstance(advice, Advice), "MyAdvice()"),
    "cover": (_is_cover, '"3S > KH"'),
    "typical_length": (lambda length: isinstance(length, Length | None), "Length(20, 50, 120)"),
}


def game_in_file(name: str) -> type[CardGame]:
    """The class that `file.py:Class` names. This runs the file, so it is for the command line."""
    file, _, class_name = name.rpartition(":")
    try:
        names = _run(Path(file).expanduser().resolve())
    except (Exception, SystemExit) as error:
        raise _not_loaded(file, error) from error
    if class_name not in names:
        raise WarError(
            "There is no class {name} in {file}.", name=quoted(class_name), file=quoted(file, 200)
        )
    game = checked(names[class_name])
    _FILE_OF[game] = file
    return game


@cache
def _run(path: Path) -> dict[str, Any]:
    """Its classes belong to no module, so workers are sent them whole and need no file."""
    sys.path.append(str(path.parent))  # for the modules beside it
    return runpy.run_path(str(path), run_name="<game file>")


def file_and_class(game: type[Any]) -> str:
    """The game as `file.py:Class`. A notebook's class would have to be put in a file first."""
    file = _FILE_OF.get(game) or getattr(sys.modules.get(game.__module__), "__file__", None)
    return f"{file or 'FILE.py'}:{game.__name__}"


def plug_ins() -> Iterator[tuple[str, type[CardGame] | WarError]]:
    """For each entry point: its name with its game, or with why that cannot be played."""
    from importlib.metadata import entry_points  # slow to import

    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        try:
            game = checked(point.load())
            Rules.of(game)
            for text in (game.words.title, game.words.summary, game.words.origin):
                ENGLISH.t(text)
        except (Exception, SystemExit) as error:
            yield point.name, _not_loaded(point.value, error)
        else:
            yield point.name, game


def _not_loaded(source: str, error: BaseException) -> WarError:
    return WarError(
        "The game in {source} could not be loaded. {reason}",
        source=quoted(source, 200),
        reason=error if isinstance(error, WarError) else f"{describe(error)}.",
    )
