"""Practice: the questions that a deal asks, and one child's way through them."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from ...engine.chance import game_seed
from ...engine.errors import WarError
from ...engine.events import Seen
from ...engine.game import Rules
from ...engine.match import Match
from ...games.catalogue import GAMES, find_game, find_rules
from ...games.flip.rules import Flip
from ..inputs import Form
from ..requests import Json

LESSON_GAMES = [
    id for id, game in GAMES.items() if issubclass(game, Flip) and game.attack != "card"
]
LARGEST_CARDS = (5, 10, 12, 20, None)
USUAL_QUESTIONS, MOST_QUESTIONS = 20, 200
SIGNS = {"sum": "+", "difference": "−", "product": "×"}
_WINNERS = {(1,): "mine", (2,): "theirs", (1, 2): "tie"}


class Lesson(Form):
    model_config = ConfigDict(frozen=True)

    game: str
    largest: Literal[5, 10, 12, 20] | None = 10
    questions: Annotated[int, Field(ge=1, le=MOST_QUESTIONS)] = USUAL_QUESTIONS

    def checked(self) -> "Lesson":
        game = find_game(self.game).id
        if game not in LESSON_GAMES:
            raise WarError("Practice is for these games: {games}.", games=", ".join(LESSON_GAMES))
        return Lesson(game=game, largest=self.largest, questions=self.questions)

    def rules(self) -> Rules:
        return find_rules(self.game, {"numbered": self.largest})

    def largest_result(self) -> int:
        game = self.rules().new_game()
        assert isinstance(game, Flip)
        numbers = sorted(map(game.number_of, game.fresh_deck()))
        low, (second, high) = numbers[0], numbers[-2:]
        return {"sum": high + second, "difference": high - low, "product": high * second}[
            game.attack
        ]


class Battle(NamedTuple):
    """One comparison of a game, with the child in seat 1."""

    mine: Seen
    theirs: Seen
    winner: str
    war: bool
    new_deal: bool
    held: list[int]
    taken: int


@lru_cache(maxsize=512)
def battles(lesson: Lesson, seed: int) -> list[Battle]:
    """Small decks end quickly, so it deals again until there are enough."""
    found: list[Battle] = []
    rules, deals = lesson.rules(), 0
    while len(found) < lesson.questions:
        match = Match(rules, game_seed(seed, deals), stop_after=lesson.questions)
        war, new_deal = False, deals > 0
        while match.result is None and len(found) < lesson.questions:
            held, since = match.game.holdings(), match.event_count
            match.turn()
            notes = {event.get("kind"): event for event in match.events(1, since)}
            if compare := notes.get("compare"):
                mine, theirs = compare["attacks"]
                taken = notes["take"]["count"] if "take" in notes else 0
                winner = _WINNERS[tuple(compare["best"])]
                found.append(Battle(mine, theirs, winner, war, new_deal, held, taken))
            war, new_deal = "war" in notes, False
        deals += 1
    return found


def numbers_of(attack: Seen) -> list[int]:
    numbers: list[int] = attack["numbers"]
    return sorted(numbers, reverse=True) if attack["operation"] == "difference" else numbers


def written(attack: Seen) -> str:
    return f" {SIGNS[attack['operation']]} ".join(map(str, numbers_of(attack)))


class Work(BaseModel):
    """What a child did with one question."""

    text: str
    result: int
    wrong: list[int] = []
    wrong_winner: bool = False


class Progress(BaseModel):
    """It is stored as it stands, so a new field needs a default."""

    lesson: Lesson
    seed: int
    at: int = 0  # how many answers were given
    done: int = 0
    stage: Literal["result", "winner"] = "result"
    work: list[Work] = []  # for each question that has had an answer

    @property
    def finished(self) -> bool:
        return self.done >= self.lesson.questions

    @property
    def battle(self) -> Battle:
        return battles(self.lesson, self.seed)[self.done]

    @property
    def first_try(self) -> int:
        return sum(not work.wrong for work in self.work[: self.done])

    @property
    def needs_hint(self) -> bool:
        if len(self.work) == self.done:
            return False
        return bool(self.work[-1].wrong) if self.stage == "result" else self.work[-1].wrong_winner

    def answer(self, answer: int | str) -> Json:
        battle = self.battle
        if self.stage == "result" and not (isinstance(answer, int) and 0 <= answer <= 9999):
            raise WarError("Answer with a number from 0 to 9999.")
        if self.stage == "winner" and answer not in _WINNERS.values():
            raise WarError("Say who wins: {answers}.", answers=", ".join(_WINNERS.values()))
        if len(self.work) == self.done:
            self.work.append(Work(text=written(battle.mine), result=battle.mine["total"]))
        self.at += 1
        work, right = self.work[-1], answer in (battle.mine["total"], battle.winner)
        if right and self.stage == "winner":
            self.done, self.stage = self.done + 1, "result"
            return {"right": True, "winner": battle.winner, "taken": battle.taken}
        if right:
            self.stage = "winner"
        elif isinstance(answer, str):
            work.wrong_winner = True
        elif answer not in work.wrong and len(work.wrong) < 10:
            work.wrong.append(answer)
        return {"right": right, "winner": None, "taken": 0}

    def facts(self) -> list[Json]:
        """Each fact once, in the order in which they first came up."""
        by_text: dict[str, list[Work]] = {}
        for work in self.work:
            by_text.setdefault(work.text, []).append(work)
        return [
            {
                "text": text,
                "result": times[0].result,
                "asked": len(times),
                "missed": sum(bool(work.wrong) for work in times),
                "wrong": [answer for work in times for answer in work.wrong],
                "wrong_winner": sum(work.wrong_winner for work in times),
            }
            for text, times in by_text.items()
        ]
