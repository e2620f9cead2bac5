"""`war play`, `war resume` and `war replay`: games in the terminal."""

from __future__ import annotations

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..engine.chance import read_seed
from ..engine.errors import WarError
from ..engine.events import SPECTATOR
from ..engine.match import Match
from ..engine.result import result_of
from ..files.reading import about, harmless
from ..files.records import load_record
from ..files.saves import Save, find_save, finished_folder, saved_games, saves_folder
from ..terminal.console import has_screen
from ..terminal.ending import ending
from . import shared
from .shared import LANGUAGE

if TYPE_CHECKING:
    from ..terminal.showing import Showing
    from ..terminal.sitting import Sitting

Plain = Annotated[bool, typer.Option("--plain", help="Use plain lines, as without a terminal.")]
Auto = Annotated[bool, typer.Option("--auto", help="Start with the game playing itself.")]


def play(
    game: shared.GameName = None,
    settings: shared.Settings = None,
    rules_path: shared.RulesPath = None,
    seed: shared.Seed = None,
    seats: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="Who sits where: people's names or bots, from seat 1."),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="The bots of the other seats. Default: sensible."),
    ] = None,
    piles: shared.Piles = None,
    deal: shared.DealPath = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file to save the game in.")
    ] = None,
    auto: Auto = False,
    plain: Plain = False,
) -> None:
    """Play in the terminal, against bots or other people."""
    from ..terminal.seats import take_seats
    from ..terminal.sitting import Sitting

    rules, name = shared.chosen_rules(
        game or (None if rules_path else "classic"), settings, rules_path
    )
    rules, chairs, kinds = take_seats(rules, shared.listed(seats), shared.listed(bots))
    dealt = shared.chosen_piles(rules, piles, deal)
    sitting = Sitting(Match(rules, read_seed(seed), dealt), chairs, kinds, Save.new(save), name)
    sitting.keep()
    if save and sitting.unsaved:
        raise sitting.unsaved
    _sit(sitting, auto, plain)


def resume(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="SAVE", help="A file, a saved game's name, or a game's id. Default: the latest."
        ),
    ] = None,
    show_list: Annotated[bool, typer.Option("--list", help="List the saved games.")] = False,
    auto: Auto = False,
    plain: Plain = False,
) -> None:
    """Go on with a saved game."""
    from ..terminal.sitting import Sitting

    if show_list:
        _list_saves()
        return
    path = find_save(name)
    record = load_record(path)
    with about(path):
        sitting = Sitting.resumed(record, Save(path))
    _sit(sitting, auto, plain)


def replay(
    name: Annotated[
        str, typer.Argument(metavar="FILE", help="A file, a saved game's name, or a game's id.")
    ],
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Show what this seat saw; 0 is a spectator.")
    ] = None,
    auto: Auto = False,
    plain: Plain = False,
    as_json: shared.AsJson = False,
) -> None:
    """Show a saved game again."""
    from ..terminal.plain import replay_plainly
    from ..terminal.sitting import heading, narrator_for

    path = find_save(name)
    record = load_record(path)
    with about(path):
        match = record.replay()
    if seat is None:
        people = [seat for seat, chair in enumerate(record.chairs, 1) if chair.bot is None]
        seat = people[0] if len(people) == 1 else SPECTATOR
    if seat not in (SPECTATOR, *record.rules.chairs):
        raise WarError("There is no seat {seat} at this table.", seat=seat)
    say = narrator_for(LANGUAGE.get(), record.rules, record.chairs)
    if as_json:
        so_far = result_of(match.game, match.seed, outcome="stopped")
        shared.print_json((match.result or so_far).to_dict())
    elif has_screen() and not plain:
        from ..terminal.showing import Replaying

        showing = Replaying(record, seat, say, heading(say, record.name))
        showing.auto = auto
        _show(showing)
    else:
        replay_plainly(record, seat, say)
        print(*ending(say, match) or [say.lang.t("The saved game stops here.")], sep="\n")


def _sit(sitting: Sitting, auto: bool, plain: bool) -> None:
    from ..terminal.plain import PlainGame
    from ..terminal.sitting import Sitting, narrator_for

    say = narrator_for(LANGUAGE.get(), sitting.match.rules, sitting.chairs)
    try:
        if plain or not has_screen():
            PlainGame(sitting, say, auto).play()
            return
        from ..terminal.playing import Playing

        while _show(Playing(sitting, say, auto)):
            match = Match(sitting.match.rules, read_seed(None))
            sitting = Sitting(match, sitting.chairs, sitting.bots, Save(), sitting.name)
            sitting.keep()
    finally:
        print(*ending(say, sitting.match), *_how_to_go_on(sitting), sep="\n")


def _show(showing: Showing) -> bool:
    """Says whether a new game is wanted."""
    from ..terminal.app import TableApp

    app = TableApp(showing)
    if error := app.run():
        raise error
    if app.return_code:
        raise typer.Exit(app.return_code)
    return showing.again


def _how_to_go_on(sitting: Sitting) -> list[str]:
    lang, path = LANGUAGE.get(), sitting.save.path
    if sitting.unsaved:
        print(lang.error(sitting.unsaved), file=sys.stderr)
    if sitting.unsaved or path is None:
        return []
    ours = path.parent in (saves_folder(), finished_folder())
    name = shlex.quote(harmless(path.stem if ours else path.as_posix()))
    if sitting.match.result:
        return [lang.t("To see this game again: {command}", command=f"war replay {name}")]
    return [lang.t("The game is saved. To go on: {command}", command=f"war resume {name}")]


def _list_saves() -> None:
    t = LANGUAGE.get().t
    for label, folder in (
        (t("Games in progress"), saves_folder()),
        (t("Finished games"), finished_folder()),
    ):
        print(f"{label} ({folder}):")
        for path in saved_games(folder):
            print(f"  {harmless(path.stem)}  {_players(path)}")


def _players(path: Path) -> str:
    from ..terminal.sitting import narrator_for

    lang = LANGUAGE.get()
    try:
        record = load_record(path)
    except WarError as error:
        return lang.error(error)
    return narrator_for(lang, record.rules, record.chairs).names(record.rules.chairs)
