"""`war simulate`, `compare`, `odds`, `enumerate` and `search`."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ..engine.chance import read_seed
from . import shared
from .lab_shared import (
    Csv,
    DealsPath,
    Games,
    Plot,
    Scheduler,
    StopAfter,
    TimeLimit,
    WithDeals,
    WorkerCount,
    report_study,
)
from .variants import piles_for_all, read_variants, read_varied


def simulate(
    game: shared.GameName = None,
    games: Games = None,
    settings: shared.Settings = None,
    rules_path: shared.RulesPath = None,
    seed: shared.Seed = None,
    piles: shared.Piles = None,
    deal: shared.DealPath = None,
    deals: DealsPath = None,
    bots: shared.Bots = None,
    stop_after: StopAfter = None,
    seconds: TimeLimit = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    csv: Csv = None,
    with_deals: WithDeals = False,
    plot: Plot = None,
    force: shared.Force = False,
    as_json: shared.AsJson = False,
) -> None:
    """Play many games: who wins, and how long they last."""
    shared.check_outputs([csv, plot], force, [rules_path, deal, deals])
    rules, _ = shared.chosen_rules(game, settings, rules_path)
    from ..lab.studies import simulation

    report_study(
        simulation.simulate,
        rules.game,
        as_json,
        plot,
        options=rules.house_rules,
        piles=shared.chosen_piles(rules, piles, deal),
        games=games,
        seed=seed,
        bots=shared.listed(bots),
        stop_after=stop_after,
        seconds=seconds,
        workers=workers,
        scheduler=scheduler,
        deals=deals,
        csv=csv,
        with_deals=with_deals,
    )


def compare(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="GAME...", help="Games, or .toml files.", show_default=False),
    ] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B", help="Try each of these, or of 0..3. May be repeated."),
    ] = None,
    games: Games = None,
    settings: shared.Settings = None,
    rules_paths: Annotated[
        list[Path] | None,
        typer.Option("--rules", metavar="FILE", help="House rules to compare. May be repeated."),
    ] = None,
    seed: shared.Seed = None,
    piles: shared.Piles = None,
    deal: shared.DealPath = None,
    deals: DealsPath = None,
    bots: shared.Bots = None,
    stop_after: StopAfter = None,
    seconds: TimeLimit = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    csv: Csv = None,
    with_deals: WithDeals = False,
    plot: Plot = None,
    force: shared.Force = False,
    as_json: shared.AsJson = False,
) -> None:
    """Put rule sets side by side, on the same seeds."""
    files = [*map(Path, names or []), *(rules_paths or []), deal, deals]
    shared.check_outputs([csv, plot], force, files)
    changes, varied = read_varied(settings, vary)
    variants = read_variants(names or [], rules_paths or [])
    from ..lab.studies import simulation

    report_study(
        simulation.compare,
        variants,
        as_json,
        plot,
        vary=varied,
        options=changes,
        piles=piles_for_all(variants, changes, varied, piles, deal),
        games=games,
        seed=seed,
        bots=shared.listed(bots),
        stop_after=stop_after,
        seconds=seconds,
        workers=workers,
        scheduler=scheduler,
        deals=deals,
        csv=csv,
        with_deals=with_deals,
    )


def odds(
    game: shared.GameName = None,
    holds: Annotated[
        str | None,
        typer.Option(metavar="CARDS", help='Cards that seat 1 is sure to have, such as "A A K".'),
    ] = None,
    cards: Annotated[
        str | None, typer.Option(metavar="N", help="Seat 1's cards in all. Default: its share.")
    ] = None,
    games: Games = None,
    settings: shared.Settings = None,
    rules_path: shared.RulesPath = None,
    seed: shared.Seed = None,
    seconds: TimeLimit = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    csv: Csv = None,
    plot: Plot = None,
    force: shared.Force = False,
    as_json: shared.AsJson = False,
) -> None:
    """Tell the chances from given cards, or the house's edge."""
    shared.check_outputs([csv, plot], force, [rules_path])
    rules, _ = shared.chosen_rules(game, settings, rules_path)
    from ..lab.studies import odds as study

    report_study(
        study.odds,
        rules.game,
        as_json,
        plot,
        options=rules.house_rules,
        holds=holds,
        cards=cards,
        csv=csv,
        games=games,
        seed=seed,
        seconds=seconds,
        workers=workers,
        scheduler=scheduler,
    )


def enumerate_deals(
    game: shared.GameName = None,
    settings: shared.Settings = None,
    rules_path: shared.RulesPath = None,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="Has no effect: nothing is left to chance.")
    ] = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    csv: Csv = None,
    plot: Plot = None,
    force: shared.Force = False,
    as_json: shared.AsJson = False,
) -> None:
    """Play every deal of a small deck, or work out its exact chances."""
    shared.check_outputs([csv, plot], force, [rules_path])
    rules, _ = shared.chosen_rules(game, settings, rules_path)
    read_seed(seed)
    from ..lab.studies.enumeration import study_every_deal

    report_study(
        study_every_deal,
        rules.game,
        as_json,
        plot,
        options=rules.house_rules,
        csv=csv,
        workers=workers,
        scheduler=scheduler,
        announce=partial(print, file=sys.stderr, flush=True),
    )


def search(
    game: shared.GameName = None,
    target: Annotated[
        str, typer.Option("--for", metavar="WHAT", help="longest or endless.")
    ] = "longest",
    seconds: Annotated[str, typer.Option(metavar="T", help="How long to search.")] = "10",
    state: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the search here, and go on from it if it exists."),
    ] = None,
    sample_only: Annotated[
        bool, typer.Option("--sample-only", help="Only shuffle and play, as a yardstick.")
    ] = False,
    settings: shared.Settings = None,
    rules_path: shared.RulesPath = None,
    seed: shared.Seed = None,
    piles: shared.Piles = None,
    deal: shared.DealPath = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    plot: Plot = None,
    force: shared.Force = False,
    as_json: shared.AsJson = False,
) -> None:
    """Hunt for the longest game, or an endless deal."""
    shared.check_outputs([plot], force, [rules_path, deal, state])
    rules, _ = shared.chosen_rules(game, settings, rules_path)
    from ..lab.search import searching

    report_study(
        searching.search,
        rules.game,
        as_json,
        plot,
        options=rules.house_rules,
        target=target,
        seconds=seconds,
        state=state,
        sample_only=sample_only,
        seed=seed,
        piles=shared.chosen_piles(rules, piles, deal),
        workers=workers,
        scheduler=scheduler,
    )
