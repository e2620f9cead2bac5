"""How well a class, or one child, knows the facts of a game."""

from typing import NamedTuple

from ...host.requests import Json, Request, Routes
from ...host.storage.database import Row
from ...language import Language
from ..access import in_care, taught
from ..facts.grid import Grid, weeks_of
from ..facts.lesson import Lesson
from ..facts.mastery import Mastery, rule_in
from ..facts.steps import PATHS
from ..facts.topics import TOPICS
from ..lessons.offer import topic_title
from ..lessons.plans import read_lesson
from ..practice.learners import give_way, mastery_of
from ..school import School
from .paths import standing

routes = Routes()


class Subject(NamedTuple):
    """Whose results are asked for, and in which game."""

    children: list[Row]
    games: list[str]  # that any of them has tried, the latest first
    game: str


@routes("GET /classes/{code}/mastery", needs="classes", who="owner")
async def class_mastery(site: School, request: Request, code: str) -> Json:
    row = taught(site, request, code)
    overview = await _overview(site, request.lang, of_class(site, request, row["code"]))
    return overview | {"fluency": rule_in(row["fluency"]).model_dump()}


@routes("GET /children/{id}/mastery", who="owner")
async def child_mastery(site: School, request: Request, id: str) -> Json:
    child = in_care(site, request, id)
    subject = subject_of(site, request, [child])
    begun = [game for game in site.store.answers.places(id) if game == subject.game]
    return await _overview(site, request.lang, subject) | {
        "fluency": rule_in(child["rule"]).model_dump(),
        "class": child["class"],
        "place": await standing(site, child, begun),
    }


def of_class(site: School, request: Request, code: str) -> Subject:
    """Before anybody has answered, its game is that of the class's latest lesson."""
    lessons = site.store.lessons.of_class(code)
    usual = read_lesson(lessons[-1]["lesson"]).game if lessons else "addition"
    return subject_of(site, request, site.store.children.of_class(code), usual)


def subject_of(
    site: School, request: Request, children: list[Row], usual: str = "addition"
) -> Subject:
    tried = [pair for child in children for pair in site.store.answers.games(child["id"]).items()]
    latest_first = sorted(tried, key=lambda pair: pair[1], reverse=True)
    games = [*dict.fromkeys(game for game, _ in latest_first if game in TOPICS)] or [usual]
    game = Lesson(game=request.parameters.get("game") or games[0]).checked().game
    return Subject(children, games if game in games else [*games, game], game)


async def grid_of(site: School, subject: Subject) -> tuple[Grid, list[Mastery]]:
    """The grid that has room for all its children, and the mastery of each."""
    game, masteries, on_path = subject.game, [], False
    for child in subject.children:
        masteries.append(await mastery_of(site, child, game))
        on_path |= game in site.store.answers.places(child["id"])
        await give_way()
    return Grid(TOPICS[game], masteries, PATHS[game][-1].facts if on_path else ()), masteries


async def _overview(site: School, lang: Language, subject: Subject) -> Json:
    grid, masteries = await grid_of(site, subject)
    children = []
    for child, mastery in zip(subject.children, masteries, strict=True):
        who = {key: child[key] for key in ("id", "name", "surname")}
        children.append(who | {"fluency": mastery.rule.model_dump()} | grid.child(mastery))
        await give_way()
    return {
        "game": subject.game,
        "games": [{"id": game, "title": topic_title(lang, game)} for game in subject.games],
        **grid.described(),
        "children": children,
        "weeks": weeks_of(masteries),
    }
