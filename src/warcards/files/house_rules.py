"""House-rules files: TOML with a base `game`, an optional `name`, and options."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.errors import WarError, quoted
from ..engine.game import Game, Rules
from ..engine.record import MAX_NAME
from ..games.catalogue import find_game, find_rules
from .reading import about, decode, harmless, on_line, read_file

MAX_RULES_BYTES = 65_536
_MOST_NESTING = 100  # the parser's work grows with the square of a key's dots

_HEADINGS = ("options", "rules", "house_rules", "settings")
_TABLES = ("beats", "bounty")  # options that may be written as a table
_QUOTES = "\"'“”„‘’‚«»"
_TYPED_LINE = re.compile(r"""(?P<key>\w[\w -]*)[=:](?P<value>(?:"[^"]*+"|[^#])*+)(#.*)?""")
_NAME_LINE = re.compile(r"name\s*[=:]\s*(?P<name>.+)", re.IGNORECASE)


class HouseRules(NamedTuple):
    rules: Rules
    name: str = ""

    def to_toml(self) -> str:
        """Only what differs from the game's own rules is written."""
        named = {"name": self.name} if self.name else {}
        entries = {"game": self.rules.game.id, **named, **self.rules.house_rules}
        return "".join(f"{key} = {_written(value)}\n" for key, value in entries.items())


class _RulesFile(NamedTuple):
    """What a file says, before its options are checked: `--set` may yet change them."""

    game: str | None
    name: str
    options: dict[str, Any]


def read_house_rules(
    data: bytes, check: Callable[[str, Mapping[str, Any]], Rules] = find_rules
) -> HouseRules:
    """The rules in a file's bytes. `check` makes them from the game's name and the options."""
    file = _read_rules_file(data)
    return HouseRules(check(_game_of(file, None, find_game).id, file.options), file.name)


def load_house_rules(
    path: Path,
    game: type[Game] | None = None,
    changes: Mapping[str, Any] | None = None,
    find: Callable[[str], type[Game]] = find_game,
) -> HouseRules:
    """The file's rules, which must be for `game` if that is given, with `changes` on top."""
    with about(path):
        file = _read_rules_file(read_file(path, MAX_RULES_BYTES))
        base = _game_of(file, game, find)
        if not changes:  # then any fault is the file's, and the message names it
            return HouseRules(Rules.of(base, file.options), file.name)
    return HouseRules(Rules.of(base, {**file.options, **changes}), file.name)


def game_named_in(path: Path) -> str | None:
    with about(path):
        return _read_rules_file(read_file(path, MAX_RULES_BYTES)).game


def _game_of(
    file: _RulesFile, named: type[Game] | None, find: Callable[[str], type[Game]]
) -> type[Game]:
    game = named if file.game is None else find(file.game)
    if game is None:
        raise WarError('The house rules name no game. Add a line such as: game = "classic"')
    if named not in (None, game):
        raise WarError(
            "These house rules are for the game {game}. Name that game, or none.", game=game.id
        )
    return game


def _read_rules_file(data: bytes) -> _RulesFile:
    entries = _flatten(_parse(decode(data, MAX_RULES_BYTES)))
    game = entries.pop("game", None)
    name = str(entries.pop("name", "")).strip()
    if len(name) > MAX_NAME:
        raise WarError("The name must be plain text of at most {limit} characters.", limit=MAX_NAME)
    return _RulesFile(None if game is None else str(game), harmless(name), entries)


def option_key(typed: str) -> str:
    return re.sub(r"[\s-]", "_", typed.strip().lower())


def _written(value: object) -> str:
    return json.dumps("none" if value is None else value, ensure_ascii=False)


def _parse(text: str) -> dict[str, Any]:
    lines = [_with_name_quoted(line) for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if not line.lstrip().startswith("#") and sum(map(line.count, ".[{")) > _MOST_NESTING:
            raise _not_an_entry(lines, number)
    try:
        return _loads(lines)
    except WarError:
        return _loads([_as_meant(line.strip()) for line in lines])


def _loads(lines: list[str]) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(lines), parse_float=str)  # 1.000 may be a thousand
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+), column \d+\)$", str(error))
        number = int(place[1]) if place else "\n".join(lines).rstrip().count("\n") + 1
        if str(error).startswith("Cannot overwrite"):
            raise on_line(number, given_twice(lines[number - 1].partition("=")[0])) from None
        raise _not_an_entry(lines, number) from None


def _with_name_quoted(line: str) -> str:
    """In a name, `#` starts a comment only between spaces and before a word: `Room #4` has none."""
    found = _NAME_LINE.fullmatch(line.strip())
    if found is None or found["name"].startswith(("'", '"', "[", "{")):
        return line
    name = re.split(r"(?:^|\s)#(?:\s(?!\d)|$)", found["name"])[0].strip().rstrip(",;")
    if name.startswith(tuple(_QUOTES)) and (end := max(map(name.rfind, _QUOTES))):
        name = name[1:end]
    return f"name = {_written(name)}"


def _as_meant(line: str) -> str:
    """Mend what TOML forbids but can mean one thing only: bare words, curly quotes, `True`."""
    typed = _TYPED_LINE.fullmatch(line.replace("\N{NO-BREAK SPACE}", " "))
    if typed is None:
        return line
    try:
        tomllib.loads(line)
    except (ValueError, RecursionError):
        value = typed["value"].strip().rstrip(",;")
        if value.startswith(tuple(_QUOTES)) and value[1:].endswith(tuple(_QUOTES)):
            return f"{_written(option_key(typed['key']))} = {_written(value[1:-1])}"
        if value and (value.endswith("]") or not value.startswith(tuple(_QUOTES + "[{"))):
            return f"{_written(option_key(typed['key']))} = {_written(value)}"
    return line


def _flatten(document: dict[str, Any]) -> dict[str, Any]:
    """Options may stand at the top, or under a heading such as `[options]`."""
    entries: dict[str, Any] = {}
    for heading, content in document.items():
        is_section = isinstance(content, dict) and option_key(heading) in _HEADINGS
        for typed, value in content.items() if is_section else [(heading, content)]:
            if isinstance(value, dict) and option_key(typed) not in _TABLES:
                raise WarError(
                    "The heading {heading} is unknown. Take it out.", heading=quoted(typed)
                )
            if isinstance(value, list) and option_key(typed) in ("game", "name"):
                raise WarError("{option} takes a single value, not a list.", option=quoted(typed))
            if option_key(typed) in entries:
                raise given_twice(typed)
            entries[option_key(typed)] = value
    return entries


def given_twice(key: str) -> WarError:
    return WarError("{option} is given twice. Keep one.", option=quoted(key.strip().strip('"')))


def _not_an_entry(lines: list[str], number: int) -> WarError:
    problem = WarError(
        "{text} cannot be read. Give each rule a line of its own: its name, =, and its value.",
        text=quoted(lines[number - 1]),
    )
    return on_line(number, problem)
