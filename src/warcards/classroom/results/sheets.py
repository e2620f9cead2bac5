"""Results as spreadsheets, each both as .csv and as .xlsx."""

from collections.abc import Sequence
from functools import partial

from ...host.errors import GoneError
from ...host.requests import Json, Reply, Request, Routes
from ...host.storage.database import Row
from ...language import Language, later
from ..access import in_care, taught
from ..days import local_time
from ..facts.grid import Grid
from ..facts.mastery import Mastery
from ..facts.steps import PATHS
from ..facts.topics import TOPICS
from ..lessons.offer import topic_title
from ..lessons.plans import read_lesson
from ..practice.answering import shown
from ..practice.learners import give_way
from ..school import School
from ..storage.answers import StoredAnswer
from .files import MEDIA_TYPES, Sheet, file_of
from .mastery import Subject, grid_of, of_class, subject_of
from .paths import standing
from .progress import asked_for, rounds_of_class
from .workbook import Rows

routes = Routes()
_STATES = {
    "new": later("Not met"),
    "learning": later("Learning"),
    "right": later("Right"),
    "fluent": later("Fluent"),
}
_WINNERS = {"mine": later("the first"), "theirs": later("the second"), "tie": later("a tie")}


async def practice_sheet(kind: str, site: School, request: Request, id: str) -> Reply:
    lang, practice = request.lang, shown(site, request, id)
    named = len(practice["players"]) > 1

    async def sheet() -> Sheet:
        yield [[lang.t("Name")] * named + _question_headings(lang)]
        for one in practice["players"]:
            yield [[one["name"]] * named + _question(fact) for fact in one["facts"]]

    return await file_of(kind, lang, sheet(), practice["lesson"]["game"])


async def lesson_sheet(kind: str, site: School, request: Request, code: str) -> Reply:
    code, lang = taught(site, request, code)["code"], request.lang
    plan, task = asked_for(site, request, code)
    children, path = await rounds_of_class(site, plan, task), read_lesson(task.asked).path
    sheet = _places(site, lang, children, path) if path else _rounds(lang, children)
    return await file_of(kind, lang, sheet, f"class-{code}")


async def class_sheet(kind: str, site: School, request: Request, code: str, sheet: str) -> Reply:
    subject = of_class(site, request, taught(site, request, code)["code"])
    return await file_of(kind, request.lang, _named(site, request.lang, subject, sheet), sheet)


async def child_sheet(kind: str, site: School, request: Request, id: str, sheet: str) -> Reply:
    subject = subject_of(site, request, [in_care(site, request, id)])
    return await file_of(kind, request.lang, _named(site, request.lang, subject, sheet), sheet)


_for_teachers = partial(routes, needs="classes", who="owner")
for _kind in MEDIA_TYPES:
    routes(f"GET /practice/{{id}}/{_kind}", who="child")(partial(practice_sheet, _kind))
    routes(f"GET /children/{{id}}/{_kind}/{{sheet}}", who="owner")(partial(child_sheet, _kind))
    _for_teachers(f"GET /classes/{{code}}/{_kind}")(partial(lesson_sheet, _kind))
    _for_teachers(f"GET /classes/{{code}}/{_kind}/{{sheet}}")(partial(class_sheet, _kind))


async def _rounds(lang: Language, children: Sequence[tuple[Row, Json]]) -> Sheet:
    questions = _question_headings(lang)
    score = lang.t("Questions done"), lang.t("Right at the first try")
    yield [[lang.t("Name"), *score, *questions, lang.t("Surname")]]
    for child, round in children:
        asked = [*map(_question, round["facts"])] or [[""] * len(questions)]
        who = child["name"], round["done"], round["first_try"]
        yield [[*who, *one, child["surname"]] for one in asked]


async def _places(
    site: School, lang: Language, children: Sequence[tuple[Row, Json]], path: Sequence[str]
) -> Sheet:
    step = lang.t("Steps done"), lang.t("Working on"), lang.t("Stuck on")
    yield [[lang.t("Name"), lang.t("Game"), *step, lang.t("Surname")]]
    for child, _ in children:
        if place := await standing(site, child, path):
            game, done = place["game"], place["step"]
            working_on = "".join(lang.t(one.title, n=one.n) for one in PATHS[game][done : done + 1])
            stuck_on = " | ".join(_question_cell(fact["text"]) for fact in place["stuck_on"])
            step_cells = done, "" if place["placing"] else working_on, stuck_on
            yield [[child["name"], topic_title(lang, game), *step_cells, child["surname"]]]


async def _named(site: School, lang: Language, subject: Subject, sheet: str) -> Sheet:
    """The sheet "answers", of every game, or "facts" or "weeks", of the subject's game."""
    headings = {"answers": _answer_headings, "facts": _fact_headings, "weeks": _week_headings}
    if sheet not in headings:
        raise GoneError("There is nothing at this address. Check the link.")
    yield [[lang.t("Name"), lang.t("Game"), *headings[sheet](lang), lang.t("Surname")]]
    titles = {game: topic_title(lang, game) for game in TOPICS}
    if sheet == "answers":
        for child in subject.children:
            name, surname = child["name"], child["surname"]
            for page in site.store.answers.of_child(child["id"]):
                yield [[name, titles.get(a.game), *_answer(lang, a), surname] for a in page]
                await give_way(0.005)  # so that play keeps most of the time
        return
    grid, masteries = await grid_of(site, subject)
    for child, mastery in zip(subject.children, masteries, strict=True):
        rows = _facts(lang, grid, mastery) if sheet == "facts" else _weeks(mastery)
        yield [[child["name"], titles[subject.game], *row, child["surname"]] for row in rows]
        await give_way(0.005)


def _question_headings(lang: Language) -> list[str]:
    return [
        lang.t("Question"),
        lang.t("Right answer"),
        lang.t("Times asked"),
        lang.t("Times missed"),
        lang.t("Wrong answers"),
        lang.t("Times the wrong winner was named"),
    ]


def _question(fact: Json) -> list[object]:
    wrong = " | ".join(map(str, fact["wrong"]))  # a spreadsheet may take "5, 6" for a date
    counts = fact["result"], fact["asked"], fact["missed"]
    return [_question_cell(fact["text"]), *counts, wrong, fact["wrong_winner"]]


def _question_cell(text: str) -> str:
    """Without its equals sign, a spreadsheet may take "7 − 3" or "3/4" for a date."""
    return f"{text} ="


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
    when = local_time(answer.at, answer.utc_offset)
    question: str = _question_cell(answer.question)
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
    rows: list[Sequence[object]] = []
    for fact in grid.facts:
        tries = mastery.at(fact)
        asked = _question_cell(grid.topic.written(fact)), grid.topic.result(fact)
        state, last = lang.t(_STATES[tries.state(mastery.rule)]), tries.day
        rows.append([*asked, state, tries.asked, tries.missed, last if tries.asked else ""])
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
        [monday, week.asked, week.right, week.quick, week.fluent]
        for monday, week in sorted(mastery.weeks.items())
    ]
