"""`war replay`: a saved game, or the game of a seed, shown again."""

from typing import Annotated

import typer

from ..bots.seating import find_bots, play_between
from ..engine.chance import read_seed
from ..engine.errors import WarError
from ..engine.events import SPECTATOR
from ..engine.record import Record
from ..engine.recorded_run import RecordedRun
from ..engine.result import result_of
from ..files.reading import about
from ..files.saves import find_save
from ..terminal.console import has_screen
from ..terminal.ending import ending
from . import shared
from .play import show
from .run import record_of
from .shared import LANGUAGE


def replay(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE",
            help="A file, a saved game's name, or a game's id. With --seed or piles, a game.",
            show_default=False,
        ),
    ] = None,
    own_game: shared.OwnGame = None,
    settings: shared.Settings = None,
    rules_path: shared.RulesPath = None,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="Show the game that 'war run' plays with this.")
    ] = None,
    piles: shared.Piles = None,
    deal: shared.DealPath = None,
    bots: shared.Bots = None,
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Show what this seat saw; 0 is a spectator.")
    ] = None,
    all_cards: Annotated[
        bool, typer.Option("--all-cards", help="Show the hidden cards of a finished game too.")
    ] = False,
    auto: shared.Auto = False,
    plain: shared.Plain = False,
    as_json: shared.AsJson = False,
) -> None:
    """Show a saved game again, or the game of a seed."""
    if own_game:
        shared.named_game(own_game)
    if seed is not None or piles or deal:
        rules, title = shared.chosen_rules(name, settings, rules_path)
        dealt, names = shared.chosen_piles(rules, piles, deal), shared.listed(bots) or ["random"]
        match = play_between(RecordedRun(rules, read_seed(seed), dealt), find_bots(rules, names))
        record = record_of(match, names, title)
    elif name is None or settings or rules_path or bots:
        raise WarError("Name a saved game with no other rules, or a game with --seed or its piles.")
    else:
        path = find_save(name)
        record = shared.saved_record(path)
        with about(path):
            match = record.replay()
    seat = viewer(record, seat)
    if all_cards:
        from ..coach.all_cards import with_all_cards
        from ..coach.telling import require_over

        require_over(match)
        record = with_all_cards(record)
    if as_json:
        so_far = result_of(match.game, match.seed, outcome="stopped")
        shared.print_json((match.result or so_far).to_dict())
    else:
        _tell(record, match, seat, auto, plain)


def viewer(record: Record, seat: int | None) -> int:
    """The seat that was asked for, or else the only person's."""
    if seat is None:
        people = [seat for seat, chair in enumerate(record.chairs, 1) if chair.bot is None]
        return people[0] if len(people) == 1 else SPECTATOR
    if seat not in (SPECTATOR, *record.rules.chairs):
        raise WarError("There is no seat {seat} at this table.", seat=seat)
    return seat


def _tell(record: Record, match: RecordedRun, seat: int, auto: bool, plain: bool) -> None:
    from ..terminal.labels import heading, narrator_for
    from ..terminal.plain import replay_plainly

    say = narrator_for(LANGUAGE.get(), record.rules, record.chairs)
    if has_screen() and not plain:
        from ..terminal.showing import Replaying

        showing = Replaying(record, seat, say, heading(say, record.name))
        showing.auto = auto
        show(showing)
    else:
        replay_plainly(record, seat, say)
        print(*ending(say, match) or [say.lang.t("The saved game stops here.")], sep="\n")
