"""A game between bots, played as quickly as the rules allow."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from .cards import Card
from .errors import WarError
from .game import GameOver, Rules
from .knowledge.view import Player, View
from .playing import WAIT, Answers, OnRound, Playing
from .questions import Play, Turn
from .result import Result, result_of


class Run(Playing):
    """A game that keeps no history, so it is quick and its memory is flat."""

    _check_at = 0  # no limit or proof can end it before this round

    def __init__(
        self,
        rules: Rules,
        seed: int,
        piles: Sequence[Sequence[Card]] | None = None,
        *,
        stop_after: int | None = None,
        on_round: OnRound | None = None,
    ) -> None:
        super().__init__(rules, rules.deal(seed, piles), seed, stop_after, on_round)
        self._views: dict[int, View] = {}
        self._start(piles, proof_on_time=False)

    def play_on(self, players: Mapping[int, Player]) -> None:
        """The same game as move by move, but round by round, which is quicker.

        The players are given the questions themselves, and must leave them as they are.
        """
        if self.result:
            return
        self._refuse_if_over()
        assert self._round is not None
        for seat in players.keys() - self._views.keys():
            self._views[seat] = self.view(seat)
        try:
            result = self._play_rounds(self._round, players)
        except BaseException as error:
            self._request = None
            # An OSError is a listener's, such as a trace that is printed to a closed pipe.
            if isinstance(error, WarError | OSError) or not isinstance(error, Exception):
                raise
            raise self._failure(error) from error
        if result:
            self._end(result)

    def _play_rounds(self, playing: Play[None], players: Mapping[int, Player]) -> Result | None:
        game, on_round = self.game, self._on_round
        requests: Iterable[object] = chain([self._request], playing)
        next_check = self._check_at
        while True:
            try:
                for request in requests:
                    while not isinstance(request, Turn):
                        if (answers := self._answers(request, players)) is None:
                            self._round = playing
                            return None
                        request = playing.send(answers)
                    self.step += 1
            except StopIteration:
                pass
            except GameOver as over:
                game.rounds += over.round_counts
                if on_round and over.round_counts:
                    on_round(game)
                return result_of(game, self.seed, over.winners)
            winners = game.end_round()
            if on_round:
                on_round(game)
            if winners is not None:
                return result_of(game, self.seed, winners)
            if game.rounds >= next_check:
                if result := self._cut_short():
                    return result
                next_check = self._check_at = self._next_check()
            requests = playing = game.play_round()

    def _answers(self, request: object, players: Mapping[int, Player]) -> Answers:
        """None if a seat has yet to answer."""
        self._request = ask = self._as_ask(request)
        answers, asked, views = self._sealed, self._questions, self._views
        for seat in ask.seats:
            if seat in answers:
                continue
            question = asked[seat] if seat in asked else ask.question(seat)
            answer = players[seat](question, views[seat]) if seat in players else WAIT
            if answer is WAIT:
                asked[seat] = question
                return None
            answers[seat] = question.checked_meaning(answer)
        self._sealed, self._questions = {}, {}
        self.step += 1
        return answers

    def _next_check(self) -> int:
        """The first round after which `_cut_short` may have something to say."""
        limit = self.game.max_rounds if self.stop_after is None else self.stop_after
        proof = self._cycles.next_question if self._cycles else None
        return min(limit, self.game.round_limit or limit, proof or limit)
