"""`war try`."""

from contextlib import suppress
from typing import Annotated

import typer

from ..engine.errors import WarError
from . import shared
from .catalogue import print_page
from .shared import LANGUAGE

_MOST_SECONDS = 3600


def try_rules(
    game: shared.GameName = None,
    settings: shared.Settings = None,
    rules_path: shared.RulesPath = None,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="How long to play. Longer gives sharper figures.")
    ] = 4,
    as_json: shared.AsJson = False,
) -> None:
    """Try rules out: how long games take, whether they end, and what each special rule does."""
    from ..language.pages import Page, Section, title
    from ..session.steps import run_all
    from ..session.trial.compiled import play_compiled
    from ..session.trial.measures import measure
    from ..session.trial.playing import play
    from ..session.trial_report import report

    lang = LANGUAGE.get()
    rules, name = shared.chosen_rules(game, settings, rules_path)
    if not 0 < seconds <= _MOST_SECONDS:
        raise WarError("Give --seconds a number above 0, and at most {most:,}.", most=_MOST_SECONDS)
    trial = run_all(play(rules, 0, seconds * 2 / 3))
    with suppress(WarError):  # Numba is missing, so the figures are less sharp
        trial.add(run_all(play_compiled(rules.game, rules.options, seconds / 3)))
    found = report(lang, rules, measure(rules, trial))
    if as_json:
        shared.print_json({"game": rules.game.id, "options": rules.house_rules, **found})
        return
    sections = [
        Section(one["label"], "paragraphs", [f"{'! ' * one['warning']}{one['text']}"])
        for one in found["findings"]
    ]
    print_page(Page(title(lang, rules.game), found["basis"], sections).named(name))
