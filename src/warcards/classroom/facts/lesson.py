"""A lesson: what is practised, and how much of it."""

from collections import Counter
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from ...engine.errors import WarError
from ...games.catalogue import find_game
from .steps import PATHS
from .topics import TOPICS, Numbers, Topic

USUAL_QUESTIONS, MOST_QUESTIONS = 20, 200


class Lesson(BaseModel):
    """With a `path`, the child's place on it decides what is asked, and not the other fields."""

    model_config = ConfigDict(strict=True, frozen=True)

    game: str = ""
    largest: Literal[5, 10, 12, 20] | None = 10
    questions: Annotated[int, Field(ge=1, le=MOST_QUESTIONS)] = USUAL_QUESTIONS
    adaptive: bool = False
    tables: Annotated[tuple[int, ...], Field(strict=False, max_length=20)] = ()
    path: Annotated[tuple[str, ...], Field(strict=False, max_length=len(PATHS))] = ()  # its games

    @property
    def topic(self) -> Topic:
        return TOPICS[self.game]

    @property
    def numbers(self) -> list[int]:
        """What the cards of its deck count."""
        return self.topic.numbers_up_to(self.largest)

    def checked(self) -> "Lesson":
        """Just the lesson, of a form that may hold more."""
        if self.path:
            if set(self.path) - PATHS.keys():
                raise WarError("The path is for these games: {games}.", games=", ".join(PATHS))
            games = tuple(game for game in PATHS if game in self.path)
            return Lesson(game=games[0], questions=MOST_QUESTIONS, path=games)
        lesson = Lesson(
            game=_topic_id(self.game),
            largest=self.largest,
            questions=self.questions,
            adaptive=self.adaptive,
            tables=tuple(sorted(set(self.tables))),
        )
        if self.largest not in lesson.topic.largest:
            offered = ", ".join(map(str, lesson.topic.largest))
            raise WarError("In this game the largest card is one of: {cards}.", cards=offered)
        for table in self.tables:
            if table < 1 or table not in lesson.numbers:
                raise WarError("These cards have no {n}. Choose other numbers or cards.", n=table)
        return lesson

    def facts(self) -> Counter[Numbers]:
        """Those that it can ask, each with how likely a shuffle makes it. Do not change them."""
        return _facts(self)

    def largest_result(self) -> int | None:
        best = max(self.facts(), key=self.topic.worth)
        return self.topic.result(best)


@lru_cache(maxsize=128)
def _facts(lesson: Lesson) -> Counter[Numbers]:
    topic, tables = lesson.topic, set(lesson.tables)
    facts = topic.facts(lesson.numbers).items()
    return Counter({fact: n for fact, n in facts if not tables or topic.tables(fact) & tables})


def _topic_id(typed: str) -> str:
    """The catalogue knows other names for its games."""
    if (game := typed) in TOPICS or (typed and (game := find_game(typed).id) in TOPICS):
        return game
    raise WarError("Practice is for these games: {games}.", games=", ".join(TOPICS))
