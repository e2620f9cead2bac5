"""What a game must say about itself. Each game's words are one `GameText`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from warcards.language.languages import Counted, Language, later

if TYPE_CHECKING:
    from warcards.language.narrator import Narrator

Options = Mapping[str, Any]
Facts = Mapping[str, Any]

# A text whose {facts} the narrator puts into words; the same with the fact `count` as its {n}; or a
# function, where it takes more.
Words = str | Counted | Callable[["Narrator", Facts], str]


class Origin(StrEnum):
    """A country is given only where the game has a name of its own in that country's language."""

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
    """The parts of a rules page, translated. `more` holds further sections, by heading."""

    setup: list[str]
    play: list[str]
    more: dict[str, list[str]] = field(default_factory=dict)
    end: list[str]
    example: list[str]
    rulings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class GameText:
    """The tables hold only what the game adds to those of `common_words`, or words otherwise."""

    title: str
    summary: str
    origin: Origin
    rules: Callable[[Language, Options], RulesText]
    notes: Mapping[str, Words] = field(
        default_factory=dict
    )  # by kind; "lay" is for cards laid face up
    headlines: Mapping[str, Words] = field(default_factory=dict)  # by kind of note
    prompts: Mapping[str, Words] = field(default_factory=dict)  # by topic
    choices: Mapping[str, Words] = field(default_factory=dict)  # by name
    labels: Mapping[str, str] = field(default_factory=dict)  # of zones and counters
