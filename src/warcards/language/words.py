"""What a game says about itself: one `Words`, which its class carries."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from warcards.engine.game import Game
from warcards.language.languages import Language, later
from warcards.language.speaker import Phrase

Options = Mapping[str, Any]


class Origin(StrEnum):
    """A country is given only where the game has a name of its own in that country's language."""

    OWN = later("Home-made")  # a game that names no origin
    WORLD = later("Many countries")
    CLASSROOM = later("Classrooms")
    MODERN = later("Modern games")
    CROATIA = later("Croatia")
    GERMANY = later("Germany")
    ROMANIA = later("Romania")
    RUSSIA = later("Russia")
    SERBIA = later("Serbia")
    SERBIA_AND_CROATIA = later("Serbia and Croatia")


@dataclass(frozen=True, kw_only=True)
class RulesText:
    """The parts of a rules page, translated. `more` holds further sections, by heading.

    >>> RulesText(setup=["Deal."], play=["Turn up a card."], end=["Count."], example=[]).rulings
    []
    """

    setup: list[str]
    play: list[str]
    more: dict[str, list[str]] = field(default_factory=dict)
    end: list[str]
    example: list[str]
    rulings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class OptionWords:
    """What a form shows for an option: its label, a line of help, and names for its values.

    >>> OptionWords("Lives", values={0: "None"}).values[0]
    'None'
    """

    label: str
    help: str = ""
    values: Mapping[object, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Words:
    """All that people read of a game, in English. A text marked with `later` can be translated.

    `rules` is a text, or a function that writes the page for the options in force. The tables hold
    only what the game adds to the common words, or words otherwise.

    >>> Words("Tribute", notes={"locked-up": "{seat} loses {card}."}).title
    'Tribute'
    """

    title: str
    summary: str = ""
    origin: str = Origin.OWN
    rules: Callable[[Language, Options], RulesText] | str = ""
    notes: Mapping[str, Phrase] = field(default_factory=dict)  # "lay" is for cards laid face up
    headlines: Mapping[str, Phrase] = field(default_factory=dict)  # by kind of note
    prompts: Mapping[str, Phrase] = field(default_factory=dict)  # by topic
    choices: Mapping[str, Phrase] = field(default_factory=dict)  # by name
    labels: Mapping[str, str] = field(default_factory=dict)  # of zones and counters
    options: Mapping[str, OptionWords] = field(default_factory=dict)
    translations: Path | None = None  # a folder with cs.po and its like
    tips: Mapping[str, str] = field(default_factory=dict)  # by topic: what to choose, and why
    lists: Mapping[str, str] = field(default_factory=dict)  # by name: a button for those choices
    ranking: str = ""  # what decides besides the ranks, in one line for the table
    derived: bool = False  # made from a class's name and docstring, as it has no words of its own


def words_of(game: type[Game]) -> Words:
    return getattr(game, "words", None) or Words(game.id)
