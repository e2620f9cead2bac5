"""The rule sets that `war compare` is given: games, files, and options to vary."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..engine.cards import Card
from ..engine.errors import WarError, quoted
from ..files.house_rules import game_named_in, given_twice, option_key
from ..games.catalogue import find_rules
from ..games.flip.special_options import SPECIAL_OPTIONS, CardOption
from . import shared

Variant = dict[str, Any]
Varied = dict[str, list[str]]

_OF_CARDS = {option.name for option in SPECIAL_OPTIONS if isinstance(option, CardOption)}
_RANGE = re.compile(r"([0-9]{1,4})\.\.([0-9]{1,4})")


def read_variants(names: Sequence[str], paths: Sequence[Path]) -> list[Variant]:
    """A file that names no game is about the first game that was named."""
    given = [Path(name) if name.lower().endswith(".toml") else name for name in names]
    base = next((one for one in given if isinstance(one, str)), None)
    return [
        {"game": shared.named_game(one)} if isinstance(one, str) else _from_file(one, base)
        for one in [*given, *paths]
    ]


def _from_file(path: Path, base: str | None) -> Variant:
    rules, name = shared.chosen_rules(None if game_named_in(path) else base, None, path)
    return {"game": rules.game, "options": rules.house_rules, "name": name or path.name}


def read_varied(
    settings: Sequence[str] | None, vary: Sequence[str] | None
) -> tuple[dict[str, str], Varied]:
    """The options that all share, and those that vary. `--set` with a list is `--vary`.

    But a list of cards is one value.

    >>> read_varied(["without=8,9", "hostages=1,3"], None)
    ({'without': '8,9'}, {'hostages': ['1', '3']})
    """
    changes = shared.read_settings(settings)
    lists = [key for key, value in changes.items() if "," in value and key not in _OF_CARDS]
    varied = {key: _values(changes.pop(key)) for key in lists}
    for typed in vary or ():
        key, _, values = typed.partition("=")
        if not key.strip() or not values.strip():
            raise WarError(
                "{setting} is not KEY=A,B. Write, for example: --vary hostages=1,3",
                setting=quoted(typed),
            )
        if option_key(key) in varied:
            raise given_twice(key)
        varied[option_key(key)] = _values(values)
    return changes, varied


def _values(typed: str) -> list[str]:
    """
    >>> _values("0..2, rank")
    ['0', '1', '2', 'rank']
    """
    values: list[str] = []
    for value in (one.strip(" \"'") for one in typed.split(",")):
        span = _RANGE.fullmatch(value)
        values += map(str, range(int(span[1]), int(span[2]) + 1)) if span else [value]
    return values


def piles_for_all(
    variants: Sequence[Variant],
    changes: Mapping[str, str],
    varied: Varied,
    piles: Sequence[str] | None,
    deal: Path | None,
) -> list[list[Card]] | None:
    """Read under the first rule set. The lab checks them under the others."""
    if not (variants and all(varied.values()) and (piles or deal)):
        return None
    first = {key: values[0] for key, values in varied.items()}
    options = {**variants[0].get("options", {}), **changes, **first}
    return shared.chosen_piles(find_rules(variants[0]["game"], options), piles, deal)
