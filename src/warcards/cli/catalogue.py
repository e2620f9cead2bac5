"""`war games` and `war rules`."""

import shlex
import shutil
import sys
from typing import TYPE_CHECKING, Any

import typer

from ..engine.chance import read_seed
from ..engine.game import Game, Rules, options_of
from ..games.catalogue import GAMES, typical_length
from ..games.skill import takes_skill
from ..language import Language
from . import shared
from .shared import LANGUAGE

if TYPE_CHECKING:
    from ..language.pages import Page


def games(as_json: shared.AsJson = False) -> None:
    """List the games."""
    lang = LANGUAGE.get()
    entries = [_entry(lang, game) for game in GAMES.values()]
    for reason in GAMES.refused.values():
        print(lang.error(reason), file=sys.stderr)
    if as_json:
        shared.print_json({"games": entries})
        return
    t = lang.t
    rows = [["", t("Game"), t("Players"), t("Choices"), t("Rounds")]]
    for entry in entries:
        fewest, most = entry["players"]
        choices = t("Skill") if entry["skill"] else t("Luck")
        rows.append([
            entry["id"],
            entry["title"],
            f"{fewest}–{most}" if most > fewest else str(fewest),
            choices if entry["has_choices"] else "–",
            lang.number(entry["rounds"]["median"]) if entry["rounds"] else "",
        ])  # fmt: skip
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for number, (*words, rounds) in enumerate(rows):
        line = "  ".join([*map(str.ljust, words, widths), rounds.rjust(widths[-1])])
        _print(line, bold=number == 0)
    print()
    print(t("'war rules GAME' explains a game, and 'war play GAME' starts it."))


def rules(
    game: shared.GameName = None,
    settings: shared.Settings = None,
    rules_path: shared.RulesPath = None,
    seed: shared.Seed = None,
    as_json: shared.AsJson = False,
) -> None:
    """Explain a game's rules, house rules included."""
    from ..language.options import option_label
    from ..language.pages import Section, rules_page
    from ..session.endless import ending_in_words, quick_share

    lang = LANGUAGE.get()
    chosen, name = shared.chosen_rules(game, settings, rules_path)
    read_seed(seed)  # it changes nothing, but every command that takes a game takes a seed
    page, (endless, games) = rules_page(lang, chosen), quick_share(chosen)
    if as_json:
        facts = {"game": chosen.game.id, "name": name, "options": dict(chosen.options)}
        changed = {"house_rules": chosen.house_rules, "endless": endless.value}
        shared.print_json(facts | changed | page.to_dict())
        return
    options = [
        f"{option.name}={_as_typed(chosen.options[option.name])}  "
        f"{option_label(lang, chosen.game, option.name)} ({option.values_text()})"
        for option in options_of(chosen.game)
    ]
    ending = ending_in_words(lang, chosen, endless, games)
    page.sections.append(Section(lang.t("Does it end?"), "points", [ending]))
    page.sections.append(Section(lang.t("Options for --set"), "points", options))
    print_page(page.named(name))


def print_page(page: "Page") -> None:
    from ..terminal.rules_text import page_lines

    for line, is_heading in page_lines(page, min(100, shutil.get_terminal_size().columns - 1)):
        _print(line, bold=is_heading)


def _as_typed(value: object) -> str:
    return shlex.quote(value) if isinstance(value, str) else str(value).lower()


def _entry(lang: Language, game: type[Game]) -> dict[str, Any]:
    from ..language.pages import origin, summary, title

    counts = [option.numbers for option in game.options if option.name == "players"]
    players = counts[0] if counts else [len(Rules.of(game).chairs)]
    length = typical_length(game)
    return {
        "id": game.id,
        "title": title(lang, game),
        "summary": summary(lang, game),
        "other_names": list(game.other_names),
        "origin": origin(lang, game),
        "players": [players[0], players[-1]],
        "has_choices": game.has_choices,
        "skill": takes_skill(game) is not False,
        "rounds": length and length._asdict(),
    }


def _print(line: str, bold: bool) -> None:
    if bold and sys.stdout and sys.stdout.isatty():
        typer.secho(line, bold=True)
    else:
        print(line)
