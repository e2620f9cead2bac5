"""`war simulate`, `compare`, `odds`, `enumerate` and `search`."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from ..engine.chance import read_seed
from ..engine.errors import WarError, quoted
from ..engine.game import Rules
from . import shared
from .lab_shared import Csv, Games, Plot, Scheduler, StopAfter, TimeLimit, WorkerCount, answer
from .variants import piles_for_all, read_variants, read_varied


def _ask(
    question: Callable[..., Any], subject: object, as_json: bool, plot: Path | None, **typed: Any
) -> None:
    """The lab reads numbers as people type them, so they are passed on as they are."""
    for other in filter(None, [typed.get("csv"), typed.get("state")]):
        if plot and os.path.realpath(plot) == os.path.realpath(other):
            raise WarError("The plot would replace {file}. Name another file.", file=quoted(other))
    answer(lambda progress: question(subject, progress=progress, **typed), as_json, plot)


def _chosen(game: str | None, settings: list[str] | None, rules_path: Path | None) -> Rules:
    return shared.chosen_rules(game, settings, rules_path).rules


def simulate(
    game: shared.GameName = None,
    games: Games = None,
    settings: shared.Settings = None,
    rules_path: shared.RulesPath = None,
    seed: shared.Seed = None,
    piles: shared.Piles = None,
    deal: shared.DealPath = None,
    bots: shared.Bots = None,
    stop_after: StopAfter = None,
    seconds: TimeLimit = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    csv: Csv = None,
    plot: Plot = None,
    as_json: shared.AsJson = False,
) -> None:
    """Play many games: who wins, and how long they last."""
    rules = _chosen(game, settings, rules_path)
    from ..lab.studies import simulation

    _ask(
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
        csv=csv,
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
    bots: shared.Bots = None,
    stop_after: StopAfter = None,
    seconds: TimeLimit = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    csv: Csv = None,
    plot: Plot = None,
    as_json: shared.AsJson = False,
) -> None:
    """Put rule sets side by side, on the same seeds."""
    changes, varied = read_varied(settings, vary)
    variants = read_variants(names or [], rules_paths or [])
    from ..lab.studies import simulation

    _ask(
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
        csv=csv,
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
    plot: Plot = None,
    as_json: shared.AsJson = False,
) -> None:
    """Tell the chances from given cards, or the casino's edge."""
    rules = _chosen(game, settings, rules_path)
    from ..lab.studies import odds as chances

    _ask(
        chances.odds,
        rules.game,
        as_json,
        plot,
        options=rules.house_rules,
        holds=holds,
        cards=cards,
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
    plot: Plot = None,
    as_json: shared.AsJson = False,
) -> None:
    """Play every deal of a small deck."""
    rules = _chosen(game, settings, rules_path)
    read_seed(seed)
    from ..lab.reports import formatting as wording
    from ..lab.setting import Setting
    from ..lab.studies import enumeration

    def announce(deals: int, seconds: float) -> None:
        time = "under a second" if seconds < 1 else f"about {wording.duration(seconds)}"
        print(
            f"{wording.counted(deals, 'deal')}, which will take {time}.",
            file=sys.stderr,
            flush=True,
        )

    asked = Setting.of(rules.game, rules.house_rules), workers, scheduler
    answer(lambda progress: enumeration.play_every_deal(*asked, progress, announce), as_json, plot)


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
    as_json: shared.AsJson = False,
) -> None:
    """Hunt for the longest game, or an endless deal."""
    rules = _chosen(game, settings, rules_path)
    from ..lab.search import searching

    _ask(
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
