"""A match: one game, played answer by answer. It knows nothing of screens, networks or storage."""

import copy
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from .cards import Card
from .cycles import Lookout
from .errors import WarError, quoted
from .events import SPECTATOR, Event, Seen
from .game import Game, GameOver, Rules
from .memory import Memory
from .questions import Answer, Ask, Question, Turn
from .result import Result, result_of
from .view import View

FINISH, RESIGN = "finish", "resign"
Player = Callable[[Question, View], object]

_SAMPLE_TRIES = 1000


class Match:
    """A `watched` match keeps its events and answers, which copies, samples and records need.

    With `stop_after`, it is stopped after that many rounds and no proof is tried.
    """

    def __init__(
        self,
        rules: Rules,
        seed: int,
        piles: Sequence[Sequence[Card]] | None = None,
        *,
        watched: bool = True,
        stop_after: int | None = None,
        on_round: Callable[[Game], None] | None = None,
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.piles = piles
        self.watched = watched
        self.stop_after = stop_after
        self.game = rules.deal(seed, piles, [] if watched else None)
        self.result: Result | None = None
        self.step = 0  # how many turns and sealed requests are done; it serves as a question's id
        self.turns = 0
        self.answers: list[tuple[int, Answer | str]] = []
        self._on_round = on_round
        self._unattended = False
        self._memories: dict[int, Memory] = {}
        self._request: Turn | Ask | None = None
        self._questions: dict[int, Question] = {}
        self._sealed: dict[int, Any] = {}
        self._lookout: Lookout | None = None
        if stop_after is None and self.game.round_limit is None and self.game.can_repeat():
            self._lookout = Lookout(rules, seed, piles, on_time=watched)
        self._begin_round()
        if stop_after == 0:
            self._end(result_of(self.game, seed, outcome="stopped", cut_short="stop_after"))
        else:
            self._go_on(None)

    # What is wanted now

    @property
    def turning(self) -> Sequence[int]:
        """The seats that are to turn up cards."""
        return self._request.seats if isinstance(self._request, Turn) else ()

    @property
    def waiting(self) -> list[int]:
        """The seats that have yet to answer."""
        if not isinstance(self._request, Ask):
            return []
        return [seat for seat in self._request.seats if seat not in self._sealed]

    def question(self, seat: int) -> Question | None:
        request = self._request
        if not isinstance(request, Ask) or seat not in request.seats or seat in self._sealed:
            return None
        if seat not in self._questions:
            self._questions[seat] = request.question(seat)
        return self._questions[seat]

    # What seats know

    def view(self, seat: int) -> View:
        return View(self, seat)

    @property
    def event_count(self) -> int:
        return len(self._events)

    def events(self, seat: int, since: int = 0) -> list[Seen]:
        return [event.seen_by(seat) for event in self._events[since:]]

    def memory(self, seat: int) -> Memory:
        if seat not in self._memories:
            self._memories[seat] = Memory()
        memory = self._memories[seat]
        memory.read(self.events(seat, memory.events_read))
        return memory

    @property
    def _events(self) -> list[Event]:
        if self.game.table.events is None:
            raise WarError("This match keeps no history: it is a sample, or no bot remembers.")
        return self.game.table.events

    # Moves

    def turn(self) -> None:
        """Turn up the cards of all the seats that are to."""
        self._refuse_if_over()
        if not self.turning:
            raise WarError("No card can be turned until the question is answered.")
        self.turns += 1
        self._go_on(None)

    def answer(self, seat: int, answer: object) -> None:
        """Give a seat's answer. An illegal one is refused, and changes nothing."""
        self._refuse_if_over()
        question = self.question(seat)
        if question is None:
            raise WarError("Seat {seat} has no question to answer now.", seat=seat)
        legal = question.check(answer)
        if self.watched:
            self.answers.append((seat, legal))
        self._sealed[seat] = question.meaning(legal)
        if not self.waiting:
            answers, self._sealed, self._questions = self._sealed, {}, {}
            self._go_on(answers)

    def finish(self) -> None:
        """End the game now, or settle an endless one, as a round limit would.

        A round that is under way does not count.
        """
        if self.result is None or self.result.outcome != "endless":
            self._refuse_if_over()
        game = self.game if self.result else self._game_at_round_start()
        self.answers.append((SPECTATOR, FINISH))
        self._end(result_of(game, self.seed, game.leaders(game.seats), cut_short=FINISH))

    def resign(self, seat: int) -> None:
        """End the game as `finish` does, but among the other seats."""
        self._refuse_if_over()
        if seat not in self.rules.chairs:
            raise WarError("There is no seat {seat} at this table.", seat=quoted(seat))
        game = self._game_at_round_start()
        others = game.after(seat)
        winners = others if len(others) == 1 else game.leaders(others)
        self.answers.append((seat, RESIGN))
        self._end(result_of(game, self.seed, winners, cut_short=RESIGN, resigned=seat))

    def play_out(self, players: Mapping[int, Player]) -> Result:
        """Play to the end without people, or until the game's `max_rounds` are played."""
        views = {seat: self.view(seat) for seat in players}
        self._unattended = True
        while self.result is None:
            if isinstance(self._request, Turn):
                self.turns += 1
                self._go_on(None)
                continue
            for seat in self.waiting:
                question = self.question(seat)
                assert question is not None
                self.answer(seat, players[seat](question, views[seat]))
        return self.result

    def _refuse_if_over(self) -> None:
        if self.result is not None:
            raise WarError("The game is over.")

    # From round to round

    def _begin_round(self) -> None:
        if self.watched:
            self._round_start = self.game.position()
            self._sent: list[Any] = []
        self._round = self.game.play_round()

    def _go_on(self, answers: dict[int, Any] | None) -> None:
        """Send the round its answers, and play until people are needed again."""
        self.step += 1
        while self.result is None:
            if self.watched:
                self._sent.append(answers)
            try:
                self._request = self._round.send(answers)
                return
            except StopIteration:
                result = self._after_round()
            except GameOver as over:
                self.game.rounds += over.round_counts
                result = result_of(self.game, self.seed, over.winners)
                if self._on_round and over.round_counts:
                    self._on_round(self.game)
            if result:
                self._end(result)
            else:
                self._begin_round()
                answers = None

    def _after_round(self) -> Result | None:
        game = self.game
        winners = game.end_round()
        if self._on_round:
            self._on_round(game)
        if winners is not None:
            return result_of(game, self.seed, winners)
        if game.rounds == game.round_limit:
            return result_of(game, self.seed, game.leaders(game.seats), cut_short="round_limit")
        if self._lookout and (proof := self._lookout.proof_by(game.rounds)):
            return proof
        if game.rounds == self.stop_after:
            return result_of(game, self.seed, outcome="stopped", cut_short="stop_after")
        if game.rounds >= game.max_rounds and self._unattended and self.stop_after is None:
            return result_of(game, self.seed, outcome="stopped", cut_short="max_rounds")
        return None

    def _end(self, result: Result) -> None:
        self.result = result
        self._request = None
        self._sealed, self._questions = {}, {}
        self.game.table.say("end", result=result.to_dict())

    # Copies and samples

    def copy(self) -> "Match":
        """The same match, hidden cards and all, to be played on apart. It is not for bots."""
        events = self._events[:]
        twin = self._twin()
        twin.game.table.events = events
        twin.answers = self.answers[:]
        twin._sent = self._sent[:]
        twin._sealed = dict(self._sealed)
        return twin

    def sample(self, seat: int, rng: Random, rounds: int | None = None) -> "Match":
        """A match that agrees with a seat's memory and has nothing else of this one.

        The hidden cards and the generator are drawn anew, and other seats have yet to answer.
        """
        self._refuse_if_over()
        memory = self.memory(seat)
        sample = self._twin()
        sample.watched = False
        sample.piles = sample._lookout = None
        del sample._round_start, sample._sent
        sample.answers = []
        sample._sealed = {seat: self._sealed[seat]} if seat in self._sealed else {}
        sample.stop_after = None if rounds is None else self.game.rounds + rounds
        sample.seed = sample.game.table.chance.state = rng.getrandbits(64)
        for _ in range(_SAMPLE_TRIES):
            for zone, cards in memory.imagine(rng).items():
                sample.game.table.zones[zone].cards = cards
            if sample.game.could_have_happened():
                break
        return sample

    def _game_at_round_start(self) -> Game:
        game = self.rules.new_game()
        game.restore(self._round_start)
        return game

    def _twin(self) -> "Match":
        """The data at the start of the round, and a replay of this round's few answers."""
        twin = copy.copy(self)
        twin._on_round = None
        twin._memories, twin._questions = {}, {}
        twin.game = self._game_at_round_start()
        if self.result:
            twin.game.restore(self.game.position())
            return twin
        twin._round = twin.game.play_round()
        for answers in self._sent:
            twin._request = twin._round.send(answers)
        return twin
