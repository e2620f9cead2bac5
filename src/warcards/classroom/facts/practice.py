"""A practice: one child, or two, going once through the questions of a lesson."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal, NamedTuple, get_args

from pydantic import BaseModel

from ...engine.errors import WarError
from .dealing import Battle, Learner, Winner, next_battle
from .lesson import Lesson
from .topics import key_of

Stage = Literal["result", "winner"]
DAY_MS = 300_000  # how long a day's practice on the path lasts
_LONGEST_THOUGHT_MS = 20_000  # more is taken for a break, which does not use up the day's practice
_PAUSE_MS = 1300  # for which the page shows who has won
_MOST_WRONG = 10  # answers that are kept for one question


class Work(BaseModel):
    """What a child did with one question."""

    text: str
    fact: str  # as it is written in its standard order
    result: int | None
    wrong: list[int] = []
    wrong_winner: bool = False


class MarkedAnswer(NamedTuple):
    seat: int
    stage: Stage
    fact: str
    question: str
    given: str
    right: bool
    is_try: bool  # the first answer to the fact, given without help, which is what mastery counts


class Practice(BaseModel):
    """It is stored as it stands, so a new field needs a default. Seats are 0 and 1."""

    lesson: Lesson
    seed: int
    work: list[list[Work]]  # of each child, for each question that it has answered
    battles: list[Battle] = []  # up to the one on the table
    at: int = 0  # how many answers were given
    done: int = 0  # how many battles are over
    stage: Stage = "result"
    seat: int = 0  # whose answer is due
    asked_at: float | None = None  # when the question was put
    spent_ms: int = 0

    @classmethod
    def begin(
        cls, lesson: Lesson, seed: int, children: Sequence[Learner], today: date
    ) -> "Practice":
        """With its first question on the table."""
        practice = cls(lesson=lesson, seed=seed, work=[[] for _ in children])
        practice._deal(children, today)
        return practice

    @property
    def finished(self) -> bool:
        return self.done >= len(self.battles)

    @property
    def share(self) -> float:
        """How much of it is done, from 0 to 1."""
        if self.finished:
            return 1
        if self.lesson.path:
            return min(self.spent_ms / DAY_MS, 0.99)
        return self.done / self.lesson.questions

    @property
    def seats(self) -> int:
        return len(self.work)

    @property
    def battle(self) -> Battle:
        return self.battles[self.done]

    @property
    def is_taught(self) -> bool:
        """Whether the question is a new fact, whose answer the child may see."""
        return self.stage == "result" and self.battle.hands[self.seat].taught

    @property
    def needs_hint(self) -> bool:
        if not (work := self._open_work()):
            return False
        return bool(work.wrong) if self.stage == "result" else work.wrong_winner

    def answer(
        self, given: int | str, ms: int | None, children: Sequence[Learner], today: date
    ) -> MarkedAnswer:
        """Mark an answer that took `ms`, count it for its child, and put the next question."""
        marked = self._mark(given)
        self.spent_ms += min(ms or 0, _LONGEST_THOUGHT_MS)
        if marked.is_try:
            child = children[marked.seat]
            child.mastery.add(marked.fact, marked.right, ms, today)
            if self.lesson.path:
                self._walk(child, today)
        if marked.right:
            self._go_on(children, today)
        return marked

    def score(self, seat: int) -> dict[str, int]:
        """Of the questions that are done: `first_try` had no wrong result, `flawless` no
        mistake at all, and `copied` are those of `first_try` that came with their answer."""
        done = self.work[seat][: self._done_by(seat)]
        taught = (work for work, b in zip(done, self.battles, strict=False) if b.hands[seat].taught)
        flawless = sum(not (work.wrong or work.wrong_winner) for work in done)
        return {
            "answered": len(done),
            "first_try": sum(not self._missed(work) for work in done),
            "copied": sum(not work.wrong for work in taught),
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
        for work in self.work[seat]:
            by_text.setdefault(work.text, []).append(work)
        return [
            {
                "text": text,
                "fact": times[0].fact,
                "result": times[0].result,
                "asked": len(times),
                "missed": sum(map(self._missed, times)),
                "wrong": [answer for work in times for answer in work.wrong],
                "wrong_winner": sum(work.wrong_winner for work in times),
            }
            for text, times in by_text.items()
        ]

    def _mark(self, given: int | str) -> MarkedAnswer:
        self._check(given)
        topic, hand = self.lesson.topic, self.battle.hands[self.seat].numbers
        fact, earlier = topic.fact(hand), self._open_work()
        work = earlier or Work(
            text=topic.written(hand), fact=topic.written(fact), result=topic.result(hand)
        )
        if not earlier:
            self.work[self.seat].append(work)
        self.at += 1
        if self.stage == "winner":
            question = " ? ".join(topic.written(one.numbers) for one in self.battle.hands)
            right = given == self.battle.winner
            work.wrong_winner |= not right
        else:
            question, right = work.text, given == work.result
            if not right and given not in work.wrong and len(work.wrong) < _MOST_WRONG:
                work.wrong.append(int(given))
        is_try = not earlier and not self.is_taught
        return MarkedAnswer(
            self.seat, self.stage, key_of(fact), question, str(given), right, is_try
        )

    def _walk(self, child: Learner, today: date) -> None:
        """The end of a path is the end of the day too."""
        game, fact = self.lesson.game, self.lesson.topic.fact(self.battle.hands[0].numbers)
        was_through = child.place.is_through(game)
        child.place.add(game, fact, child.mastery, today)
        if child.place.is_through(game) and not was_through:
            self.spent_ms = DAY_MS

    def _go_on(self, children: Sequence[Learner], today: date) -> None:
        if self.stage == "winner":
            self.done += 1
            self.spent_ms += _PAUSE_MS
            time_is_up = self.lesson.path and self.spent_ms >= DAY_MS
            if self.done < self.lesson.questions and not time_is_up:
                self._deal(children, today)
        elif self.seat + 1 < self.seats:
            self.seat += 1
        else:
            self._ask_winner()

    def _deal(self, children: Sequence[Learner], today: date) -> None:
        self.battles.append(next_battle(self.lesson, self.seed, self.battles, children, today))
        if self.lesson.topic.asks_result:
            self.stage, self.seat = "result", 0
        else:
            self._ask_winner()

    def _ask_winner(self) -> None:
        """Two children take turns to say who wins."""
        self.stage, self.seat = "winner", self.done % self.seats

    def _missed(self, work: Work) -> bool:
        return bool(work.wrong) if self.lesson.topic.asks_result else work.wrong_winner

    def _done_by(self, seat: int) -> int:
        if self.lesson.topic.asks_result:
            return self.done
        return len(range(seat, self.done, self.seats))

    def _open_work(self) -> Work | None:
        work = self.work[self.seat]
        return work[-1] if len(work) > self._done_by(self.seat) else None

    def _check(self, given: int | str) -> None:
        if self.stage == "winner" and given not in get_args(Winner):
            raise WarError("Say who wins: {answers}.", answers=", ".join(get_args(Winner)))
        least = -9999 if self.lesson.topic.red_is_negative else 0
        if self.stage == "result" and not (isinstance(given, int) and least <= given <= 9999):
            raise WarError("Answer with a number from {least} to 9999.", least=least)
