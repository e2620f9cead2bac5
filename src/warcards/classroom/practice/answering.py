"""A practice under way: its questions, and the answers to them."""

import time
from typing import Annotated

from pydantic import Field

from ...host.requests import Json, Request, Routes
from ...host.storage.database import Row, Statement
from ...language import Language
from ...language.cards import card_name
from ..access import alone_with, own_practice
from ..days import Dated
from ..facts.dealing import Learner
from ..facts.practice import Practice
from ..facts.topics import SIGNS
from ..lessons.offer import topic_title
from ..roster.names import names_at_table
from ..school import School
from ..storage.answers import StoredAnswer
from .learners import learner_while_alone, place_described, places_of
from .rounds import is_outdated, read_practice

routes = Routes()
_LONGEST_MS = 3_600_000


class Answer(Dated):
    at: int
    answer: int | str
    ms: Annotated[float, Field(ge=0)] | None = None  # the page's own timing, without the network


@routes("GET /practice/{id}", who="child")
async def one_practice(site: School, request: Request, id: str) -> Json:
    return shown(site, request, id)


@routes("POST /practice/{id}", who="child")
async def answer(site: School, request: Request, id: str) -> Json:
    form, children = request.form(Answer), site.store.children.in_practice(id)
    async with alone_with(id, *(child["id"] for child in children.values())):
        row = own_practice(site, request, id)
        practice, feedback = read_practice(row), None
        if form.at == practice.at and not practice.finished:
            feedback = await _take(site, row, practice, form)
        return shown(site, request, id, practice) | {"feedback": feedback}


def shown(site: School, request: Request, id: str, practice: Practice | None = None) -> Json:
    """A practice as the protocol has it. A caller that has read it already can pass it in."""
    row, children = own_practice(site, request, id), site.store.children.in_practice(id)
    practice, place = practice or read_practice(row), None
    game = practice.lesson.game
    if practice.lesson.path and children:
        place = place_described(game, places_of(site, children[0], [game])[game])
    return {
        "id": id,
        "class": row["class"],
        "title": topic_title(request.lang, game),
        "lesson": practice.lesson.model_dump(mode="json"),
        "outdated": is_outdated(site, row, practice, [*children.values()]),
        "updated": row["updated"],
        "done": practice.done,
        "share": practice.share,
        "place": place,
        "question": None if practice.finished else _question(request.lang, practice),
        "players": [
            {
                "id": children[seat]["id"] if seat in children else None,
                "name": names_at_table(children).get(seat, ""),
                **practice.score(seat),
                "facts": practice.facts(seat),
            }
            for seat in range(practice.seats)
        ],
        "won": practice.cards_won(),
    }


async def _take(site: School, row: Row, practice: Practice, form: Answer) -> Json:
    """Mark an answer, and store it together with all that it changes."""
    answers, lesson = site.store.answers, practice.lesson
    battle, done = practice.battle, practice.done
    children = site.store.children.in_practice(row["id"])
    learners = [
        await learner_while_alone(site, children[seat], lesson.game)
        if seat in children
        else Learner()
        for seat in range(practice.seats)
    ]
    now, took = time.time(), form.ms
    if took is None and practice.asked_at is not None:
        took = max(1000 * (now - practice.asked_at), 0)
    ms = None if took is None else round(min(took, _LONGEST_MS))
    marked = practice.answer(form.answer, ms, learners, form.today)
    practice.asked_at = now

    changes: list[Statement] = []
    if child := children.get(marked.seat):
        id, game, learner = child["id"], lesson.game, learners[marked.seat]
        where = id, now, row["id"], form.at, form.utc_offset, game
        changes += answers.keeping(StoredAnswer._make((*where, *marked[1:], ms)))
        if marked.is_try:
            changes.append(answers.summing_up(id, game, learner.mastery.model_dump_json()))
            if lesson.path:
                changes.append(answers.placing(id, game, learner.place.model_dump_json()))
    stored = practice.model_dump_json()
    await site.store.practices.save(row, stored, marked.seat, practice.finished, *changes)
    over = practice.done > done
    return {
        "right": marked.right,
        "winner": battle.winner if over else None,
        "taken": battle.taken if over else 0,
    }


def _question(lang: Language, practice: Practice) -> Json:
    battle, topic = practice.battle, practice.lesson.topic

    def side(seat: int) -> Json:
        hand = battle.hands[seat]
        solved = practice.stage == "winner" or seat < practice.seat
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
        "at": practice.at,
        "stage": practice.stage,
        "seat": practice.seat,
        "operation": topic.operation,
        "sign": SIGNS[topic.operation],
        "negative": topic.red_is_negative,
        "war": battle.war,
        "new_deal": battle.new_deal,
        "held": battle.held,
        "mine": side(0),
        "theirs": side(1),
        "hint": practice.needs_hint,
        "taught": topic.result(battle.hands[0].numbers) if practice.is_taught else None,
    }
