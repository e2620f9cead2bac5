"""The way of one child, or of two, through the questions of a lesson."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal, NamedTuple, get_args

from pydantic import BaseModel

from ...engine.errors import WarError
from .dealing import Battle, Winner, is_plain, next_battle, plain_battles
from .lesson import Lesson
from .mastery import Mastery
from .topics import Numbers, key_of

Stage = Literal["result", "winner"]
_MOST_WRONG = 10  # that are shown for one question


class Work(BaseModel):
    """What a child did with one question."""

    text: str
    result: int | None
    wrong: list[int] = []
    wrong_winner: bool = False
    fact: str | None = None  # as it is written in its standard order


class Marked(NamedTuple):
    """An answer, as it is kept for good."""

    seat: int
    stage: Stage
    fact: str
    question: str
    given: str
    right: bool
    is_try: bool  # the first answer to the fact itself, which is what mastery counts


class Progress(BaseModel):
    """It is stored as it stands, so a new field needs a default. Seats are 0 and 1."""

    lesson: Lesson
    seed: int
    at: int = 0  # how many answers were given
    done: int = 0
    stage: Stage = "result"
    work: list[Work] = []  # for each question that has had an answer
    partner_work: list[Work] | None = None  # of the second child, if there is one
    seat: int = 0  # whose answer is due
    dealt: list[Battle] = []  # so far; a plain lesson's follow from its seed
    asked: float | None = None  # when the question was put

    @property
    def finished(self) -> bool:
        return self.done >= self.lesson.questions

    @property
    def seats(self) -> int:
        return 1 if self.partner_work is None else 2

    @property
    def battles(self) -> list[Battle]:
        return plain_battles(self.lesson, self.seed) if is_plain(self.lesson) else self.dealt

    @property
    def battle(self) -> Battle:
        return self.battles[self.done]

    @property
    def needs_hint(self) -> bool:
        if not (work := self._open_work()):
            return False
        return bool(work.wrong) if self.stage == "result" else work.wrong_winner

    def ask(self, children: Sequence[Mastery], today: date) -> None:
        """Put the next question. Two children take turns to say who wins."""
        if not is_plain(self.lesson):
            self.dealt.append(next_battle(self.lesson, self.seed, self.dealt, children, today))
        if self.lesson.topic.asks_result:
            self.stage, self.seat = "result", 0
        else:
            self._ask_winner()

    def answer(self, given: int | str) -> Marked:
        """Mark an answer and move on. If that ends a question, `ask` puts the next."""
        self._check(given)
        topic, seat, stage = self.lesson.topic, self.seat, self.stage
        hand: Numbers = self.battle.hands[seat].numbers
        fact, earlier = topic.fact(hand), self._open_work()
        work = earlier or Work(
            text=topic.written(hand), result=topic.result(hand), fact=topic.written(fact)
        )
        if not earlier:
            self.work_of(seat).append(work)
        question = work.text
        if stage == "winner":
            question = " ? ".join(topic.written(one.numbers) for one in self.battle.hands)
        right = given == (work.result if stage == "result" else self.battle.winner)
        self.at += 1
        if right and stage == "winner":
            self.done += 1
        elif right and seat + 1 < self.seats:
            self.seat += 1
        elif right:
            self._ask_winner()
        elif isinstance(given, str):
            work.wrong_winner = True
        elif given not in work.wrong and len(work.wrong) < _MOST_WRONG:
            work.wrong.append(given)
        return Marked(seat, stage, key_of(fact), question, str(given), right, not earlier)

    def work_of(self, seat: int) -> list[Work]:
        return self.partner_work if seat and self.partner_work is not None else self.work

    def score(self, seat: int) -> dict[str, int]:
        """Of the questions that are done: `first_try` had no wrong result, `flawless` no
        mistake at all."""
        done = self.work_of(seat)[: self._done_by(seat)]
        flawless = sum(not (work.wrong or work.wrong_winner) for work in done)
        return {
            "answered": len(done),
            "first_try": sum(not self._missed(work) for work in done),
            "wrong_winners": sum(work.wrong_winner for work in done),
            "flawless": flawless,
            "stars": max(1, round(3 * flawless / max(len(done), 1))),
        }

    def cards_won(self) -> list[int]:
        """By each side, so far."""
        over = self.battles[: self.done]
        return [sum(b.taken for b in over if b.winner == side) for side in ("mine", "theirs")]

    def facts(self, seat: int) -> list[dict[str, Any]]:
        """Each question once, in the order in which they first came up."""
        by_text: dict[str, list[Work]] = {}
        for work in self.work_of(seat):
            by_text.setdefault(work.text, []).append(work)
        return [
            {
                "text": text,
                "fact": times[0].fact or text,
                "result": times[0].result,
                "asked": len(times),
                "missed": sum(map(self._missed, times)),
                "wrong": [answer for work in times for answer in work.wrong],
                "wrong_winner": sum(work.wrong_winner for work in times),
            }
            for text, times in by_text.items()
        ]

    def _missed(self, work: Work) -> bool:
        return bool(work.wrong) if self.lesson.topic.asks_result else work.wrong_winner

    def _ask_winner(self) -> None:
        self.stage, self.seat = "winner", self.done % self.seats

    def _done_by(self, seat: int) -> int:
        if self.lesson.topic.asks_result:
            return self.done
        return len(range(seat, self.done, self.seats))

    def _open_work(self) -> Work | None:
        work = self.work_of(self.seat)
        return work[-1] if len(work) > self._done_by(self.seat) else None

    def _check(self, given: int | str) -> None:
        if self.stage == "winner" and given not in get_args(Winner):
            raise WarError("Say who wins: {answers}.", answers=", ".join(get_args(Winner)))
        least = -9999 if self.lesson.topic.red_is_negative else 0
        if self.stage == "result" and not (isinstance(given, int) and least <= given <= 9999):
            raise WarError("Answer with a number from {least} to 9999.", least=least)
