"""A finished game's review: its graph at once, and its moves a second's worth at a time.

The host keeps nothing between requests. The page sends back the mistakes that were found so far.
"""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from ...coach import learning
from ...coach.course import Course
from ...coach.reviewing import Move, accounts, before_answers, costliest, judged_moves
from ...coach.telling import (
    percent,
    require_over,
    tell_accounts,
    tell_deal,
    tell_move,
    tell_turning_point,
)
from ...engine.record import Record
from ...files.records import read_record_file
from ...games.catalogue import read_record
from ...language import language
from ...session.steps import Steps, Stopwatch
from ..inputs import malformed
from ..limits import MAX_RECORD
from ..requests import Json, Reply, Request, Routes
from ..rooms.match_json import Teller
from ..site import Site
from .replays import pause_or_give_up, short_enough

_SECONDS_OF_MOVES = 1.0

routes = Routes()


class Reader(BaseModel):
    seat: Annotated[int, Field(ge=0)] = 1


class Mistake(BaseModel):
    index: Annotated[int, Field(ge=0)]
    better: int | list[int]
    cost: Annotated[float, Field(gt=0, le=1)]


class Progress(BaseModel):
    record: Any
    next: Annotated[int, Field(ge=0)] = 0
    mistakes: list[Mistake] = []


@routes("POST /review", who="anyone", most_bytes=MAX_RECORD)
async def review(site: Site, request: Request) -> Reply:
    arguments = request.body, request.lang.code, request.query(Reader).seat
    return Reply(await site.jobs.run("request", graph_of, *arguments))


@routes("POST /review/moves", who="anyone", most_bytes=2 * MAX_RECORD)
async def review_moves(site: Site, request: Request) -> Reply:
    return Reply(await site.jobs.run("request", more_moves, request.body, request.lang.code))


def graph_of(file: bytes, lang: str, seat: int) -> Steps[bytes]:
    record = short_enough(read_record_file(file))
    yield from learning(record.rules)  # first, as a slow phone must not run out of time for it
    course = yield from _followed(record)
    teller = Teller.of_result(language(lang), record)
    say, seat = teller.say, seat if seat <= record.rules.players else 0
    told = {0: tell_deal(say, course)}
    told |= {n: tell_turning_point(say, course, n, seat) for n in course.turning_points()}
    has_moves = record.rules.game.has_choices
    return to_json(
        {
            "table": teller.table(course.match, record.name),
            "end": teller.end(course.match),
            "percents": [list(map(percent, chances)) for chances in course.chances],
            "steps": [one.step for one in course.rounds],
            "moments": [{"round": number, **words._asdict()} for number, words in told.items()],
            "has_moves": has_moves,
            "accounts": None if has_moves else tell_accounts(say, accounts(course, [])),
        }
    )


def more_moves(body: bytes, lang: str) -> Steps[bytes]:
    try:
        progress = Progress.model_validate_json(body)
    except ValidationError as error:
        raise malformed(error.errors()) from error
    record = short_enough(read_record(progress.record))
    yield from learning(record.rules)
    mistakes = {one.index: one for one in progress.mistakes if one.index < progress.next}
    next_index = yield from _judge_some(record, progress.next, mistakes)
    moves, told = yield from _tell(record, lang, mistakes)
    reply: Json = {"next": next_index, "mistakes": list(mistakes.values()), "costliest": told}
    if next_index is None:
        course, say = (yield from _followed(record)), Teller.of_result(language(lang), record).say
        reply["accounts"] = tell_accounts(say, accounts(course, moves))
    return to_json(reply)


def _followed(record: Record) -> Steps[Course]:
    course, spent = Course(record), Stopwatch()
    for _ in course.follow():
        yield from pause_or_give_up(spent, course.match.turns + len(course.match.answers))
    require_over(course.match)
    return course


def _judge_some(record: Record, first: int, mistakes: dict[int, Mistake]) -> Steps[int | None]:
    """Add to the mistakes. Returns the index to go on from, or None after the last move."""
    spent, to_first_move = Stopwatch(), None
    for move in judged_moves(record, first):
        yield from pause_or_give_up(spent, first)
        if move is None:
            continue
        if move.better is not None:
            mistakes[move.index] = Mistake(index=move.index, better=move.better, cost=move.cost)
        # In a long game it takes a while to get to the first move, so more are judged at once.
        to_first_move = to_first_move or spent.seconds
        if spent.seconds > _SECONDS_OF_MOVES + min(2 * to_first_move, to_first_move + 5):
            return move.index + 1
    return None


def _tell(
    record: Record, lang: str, mistakes: dict[int, Mistake]
) -> Steps[tuple[Sequence[Move], list[Json]]]:
    """The mistakes as moves, and each seat's costliest in words, with the table that it saw."""
    teller, spent = Teller.of_result(language(lang), record), Stopwatch()
    moves: list[Move] = []
    told: dict[int, Json] = {}
    match = None
    for step, index, match in before_answers(record):
        seat, answer = record.answers[index]
        if (mistake := mistakes.get(index)) and (question := match.question(seat)):
            better, number = question.check(mistake.better), match.game.rounds + 1
            moves.append(
                move := Move(index, seat, number, question.check(answer), better, mistake.cost)
            )
            if move in costliest(moves, seat):
                words = tell_move(teller.say, question, move)._asdict()
                facts = {"index": index, "seat": seat, "round": number, "step": step}
                told[index] = facts | words | {"view": match.view(seat).to_dict()}
        yield from pause_or_give_up(spent, step)
    if match:
        require_over(match)
    return moves, [told[m.index] for seat in record.rules.chairs for m in costliest(moves, seat)]
