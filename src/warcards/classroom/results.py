"""The mastery of a class or of one child, for the page and as spreadsheets."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..host.downloads import spreadsheet
from ..host.errors import GoneError
from ..host.requests import Json, Reply, Request, Routes
from ..host.storage.database import Row
from ..language import Language, later
from .access import in_care, taught
from .facts.lesson import Lesson
from .facts.mastery import Mastery, Record
from .facts.topics import TOPICS
from .offer import topic_title
from .overview import Grid, weeks_of
from .plans import find_plan, lesson_in
from .practice import question_cell
from .school import School
from .storage.children import StoredAnswer
from .summaries import give_way, local_time, mastery_of, rule_in

routes = Routes()
_STATES = {
    "new": later("Not met"),
    "learning": later("Learning"),
    "right": later("Right"),
    "fluent": later("Fluent"),
}
_WINNERS = {"mine": later("the first"), "theirs": later("the second"), "tie": later("a tie")}
Rows = list[Sequence[object]]


class Subject(NamedTuple):
    """Whose results are asked for, and in which game."""

    children: list[Row]
    games: list[str]  # that any of them has tried, the latest first
    game: str


@routes("GET /classes/{code}/mastery", needs="classes")
async def class_mastery(site: School, request: Request, code: str) -> Json:
    row = taught(site, request, code)
    overview = await _overview(site, request.lang, _class(site, request, row))
    return overview | {"fluency": rule_in(row["fluency"]).model_dump()}


@routes("GET /children/{id}/mastery")
async def child_mastery(site: School, request: Request, id: str) -> Json:
    child = in_care(site, request, id)
    overview = await _overview(site, request.lang, _subject(site, request, [child]))
    return overview | {"fluency": rule_in(child["rule"]).model_dump(), "class": child["class"]}


@routes("GET /classes/{code}/csv/{sheet}", needs="classes")
async def class_sheet(site: School, request: Request, code: str, sheet: str) -> Reply:
    return await _sheet(
        site, request.lang, _class(site, request, taught(site, request, code)), sheet
    )


@routes("GET /children/{id}/csv/{sheet}")
async def child_sheet(site: School, request: Request, id: str, sheet: str) -> Reply:
    subject = _subject(site, request, [in_care(site, request, id)])
    return await _sheet(site, request.lang, subject, sheet)


def _class(site: School, request: Request, row: Row) -> Subject:
    usual = lesson_in(find_plan(site, row["code"], None)).game
    return _subject(site, request, site.store.children.of_class(row["code"]), usual)


def _subject(
    site: School, request: Request, children: list[Row], usual: str = "addition"
) -> Subject:
    tried = [pair for child in children for pair in site.store.children.games(child["id"]).items()]
    latest_first = sorted(tried, key=lambda pair: pair[1], reverse=True)
    games = [*dict.fromkeys(game for game, _ in latest_first if game in TOPICS)] or [usual]
    game = Lesson(game=request.parameters.get("game") or games[0]).checked().game
    return Subject(children, games if game in games else [*games, game], game)


async def _masteries(site: School, subject: Subject) -> list[Mastery]:
    found = []
    for child in subject.children:
        found.append(await mastery_of(site, child, subject.game))
        await give_way()
    return found


async def _overview(site: School, lang: Language, subject: Subject) -> Json:
    masteries = await _masteries(site, subject)
    grid, children = Grid(TOPICS[subject.game], masteries), []
    for child, mastery in zip(subject.children, masteries, strict=True):
        who = {"id": child["id"], "name": child["name"], "fluency": mastery.rule.model_dump()}
        children.append(who | grid.child(mastery))
        await give_way()
    return {
        "game": subject.game,
        "games": [{"id": game, "title": topic_title(lang, game)} for game in subject.games],
        **grid.described(),
        "children": children,
        "weeks": weeks_of(masteries),
    }


async def _sheet(site: School, lang: Language, subject: Subject, sheet: str) -> Reply:
    """It is written a little at a time, since a year of a class is 700,000 rows."""
    parts: list[bytes] = []

    async def write(rows: Iterable[Sequence[object]]) -> None:
        part = spreadsheet(lang, rows, "").body
        parts.append(part.removeprefix("\ufeff".encode()) if parts else part)
        await give_way(0.005)  # longer than a part takes, so that play keeps most of the time

    name, game = lang.t("Name"), lang.t("Game")
    if sheet == "answers":
        await write([[name, game, *_answer_headings(lang)]])
        titles = {id: topic_title(lang, id) for id in TOPICS}
        for child in subject.children:
            for page in site.store.children.answers(child["id"]):
                await write([child["name"], titles.get(a.game), *_answer(lang, a)] for a in page)
    elif sheet in ("facts", "weeks"):
        masteries = await _masteries(site, subject)
        grid, title = Grid(TOPICS[subject.game], masteries), topic_title(lang, subject.game)
        await write([[name, game, *(_fact_headings if sheet == "facts" else _week_headings)(lang)]])
        for child, mastery in zip(subject.children, masteries, strict=True):
            rows = _facts(lang, grid, mastery) if sheet == "facts" else _weeks(mastery)
            await write([child["name"], title, *row] for row in rows)
    else:
        raise GoneError("There is nothing at this address. Check the link.")
    return Reply(b"".join(parts), "text/csv", f"{sheet}.csv")


def _answer_headings(lang: Language) -> list[str]:
    return [
        lang.t("Date and time"),
        lang.t("Question"),
        lang.t("Answer"),
        lang.t("Right"),
        lang.t("First try"),
        lang.t("Milliseconds"),
    ]


def _answer(lang: Language, answer: StoredAnswer) -> list[object]:
    when = f"{local_time(answer.at, answer.utc_offset):%Y-%m-%d %H:%M:%S}"
    question: str = question_cell(answer.question)
    given: object = answer.given
    if answer.stage == "winner":
        question = lang.t("Who wins: {hands}", hands=answer.question)
        given = lang.t(_WINNERS[answer.given]) if answer.given in _WINNERS else ""
    elif answer.given.removeprefix("-").isdecimal():
        given = int(answer.given)
    return [when, question, given, answer.is_right, answer.is_try, answer.ms]


def _fact_headings(lang: Language) -> list[str]:
    return [
        lang.t("Fact"),
        lang.t("Right answer"),
        lang.t("How well it is known"),
        lang.t("Times asked"),
        lang.t("Times missed"),
        lang.t("Last asked"),
    ]


def _facts(lang: Language, grid: Grid, mastery: Mastery) -> Rows:
    rows: Rows = []
    for fact, key in zip(grid.facts, grid.keys, strict=True):
        record = mastery.facts.get(key, Record())
        asked = question_cell(grid.topic.written(fact)), grid.topic.result(fact)
        state, last = lang.t(_STATES[record.state(mastery.rule)]), record.day.isoformat()
        rows.append([*asked, state, record.asked, record.missed, last if record.asked else ""])
    return rows


def _week_headings(lang: Language) -> list[str]:
    return [
        lang.t("Week of"),
        lang.t("Questions"),
        lang.t("Right at the first try"),
        lang.t("Right and in time"),
        lang.t("Fluent facts"),
    ]


def _weeks(mastery: Mastery) -> Rows:
    return [
        [monday.isoformat(), week.asked, week.right, week.quick, week.fluent]
        for monday, week in sorted(mastery.weeks.items())
    ]
