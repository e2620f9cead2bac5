"""The arguments that many commands take, and how they are read."""

import itertools
import json
from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated, Any

import typer

from ..engine.cards import Card
from ..engine.errors import WarError, quoted
from ..engine.game import Game, Rules
from ..engine.record import Record
from ..files.deals import load_deal
from ..files.deals.readings import asks_for_aces
from ..files.house_rules import HouseRules, load_house_rules, option_key
from ..files.records import load_record
from ..files.writing import check_writable, refuse_same_file
from ..games.catalogue import GAMES, MissingGame, find_game
from ..games.own import game_in_file
from ..language import ENGLISH, Language

LANGUAGE: ContextVar[Language] = ContextVar("language", default=ENGLISH)

GameName = Annotated[
    str | None,
    typer.Argument(
        metavar="GAME",
        help="A game's id, another of its names, or file.py:Class. "
        "Leave it out if --rules names one.",
        show_default=False,
    ),
]
OwnGame = Annotated[
    str | None,
    typer.Option("--game", metavar="FILE.py:CLASS", help="The rules, for a game of your own."),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change an option. May be repeated."),
]
RulesPath = Annotated[
    Path | None, typer.Option("--rules", metavar="FILE", help="House rules, as a TOML file.")
]
Seed = Annotated[
    str | None,
    typer.Option("--seed", metavar="S", help="A whole number or 0x... Default: a new one."),
]
Bots = Annotated[
    str | None,
    typer.Option(
        "--bots",
        metavar="A,B",
        help="One bot for all seats, or one for each: random, sensible, expert, gentle, "
        "first, last or module:Class.",
    ),
]
Piles = Annotated[
    list[str] | None,
    typer.Option("--pile", metavar="CARDS", help="A seat's pile, top card first. One for each."),
]
DealPath = Annotated[
    Path | None, typer.Option("--deal", metavar="FILE", help="A file with one pile a line.")
]
Plain = Annotated[bool, typer.Option("--plain", help="Use plain lines, as without a terminal.")]
Auto = Annotated[bool, typer.Option("--auto", help="Start with the game playing itself.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Force = Annotated[bool, typer.Option("--force", help="Replace an output file that exists.")]


def chosen_rules(
    game: str | None, settings: Sequence[str] | None = None, rules_path: Path | None = None
) -> HouseRules:
    """The game's own options, changed by the file, and then by `--set`."""
    changes = read_settings(settings)
    if rules_path is None:
        if game is None:
            raise WarError("Name a game, such as classic. 'war games' lists them all.")
        return HouseRules(Rules.of(named_game(game), changes))
    named = None if game is None else named_game(game)
    return load_house_rules(
        rules_path,
        named,
        changes,
        lambda name: named if named and name == named.id else _listed_game(name),
    )


def named_game(name: str) -> type[Game]:
    """The game that an argument names. Never give it a name from a file: it may run code."""
    if name.lower().endswith(".py"):
        raise WarError("Name the game's class too, as in: {example}", example=f"{name}:MyGame")
    return find_game(game_in_file(name)) if ".py:" in name.lower() else _listed_game(name)


def _listed_game(name: str) -> type[Game]:
    """The game with this id or name, or this title in English or the language in use."""
    try:
        return find_game(name)
    except WarError as error:
        from ..language.pages import title

        for lang, game in itertools.product([ENGLISH, LANGUAGE.get()], GAMES.values()):
            if title(lang, game).casefold() == name.strip().casefold():
                return game
        raise WarError("{cause} 'war games' lists them all.", cause=error) from None


def read_settings(settings: Sequence[str] | None) -> dict[str, str]:
    """Of two values for one option, the later counts."""
    changes = {}
    for setting in settings or ():
        key, equals, value = setting.partition("=")
        if not equals or not key.strip() or not value.strip():
            raise WarError(
                "{setting} is not KEY=VALUE. Write, for example: --set hostages=1",
                setting=quoted(setting),
            )
        changes[option_key(key)] = value.strip().strip("\"'")
    return changes


def chosen_piles(
    rules: Rules, piles: Sequence[str] | None, deal_path: Path | None
) -> list[list[Card]] | None:
    if piles and deal_path:
        raise WarError("Give the piles with --pile or with --deal, not with both.")
    if deal_path:
        return load_deal(deal_path, rules)
    cards = rules.read_piles(piles) if piles else None
    # The lab's own commands never state the ranking that the game has anyway.
    needless = asks_for_aces(rules) and "ranking" not in rules.house_rules
    if needless and any(card.rank == 1 for pile in cards or () for card in pile):
        raise WarError(
            "A numbered deck has no ace. If 1 is the lowest card, leave out ranking=ace-high. "
            "If it is the ace, write A, J, Q and K, and leave out numbered."
        )
    return cards


def saved_record(path: Path) -> Record:
    """As `load_record`, with the cure for a game of one's own."""
    try:
        return load_record(path)
    except WarError as error:
        if isinstance(error.facts.get("problem"), MissingGame):
            raise WarError(
                "{cause} Or name its class with --game file.py:Class.", cause=error
            ) from None
        raise


def check_outputs(
    outputs: Sequence[Path | None], force: bool, inputs: Sequence[Path | None] = ()
) -> None:
    """Refuse, before any work, a file that cannot be written or that holds something already.

    `force` allows replacing a file, unless it is another of the command's own files.
    """
    for place, path in enumerate(outputs):
        if path is None:
            continue
        for other in (*inputs, *outputs[:place]):
            refuse_same_file(other, path)
        check_writable(path)
        if not force and path.is_file() and path.stat().st_size:
            raise WarError(
                "The file {file} exists. Choose another name, or add --force to replace it.",
                file=quoted(path, 300),
            )


def listed(names: str | None) -> list[str] | None:
    """The items of an argument such as `--bots A,B`."""
    return None if names is None else [name.strip() for name in names.split(",")]


def print_json(report: Mapping[str, Any]) -> None:
    """In ASCII, so that it means the same on every console."""
    print(json.dumps(report))
