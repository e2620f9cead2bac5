"""A practice under way: its questions, its answers and its results."""

import time
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, ValidationError

from ..host.downloads import spreadsheet
from ..host.errors import GoneError
from ..host.requests import Json, Reply, Request, Routes
from ..host.storage.database import Row, Statement
from ..language import Language
from ..language.cards import card_name
from .access import alone_with
from .facts.mastery import Mastery
from .facts.progress import Progress
from .facts.topics import SIGNS
from .offer import topic_title
from .school import School
from .storage.children import StoredAnswer
from .summaries import Dated, held_mastery

routes = Routes()
_LONGEST_MS = 3_600_000


class Attempt(Dated):
    at: int
    answer: int | str
    ms: Annotated[float, Field(ge=0)] | None = None  # the page's own timing, without the network


@routes("GET /practice/{id}")
async def practice(site: School, request: Request, id: str) -> Json:
    return shown(site, request, id)


@routes("POST /practice/{id}")
async def attempt(site: School, request: Request, id: str) -> Json:
    visitor, form = request.visitor, request.form(Attempt)
    children = site.store.children.in_practice(id)
    async with alone_with(id, *(child["id"] for child in children.values())):
        row = own_practice(site, id, visitor)
        progress, feedback = read_progress(row), None
        if form.at == progress.at and not progress.finished:
            feedback = await _answer(site, row, progress, form)
    return _described(request.lang, row, progress, children) | {"feedback": feedback}


@routes("GET /practice/{id}/csv")
async def practice_csv(site: School, request: Request, id: str) -> Reply:
    lang, whole = request.lang, shown(site, request, id)
    players = whole["players"]
    named = len(players) > 1
    rows: list[Sequence[object]] = [[lang.t("Name")] * named + fact_headings(lang)]
    rows += [[one["name"]] * named + fact_cells(fact) for one in players for fact in one["facts"]]
    return spreadsheet(lang, rows, f"{whole['lesson']['game']}.csv")


def shown(site: School, request: Request, id: str) -> Json:
    row = own_practice(site, id, request.visitor)
    return _described(request.lang, row, read_progress(row), site.store.children.in_practice(id))


def read_progress(row: Row) -> Progress:
    try:
        return Progress.model_validate_json(row["progress"])
    except ValidationError as error:
        raise GoneError("This game is damaged and cannot be opened. Start a new one.") from error


def fact_headings(lang: Language) -> list[str]:
    return [
        lang.t("Question"),
        lang.t("Right answer"),
        lang.t("Times asked"),
        lang.t("Times missed"),
        lang.t("Wrong answers"),
        lang.t("Times the wrong winner was named"),
    ]


def fact_cells(fact: Json) -> list[object]:
    wrong = " | ".join(map(str, fact["wrong"]))  # a spreadsheet may take "5, 6" for a date
    counts = fact["result"], fact["asked"], fact["missed"]
    return [question_cell(fact["text"]), *counts, wrong, fact["wrong_winner"]]


def question_cell(text: str) -> str:
    """Without its equals sign, a spreadsheet may take "7 − 3" or "3/4" for a date."""
    return f"{text} ="


async def _answer(site: School, row: Row, progress: Progress, form: Attempt) -> Json:
    """Mark it, and store it together with all that it changes."""
    store, game, battle, done = site.store, progress.lesson.game, progress.battle, progress.done
    children = store.children.in_practice(row["id"])
    masteries = [
        await held_mastery(site, children[seat], game) if seat in children else Mastery()
        for seat in range(progress.seats)
    ]
    now, marked = time.time(), progress.answer(form.answer)
    took = form.ms
    if took is None and progress.asked is not None:
        took = max(1000 * (now - progress.asked), 0)
    ms = None if took is None else round(min(took, _LONGEST_MS))

    changes: list[Statement] = []
    if child := children.get(marked.seat):
        where = child["id"], now, row["id"], form.at, form.utc_offset, game
        changes += store.children.keeping(StoredAnswer._make((*where, *marked[1:], ms)))
        if marked.is_try:
            mastery = masteries[marked.seat]
            mastery.add(marked.fact, marked.right, ms, form.today)
            changes.append(store.children.summing_up(child["id"], game, mastery.model_dump_json()))
    if (over := progress.done > done) and not progress.finished:
        progress.ask(masteries, form.today)
    progress.asked = now
    await store.classes.save(row["id"], row["class"], progress.model_dump_json(), *changes)
    return {
        "right": marked.right,
        "winner": battle.winner if over else None,
        "taken": battle.taken if over else 0,
    }


def own_practice(site: School, id: str, visitor: str) -> Row:
    if row := site.store.classes.practice(id, visitor):
        return row
    raise GoneError("This practice is no longer here. Start a new one.")


def _described(lang: Language, row: Row, progress: Progress, children: dict[int, Row]) -> Json:
    players: list[Json] = [
        {
            "id": children[seat]["id"] if seat in children else None,
            "name": children[seat]["name"] if seat in children else "",
            **progress.score(seat),
            "facts": progress.facts(seat),
        }
        for seat in range(progress.seats)
    ]
    return {
        "id": row["id"],
        "name": row["name"] or players[0]["name"],
        "class": row["class"],
        "title": topic_title(lang, progress.lesson.game),
        "lesson": progress.lesson.described(),
        "done": progress.done,
        "first_try": players[0]["first_try"],
        "question": None if progress.finished else _question(lang, progress),
        "facts": players[0]["facts"],
        "players": players,
        "won": progress.cards_won(),
    }


def _question(lang: Language, progress: Progress) -> Json:
    battle, topic = progress.battle, progress.lesson.topic

    def side(seat: int) -> Json:
        hand = battle.hands[seat]
        solved = progress.stage == "winner" or seat < progress.seat
        cards: list[str | None] = [*hand.cards]
        if topic.laid_out(hand.numbers) != hand.numbers:
            cards.reverse()
        if topic.operation == "quotient" and not solved:
            cards[1] = None
        return {
            "cards": cards,
            "names": [card_name(lang, c) if c else lang.t("face-down card") for c in cards],
            "numbers": topic.operands(hand.numbers),
            "text": topic.written(hand.numbers),
            "total": topic.result(hand.numbers) if solved else None,
        }

    return {
        "at": progress.at,
        "stage": progress.stage,
        "seat": progress.seat,
        "operation": topic.operation,
        "sign": SIGNS[topic.operation],
        "negative": topic.red_is_negative,
        "war": battle.war,
        "new_deal": battle.new_deal,
        "held": battle.held,
        "mine": side(0),
        "theirs": side(1),
        "hint": progress.needs_hint,
    }
