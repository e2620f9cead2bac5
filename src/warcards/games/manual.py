"""Writes docs/games.md from the same text that the app and `war rules` show."""

from warcards.engine.game import Game, Rules, options_of
from warcards.games.catalogue import GAMES
from warcards.games.flip.rules import Flip
from warcards.language.languages import ENGLISH
from warcards.language.options import option_help, option_label
from warcards.language.pages import Section, origin, rules_page, summary, title

_INTRODUCTION = """\
# The games

<!-- Written by scripts/texts from the words.py of each game. Make changes there. -->

These are the rules of each game as it comes. `war rules GAME` prints the same page with your house
rules written in, in [any of four languages](languages.md). The [rulebook](rulebook.md) has the
exact orders and tie-breaks.

```sh
war rules razboi
war rules classic --set hostages=3 --set jokers=2 --lang cs
```

A country is given where the game has a name of its own in that country's language. "Rounds" is the
median length of 2,000 games between `sensible` bots, from `scripts/measure-lengths`.
"""


def games_manual() -> str:
    blocks = [_INTRODUCTION.rstrip(), _table()]
    for game in GAMES.values():
        blocks += _page(game)
    return "\n\n".join([*blocks, "## Options", _options()]) + "\n"


def _table() -> str:
    rows = ["| Game | Id | Origin | Players | Rounds | In a line |", "|---|---|---|---|---|---|"]
    for name, game in GAMES.items():
        length = game.typical_length
        cells = [
            f"[{title(ENGLISH, game)}](#{name})",
            f"`{name}`",
            origin(ENGLISH, game),
            _players(game),
            f"{length.median:,}" if length else "",
            summary(ENGLISH, game),
        ]
        rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows)


def _players(game: type[Game]) -> str:
    counts = next((option.numbers for option in game.options if option.name == "players"), ())
    return f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(len(Rules.of(game).chairs))


def _page(game: type[Game]) -> list[str]:
    page = rules_page(ENGLISH, Rules.of(game))
    about = f"**{page.title}.** {page.summary}"
    if others := [name for name in game.other_names if name.lower() != page.title.lower()]:
        about += f" Also called: {'; '.join(others)}."
    names = ", ".join(f"`{option.name}`" for option in options_of(game))
    options = "all those of the flip games" if issubclass(game, Flip) else names
    return [
        f"## {game.id}",
        about,
        *map(_section, page.sections),
        f"[Options](#options): {options}.",
    ]


def _section(section: Section) -> str:
    if section.style == "paragraphs":
        return f"**{section.heading}.** " + "\n\n".join(section.lines)
    marks = [f"{n + 1}." if section.style == "steps" else "-" for n in range(len(section.lines))]
    lines = [f"{mark} {line}" for mark, line in zip(marks, section.lines, strict=True)]
    return "\n".join([f"**{section.heading}**", "", *lines])


def _options() -> str:
    flip = {option.name: option for option in options_of(Flip)}
    others = {option.name: option for game in GAMES.values() for option in game.options}
    rows = ["| Option | Meaning | Values | Flip games |", "|---|---|---|---|"]
    for name, option in {**flip, **others, **flip}.items():
        game = next(game for game in GAMES.values() if option in options_of(game))
        meaning = f"**{option_label(ENGLISH, game, name)}.** {option_help(ENGLISH, game, name)}"
        rows.append(
            f"| `{name}` | {meaning} | {option.values_text()} | {'yes' if name in flip else 'no'} |"
        )
    count = sum(issubclass(game, Flip) for game in GAMES.values())
    return "\n".join(
        [
            f"The flip games are the first {count} above. Other games may take fewer values.",
            "",
            *rows,
        ]
    )
