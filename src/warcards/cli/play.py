"""`war play` and `war resume`: games in the terminal."""

from __future__ import annotations

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..engine.chance import read_seed
from ..engine.errors import WarError
from ..engine.record import Record
from ..engine.recorded_run import RecordedRun
from ..files.reading import about, harmless
from ..files.records import load_record, record_text
from ..files.saves import Save, find_save, finished_folder, saved_games, saves_folder
from ..games.catalogue import GAMES, command_name, read_record
from ..session.endless import so_that_it_ends
from ..session.session import Session
from ..session.steps import run_all
from ..terminal.console import has_screen
from ..terminal.ending import ending
from ..terminal.saved_session import SavedSession
from . import shared
from .shared import LANGUAGE

if TYPE_CHECKING:
    from ..terminal.showing import Showing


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
    force: shared.Force = False,
    auto: shared.Auto = False,
    plain: shared.Plain = False,
) -> None:
    """Play in the terminal, against bots or other people."""
    from ..terminal.seats import take_seats

    chosen, name = shared.chosen_rules(
        game or (None if rules_path else "classic"), settings, rules_path
    )
    shared.check_outputs([save], force, [rules_path, deal])
    rules, chairs, kinds = take_seats(chosen, shared.listed(seats), shared.listed(bots))
    dealt, notice = shared.chosen_piles(rules, piles, deal), ""
    if not dealt:
        as_saved = rules_path is not None and rules.players == chosen.players
        keep_pickup = as_saved or "pickup" in chosen.stated
        rules, notice = so_that_it_ends(LANGUAGE.get(), rules, keep_pickup)
    session = SavedSession(
        Session(RecordedRun(rules, read_seed(seed), dealt), chairs, kinds, name), Save(save)
    )
    session.keep()
    if save and session.unsaved:
        raise session.unsaved
    sit(session, auto, plain, notice)


def resume(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="SAVE", help="A file, a saved game's name, or a game's id. Default: the latest."
        ),
    ] = None,
    own_game: shared.OwnGame = None,
    show_list: Annotated[bool, typer.Option("--list", help="List the saved games.")] = False,
    auto: shared.Auto = False,
    plain: shared.Plain = False,
    as_json: Annotated[bool, typer.Option("--json", help="List the saved games in JSON.")] = False,
) -> None:
    """Go on with a saved game."""
    if own_game:
        shared.named_game(own_game)
    if as_json:
        going, finished = (map(_facts, saved_games(f)) for f in (saves_folder(), finished_folder()))
        shared.print_json({"in_progress": list(going), "finished": list(finished)})
        return
    if show_list:
        _list_saves()
        return
    path = find_save(name)
    record = shared.saved_record(path)
    with about(path):
        session = SavedSession(Session.resumed(record), Save(path))
    sit(session, auto, plain)


def sit(session: SavedSession, auto: bool, plain: bool, notice: str = "") -> None:
    from ..terminal.labels import narrator_for
    from ..terminal.plain import PlainGame

    say = narrator_for(LANGUAGE.get(), session.match.rules, session.chairs)
    try:
        if plain or not has_screen():
            if notice:
                print(notice)
            PlainGame(session, say, auto).play()
            return
        from ..terminal.playing import Playing
        from ..terminal.review_app import review_on_screen

        while show(playing := Playing(session, say, auto, notice)):
            if not playing.wants_review:
                session = SavedSession(session.rematch(), Save())
            elif (
                index := review_on_screen(session.record(), say.lang, session.viewer)
            ) is not None:
                session, auto = second_try(session.record(), index), False
            say, notice = narrator_for(say.lang, session.match.rules, session.chairs), ""
            session.keep()
    finally:
        print(*ending(say, session.match), *_how_to_go_on(session), sep="\n")


def second_try(record: Record, index: int) -> SavedSession:
    """A new game against a bot, from just before this answer of the record."""
    from ..host.rooms.second_try import cut_before

    cut, _ = run_all(cut_before(record_text(record).encode(), index, None))
    return SavedSession(Session.resumed(read_record(cut)), Save())


def show(showing: Showing) -> bool:
    """Show a game on the screen until it is left, and say whether a new one is wanted."""
    from ..terminal.app import TableApp

    app = TableApp(showing)
    if error := app.run():
        raise error
    if app.return_code:
        raise typer.Exit(app.return_code)
    return showing.again


def _how_to_go_on(session: SavedSession) -> list[str]:
    lang, path = LANGUAGE.get(), session.save.path
    if session.unsaved:
        print(lang.error(session.unsaved), file=sys.stderr)
    if session.unsaved or path is None:
        return []
    ours = path.parent in (saves_folder(), finished_folder())
    name = shlex.quote(harmless(path.stem if ours else path.as_posix()))
    if (game := session.match.rules.game).id not in GAMES:
        name += f" --game {command_name(game)}"
    if session.match.result:
        return [
            lang.t("To see this game again: {command}", command=f"war replay {name}"),
            lang.t("To review it: {command}", command=f"war review {name}"),
        ]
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


def _facts(path: Path) -> dict[str, str]:
    return {"name": path.stem, "file": str(path)}


def _players(path: Path) -> str:
    from ..terminal.labels import narrator_for

    lang = LANGUAGE.get()
    try:
        record = load_record(path)
    except WarError as error:
        return lang.error(error)
    return narrator_for(lang, record.rules, record.chairs).names(record.rules.chairs)
