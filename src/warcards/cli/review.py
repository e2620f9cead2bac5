"""`war review`: where a finished game turned, and what its moves cost."""

import shlex
from typing import Annotated

import typer

from ..files.reading import about, harmless
from ..files.saves import find_save
from ..terminal.console import has_screen
from . import shared
from .play import second_try, sit
from .replay import viewer
from .shared import LANGUAGE


def review(
    name: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A file, a saved game's name, or a game's id.", show_default=False
        ),
    ],
    own_game: shared.OwnGame = None,
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Tell the game from this seat's side.")
    ] = None,
    index: Annotated[
        int | None,
        typer.Option(
            "--try", metavar="INDEX", min=0, help="Play again from this move, against a bot."
        ),
    ] = None,
    plain: shared.Plain = False,
    as_json: shared.AsJson = False,
) -> None:
    """Review a saved game: its chances, its turning points and its costliest moves."""
    from .. import coach
    from ..coach.telling import require_over
    from ..terminal.review import ReviewText, print_review

    if own_game:
        shared.named_game(own_game)
    path = find_save(name)
    record = shared.saved_record(path)
    with about(path):
        match = record.replay()
    side, lang = viewer(record, seat), LANGUAGE.get()
    if as_json:
        shared.print_json(coach.review(record).to_dict())
        return
    require_over(match)
    if index is None and has_screen() and not plain:
        from ..terminal.review_app import review_on_screen

        index = review_on_screen(record, lang, side)
    elif index is None:
        command = ["war", "review", name, *(["--game", own_game] if own_game else [])]
        print_review(ReviewText(record, lang, side), harmless(shlex.join(command)))
    if index is not None:
        session = second_try(record, index)
        session.keep()
        sit(session, False, plain)
