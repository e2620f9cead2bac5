"""`war ladder`: bots against each other."""

from typing import Annotated

import typer

from . import lab_shared, shared


def ladder(
    game: shared.GameName = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,...",
            help="Each plays each: random, sensible, expert, gentle or module:Class. "
            "Default: expert,sensible,random.",
        ),
    ] = None,
    games: Annotated[
        str, typer.Option(metavar="N", help="For each pair of bots, or each reply.")
    ] = "100",
    exploit: Annotated[
        bool,
        typer.Option(
            "--exploit",
            help="Search simple strategies for the best reply to each bot (default: expert), "
            "and score it on fresh deals.",
        ),
    ] = False,
    playouts: Annotated[
        str | None, typer.Option(metavar="N", help="The expert's budget for one answer.")
    ] = None,
    stop_after: Annotated[
        str, typer.Option(metavar="N", help="Count a game as drawn after N rounds.")
    ] = "2000",
    seconds: lab_shared.TimeLimit = None,
    workers: lab_shared.WorkerCount = None,
    settings: shared.Settings = None,
    rules_path: shared.RulesPath = None,
    seed: shared.Seed = None,
    csv: lab_shared.Csv = None,
    force: shared.Force = False,
    as_json: shared.AsJson = False,
) -> None:
    """Play bots against each other on the same deals."""
    from ..lab.studies.exploit import exploit as find_replies
    from ..lab.studies.ladder import ladder as play_ladder

    shared.check_outputs([csv], force, [rules_path])
    study = find_replies if exploit else play_ladder
    rules, _ = shared.chosen_rules(game, settings, rules_path)
    lab_shared.report_study(
        study,
        rules.game,
        as_json,
        plot=None,
        games=games,
        seed=seed,
        options=rules.house_rules,
        bots=shared.listed(bots),
        playouts=playouts,
        stop_after=stop_after,
        seconds=seconds,
        csv=csv,
        workers=workers,
    )
