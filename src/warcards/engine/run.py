"""A game in play: who is asked, their answers, the limits and the result."""

import copy
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from . import author_errors
from .bookmark import Bookmark
from .cards import Card
from .chance import seed_text
from .cycles import CycleFinder
from .driver import Answers, Driver, Respond
from .errors import WarError, quoted
from .events import SPECTATOR
from .game import Game, Rules
from .knowledge.view import Player, View
from .questions import Answer, Ask, Question, Turn
from .result import Result, result_of

OnRound = Callable[[Game], None]

FINISH, RESIGN = "finish", "resign"
WAIT = object()  # from a player, in place of an answer that it will give later

_MOST_SILENT_ROUNDS = 10_000
_ROUNDS_AT_ONCE = 100  # so that a time limit is noticed soon


class Run:
    """One game, from its deal. As it is, it keeps nothing, so it is quick and its memory is flat.

    With `stop_after`, it is stopped after that many rounds and no proof of a cycle is tried.
    `on_round` is given the game after every round. A match and a sample keep a `bookmark`, with
    which they can be copied, and take back a move that fails.
    """

    bookmark: Bookmark | None = None
    conceded: tuple[int, ...] = ()  # seats that are still played, but cannot win
    stops_at_max_rounds = False  # people may play on for as long as they like
    _cycles: CycleFinder | None = None
    _next_check = 0  # no limit or proof can end it before this round

    def __init__(
        self,
        rules: Rules,
        seed: int,
        piles: Sequence[Sequence[Card]] | None = None,
        *,
        stop_after: int | None = None,
        on_round: OnRound | None = None,
    ) -> None:
        self._take(rules, rules.deal(seed, piles), seed, stop_after, on_round)
        self._start(piles)

    def _take(
        self, rules: Rules, game: Game, seed: int, stop_after: int | None, on_round: OnRound | None
    ) -> None:
        self.rules, self.game, self.seed, self.stop_after = rules, game, seed, stop_after
        self.result: Result | None = None
        self._driver = Driver(game)
        self._on_round = on_round
        self._questions: dict[int, Question] = {}
        self._sealed: dict[int, Any] = {}
        self._players: Mapping[int, Player] = {}
        self._views: dict[int, View] = {}

    def _start(self, piles: Sequence[Sequence[Card]] | None) -> None:
        game = self.game
        if self.stop_after is None and game.round_limit is None and game.can_repeat():
            is_watched = game.table.events is not None
            self._cycles = CycleFinder(self.rules, self.seed, piles, on_time=is_watched)
        if self.stop_after == 0:
            self._end(result_of(game, self.seed, outcome="stopped", cut_short="stop_after"))
        else:
            self._move(None)

    # What is wanted now

    @property
    def step(self) -> int:
        """It rises with every turn and every fully answered request, so it names a question."""
        return self._driver.step

    @property
    def turning(self) -> Sequence[int]:
        """The seats that are to turn up cards; none while a question is open."""
        request = self._driver.request
        return tuple(request) if isinstance(request, Turn) else ()

    @property
    def waiting(self) -> list[int]:
        """The seats that have yet to answer."""
        request = self._driver.request
        if not isinstance(request, Ask):
            return []
        return [seat for seat in request.seats if seat not in self._sealed]

    def question(self, seat: int) -> Question | None:
        """A copy of the seat's open question, or `None` if it has none."""
        question = self._question(seat)
        return question and question.copy()

    def sealed(self) -> dict[int, tuple[Question, Any]]:
        """For each seat that has answered while others have not: its question and its choice."""
        request = self._driver.request
        if not isinstance(request, Ask):
            return {}
        return {seat: (request.question(seat), chosen) for seat, chosen in self._sealed.items()}

    def _question(self, seat: int) -> Question | None:
        request = self._driver.request
        if not isinstance(request, Ask) or seat not in request.seats or seat in self._sealed:
            return None
        if seat not in self._questions:
            try:
                self._questions[seat] = request.question(seat)
            except Exception as error:
                raise self._failure(error) from error
        return self._questions[seat]

    def view(self, seat: int) -> View:
        """What a seat may look at. Seat 0 is a spectator."""
        return View(self, self._known_seat(seat))

    def _known_seat(self, seat: int) -> int:
        if seat != SPECTATOR and seat not in self.game.seats:
            raise WarError("There is no seat {seat} at this table.", seat=quoted(seat))
        return int(seat)

    # Moves

    def turn(self) -> None:
        """Turn up the cards of all the seats that are to."""
        if not isinstance(self._driver.request, Turn):
            self._refuse_if_over()
            raise WarError("No card can be turned until the question is answered.")
        self._move(None)

    def answer(self, seat: int, answer: object) -> None:
        """Give a seat's answer. An illegal one raises `WarError`, and changes nothing."""
        self._give(seat, answer)

    def _give(self, seat: int, answer: object) -> Answer:
        question = self._question(seat)
        if question is None:
            self._refuse_if_over()
            raise WarError("Seat {seat} has no question to answer now.", seat=seat)
        legal = question.check(answer)
        if len(self.waiting) > 1:
            self._sealed[seat] = question.meaning(legal)
        else:
            self._move({**self._sealed, seat: question.meaning(legal)})
        return legal

    def play_out(self, players: Mapping[int, Player]) -> Result:
        """Play to the end, or to the game's `max_rounds`, and return the result.

        `players` has a function for each seat that is asked: from question and view to answer.
        """
        self.stops_at_max_rounds = True
        self.play_on(players)
        if self.result is None:
            raise WarError("Seat {seat} is asked, but has no player.", seat=self.waiting[0])
        return self.result

    def play_on(self, players: Mapping[int, Player]) -> None:
        """Play to the end, or until a seat is asked that has no player, or whose player `WAIT`s."""
        if self.bookmark is None and self.result is None:
            self._play_without_pause(players)
            return
        views = {seat: self.view(seat) for seat in players}
        while self.result is None:
            if not (waiting := self.waiting):
                self.turn()
            for seat in waiting:
                question = self.question(seat)
                assert question is not None
                answer = players[seat](question, views[seat]) if seat in players else WAIT
                if answer is WAIT:
                    return
                self.answer(seat, answer)

    def _play_without_pause(self, players: Mapping[int, Player]) -> None:
        """With no move to keep, the driver can ask the players by itself."""
        if players and not self._views:
            self._views = {seat: self.view(seat) for seat in self.game.seats}
        self._players, request, answers = players, self._driver.request, None
        if request is None:
            self._refuse_if_over()
        if isinstance(request, Ask):
            try:
                answers = self._ask_players(request)
            except Exception as error:
                raise self._failure(error) from error
            if answers is None:
                return
        self._play(answers, self._ask_players)

    def _ask_players(self, ask: Ask) -> Answers:
        """The players are given the questions themselves, and must leave them as they are."""
        answers, asked = self._sealed, self._questions
        players, views = self._players, self._views
        for seat in ask.seats:
            if seat in answers:
                continue
            question = asked[seat] if seat in asked else ask.question(seat)
            answer = players[seat](question, views[seat]) if seat in players else WAIT
            if answer is WAIT:
                asked[seat] = question
                return None
            answers[seat] = question.checked_meaning(answer)
        self._sealed = {}
        if asked:
            self._questions = {}
        return answers

    def finish(self) -> None:
        """End the game now, or settle an endless one, as a round limit would.

        A round that is under way does not count.
        """
        if self.result is None or self.result.outcome != "endless":
            self._refuse_if_over()
        game = self.game if self.result else self._game_to_judge()
        self._end(result_of(game, self.seed, self._leaders(game), cut_short=FINISH))

    def resign(self, seat: int) -> None:
        """End the game as `finish` does, but among the other seats."""
        seat, game = self._chair(seat), self._game_to_judge()
        winners = self._leaders(game, without=seat)
        self._end(result_of(game, self.seed, winners, cut_short=RESIGN, resigned=seat))

    def _chair(self, seat: int) -> int:
        self._refuse_if_over()
        if seat not in self.rules.chairs:
            raise WarError("There is no seat {seat} at this table.", seat=quoted(seat))
        return int(seat)

    def _game_to_judge(self) -> Game:
        # A sample's first round began with the true cards, which a result could betray.
        if self.bookmark is None or self.bookmark.is_redrawn:
            return self.game
        game = self.rules.new_game()
        game.restore(self.bookmark.round_start)
        return game

    def _refuse_if_over(self) -> None:
        if self.result is not None:
            raise WarError("The game is over.")
        if self._driver.request is None:
            raise WarError("The game broke off in mid-move, and cannot go on.")

    # From round to round

    def _move(self, answers: Answers) -> None:
        """Play until someone is needed again. With a bookmark, a move that fails is taken back."""
        before = self.bookmark, self._sealed, self._driver.step
        if answers is not None:
            self._sealed, self._questions = {}, {}
        try:
            self._play(answers, None)
        except BaseException:
            if before[0] is not None:
                self.bookmark, self._sealed, self._driver.step = before
                self.result = None
                before[0].go_back(self._driver)
            raise

    def _play(self, answers: Answers, respond: Respond | None) -> None:
        driver, game = self._driver, self.game
        driver.step += 1
        first_round, round_by_round = game.rounds, respond is None or self._on_round
        while True:
            before = game.rounds
            if self.bookmark is not None:
                self.bookmark = self.bookmark.after(answers)
            rounds = 1 if round_by_round else max(1, self._next_check - before)
            try:
                winners = driver.drive(answers, rounds, respond)
            except Exception as error:
                raise self._failure(error) from error
            if driver.request is not None:
                return
            if self._on_round and game.rounds > before:
                self._on_round(game)
            result = self._cut_short() if winners is None else result_of(game, self.seed, winners)
            if result:
                self._end(result)
                return
            if respond is None and game.rounds - first_round >= _MOST_SILENT_ROUNDS:
                raise author_errors.wrong_request(game.id)
            self._begin_round()
            answers = None

    def _begin_round(self) -> None:
        if self.bookmark is not None:
            self.bookmark = Bookmark(self.game.position())

    def _cut_short(self) -> Result | None:
        """After a round that did not end the game: whether a limit or a proof does."""
        game, cycles = self.game, self._cycles
        if game.rounds < self._next_check:
            return None
        if game.rounds == game.round_limit:
            return result_of(game, self.seed, self._leaders(game), cut_short="round_limit")
        if cycles and (proof := cycles.proof_by(game.rounds)):
            return proof
        if game.rounds == self.stop_after:
            return result_of(game, self.seed, outcome="stopped", cut_short="stop_after")
        if game.rounds >= game.max_rounds and self.stops_at_max_rounds and self.stop_after is None:
            return result_of(game, self.seed, outcome="stopped", cut_short="max_rounds")
        next_proof = cycles.next_check if cycles else None
        limits = game.round_limit, self.stop_after or game.max_rounds, next_proof
        self._next_check = min(game.rounds + _ROUNDS_AT_ONCE, *filter(None, limits))
        return None

    def _leaders(self, game: Game, without: int | None = None) -> Sequence[int]:
        """Who wins if the game ends as it stands."""
        seats = [seat for seat in game.seats if seat != without and seat not in self.conceded]
        return seats if len(seats) < 2 else game.leaders(seats)

    def _end(self, result: Result) -> None:
        self.result = result
        self._driver.request = None
        self._sealed, self._questions = {}, {}
        if self.game.table.events is not None:
            self.game.table.say("end", result=result.to_dict())

    def _failure(self, error: Exception) -> WarError:
        if isinstance(error, WarError):
            raise error
        number, seed = self.game.rounds + 1, seed_text(self.seed)
        return author_errors.failed_round(self.game.id, number, seed, error)

    # Copies

    def copy(self) -> Self:
        """The same game, hidden cards and all, to be played on apart from this one."""
        return copy.copy(self)

    def __getstate__(self) -> dict[str, Any]:
        assert self.bookmark is not None, "a game that keeps nothing cannot be copied"
        state = vars(self) | {"_sealed": dict(self._sealed), "_questions": {}, "_on_round": None}
        state["step"] = self.step
        del state["game"], state["_driver"]
        return state | {"bookmark": Bookmark(self.game.position())} if self.result else state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.game = self.rules.new_game()
        self._driver = Driver(self.game)
        self._driver.step = vars(self).pop("step")
        state["bookmark"].go_back(self._driver)
