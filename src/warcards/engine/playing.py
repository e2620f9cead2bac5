"""Playing a game move by move: what a match, a run and a sample have in common."""

from collections.abc import Callable, Mapping, Sequence
from types import GeneratorType
from typing import Any

from . import author_errors as slips
from .cards import Card
from .chance import seed_text
from .cycles import CycleFinder
from .errors import WarError, quoted
from .events import SPECTATOR
from .game import Game, GameOver, Rules
from .knowledge.view import Player, View
from .questions import Answer, Ask, Play, Question, Turn
from .result import Result, result_of

Answers = dict[int, Any] | None  # what a round is sent: nothing after a turn
OnRound = Callable[[Game], None]

WAIT = object()  # from a player, in place of an answer that it will give later

_MOST_SILENT_ROUNDS = 10_000


class Playing:
    """A game in play. It knows nothing of screens, networks or storage.

    With `stop_after`, it is stopped after that many rounds and no proof is tried.
    """

    _conceded: tuple[int, ...] = ()  # seats that are still played, but cannot win

    def __init__(
        self,
        rules: Rules,
        game: Game,
        seed: int,
        stop_after: int | None = None,
        on_round: OnRound | None = None,
    ) -> None:
        self.rules = rules
        self.game = game
        self.seed = seed
        self.stop_after = stop_after
        self.result: Result | None = None
        self.step = 0  # how many turns and sealed requests are done; it serves as a question's id
        self._on_round = on_round
        self._unattended = False
        self._cycles: CycleFinder | None = None
        self._request: Turn | Ask | None = None
        self._questions: dict[int, Question] = {}
        self._sealed: dict[int, Any] = {}

    def _start(self, piles: Sequence[Sequence[Card]] | None, proof_on_time: bool) -> None:
        game = self.game
        if self.stop_after is None and game.round_limit is None and game.can_repeat():
            self._cycles = CycleFinder(self.rules, self.seed, piles, proof_on_time)
        self._begin_round()
        if self.stop_after == 0:
            self._end(result_of(game, self.seed, outcome="stopped", cut_short="stop_after"))
        else:
            self._go_on(None)

    # What is wanted now

    @property
    def turning(self) -> Sequence[int]:
        """The seats that are to turn up cards; none while a question is open."""
        return tuple(self._request) if isinstance(self._request, Turn) else ()

    @property
    def waiting(self) -> list[int]:
        """The seats that have yet to answer."""
        if not isinstance(self._request, Ask):
            return []
        return [seat for seat in self._request.seats if seat not in self._sealed]

    def question(self, seat: int) -> Question | None:
        """A copy of the seat's open question, or `None` if it has none."""
        question = self._question(seat)
        return question and question.copy()

    def sealed(self) -> dict[int, tuple[Question, Any]]:
        """For each seat that has answered while others have not: its question and its choice."""
        request = self._request
        if not isinstance(request, Ask):
            return {}
        return {seat: (request.question(seat), chosen) for seat, chosen in self._sealed.items()}

    def _question(self, seat: int) -> Question | None:
        request = self._request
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
        if not isinstance(self._request, Turn):
            self._refuse_if_over()
            raise WarError("No card can be turned until the question is answered.")
        self._go_on(None)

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
            self._go_on({**self._sealed, seat: question.meaning(legal)})
        return legal

    def play_out(self, players: Mapping[int, Player]) -> Result:
        """Play to the end, or to the game's `max_rounds`, and return the result.

        `players` has a function for each seat that is asked: from question and view to answer.
        """
        self._unattended = True
        self.play_on(players)
        if self.result is None:
            raise WarError("Seat {seat} is asked, but has no player.", seat=self.waiting[0])
        return self.result

    def play_on(self, players: Mapping[int, Player]) -> None:
        """Play to the end, or until a seat is asked that has no player, or whose player `WAIT`s."""
        views = {seat: self.view(seat) for seat in players}
        while self.result is None:
            if not isinstance(self._request, Ask):
                self.turn()
                continue
            for seat in self.waiting:
                question = self.question(seat)
                assert question is not None
                answer = players[seat](question, views[seat]) if seat in players else WAIT
                if answer is WAIT:
                    return
                self.answer(seat, answer)

    def _refuse_if_over(self) -> None:
        if self.result is not None:
            raise WarError("The game is over.")
        if self._request is None:
            raise WarError("The game broke off in mid-move, and cannot go on.")

    # From round to round

    def _go_on(self, answers: Answers) -> None:
        """Send the round its answers, and play until people are needed again."""
        self.step += 1
        self._request = None
        if answers is not None:
            self._sealed, self._questions = {}, {}
        for _ in range(_MOST_SILENT_ROUNDS):
            rounds = self.game.rounds
            try:
                result = self._play_on(answers)
            except WarError:
                raise
            except Exception as error:
                raise self._failure(error) from error
            if self._request is not None:
                return
            if self._on_round and self.game.rounds > rounds:
                self._on_round(self.game)
            if result := result or self._cut_short():
                self._end(result)
                return
            self._begin_round()
            answers = None
        raise slips.wrong_request(self.game.id)

    def _begin_round(self) -> None:
        self._round: Play[None] | None = None

    def _play_on(self, answers: Answers) -> Result | None:
        """To the round's next request, or to its end. Gives the result if the game ends too."""
        game = self.game
        try:
            if self._round is None:
                self._round = game.play_round()
                if not isinstance(self._round, GeneratorType):
                    raise slips.wrong_request(game.id)
            request = self._round.send(answers)
        except StopIteration:
            winners = game.end_round()
            return None if winners is None else result_of(game, self.seed, winners)
        except GameOver as over:
            game.rounds += over.round_counts
            return result_of(game, self.seed, over.winners)
        self._request = request if isinstance(request, Turn) else self._as_ask(request)
        return None

    def _as_ask(self, request: object) -> Ask:
        if not (isinstance(request, Ask) and request.seats):
            raise slips.wrong_request(self.game.id)
        if not self.game.has_choices:
            raise slips.undeclared_choices(self.game.id)
        return request

    def _cut_short(self) -> Result | None:
        """After a round that did not end the game: whether a limit or a proof does."""
        game = self.game
        if game.rounds == game.round_limit:
            return result_of(game, self.seed, self._leaders(game), cut_short="round_limit")
        if self._cycles and (proof := self._cycles.proof_by(game.rounds)):
            return proof
        if game.rounds == self.stop_after:
            return result_of(game, self.seed, outcome="stopped", cut_short="stop_after")
        if game.rounds >= game.max_rounds and self._unattended and self.stop_after is None:
            return result_of(game, self.seed, outcome="stopped", cut_short="max_rounds")
        return None

    def _leaders(self, game: Game, without: int | None = None) -> Sequence[int]:
        """Who wins if the game ends as it stands."""
        seats = [seat for seat in game.seats if seat != without and seat not in self._conceded]
        return seats if len(seats) < 2 else game.leaders(seats)

    def _end(self, result: Result) -> None:
        self.result = result
        self._request = None
        self._sealed, self._questions = {}, {}
        if self.game.table.events is not None:
            self.game.table.say("end", result=result.to_dict())

    def _failure(self, error: Exception) -> WarError:
        return slips.failed_round(self.game.id, self.game.rounds + 1, seed_text(self.seed), error)
