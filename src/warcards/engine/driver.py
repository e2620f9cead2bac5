"""The one loop that plays rounds. Matches, batches, bots' searches and proofs all go through it."""

from collections.abc import Callable, Sequence
from types import GeneratorType
from typing import Any

from . import author_errors
from .errors import WarError
from .game import Game, GameOver
from .questions import Ask, Play, Turn
from .time_limit import check_time

Answers = dict[int, Any] | None  # what a round is sent: by seat after an Ask, nothing after a Turn
Respond = Callable[[Ask], Answers]  # it gives None if a seat has yet to answer

_ROUND_OVER: Any = object()


class Driver:
    """Plays a game's rounds. It keeps no history, and knows of no limit or result."""

    __slots__ = ("game", "request", "round", "step")

    def __init__(self, game: Game) -> None:
        self.game = game
        self.round: Play[None] | None = None  # the one under way
        self.request: Turn | Ask | None = None  # what that round waits for
        self.step = 0  # rises with each request that `drive` meets by itself

    def drive(
        self, answers: Answers, rounds: int, respond: Respond | None = None
    ) -> Sequence[int] | None:
        """Send the round its answers, and play on. Returns the winners if the game ends.

        It stops when `rounds` rounds have ended, or at a request that it cannot meet. With
        `respond` it turns up cards and gets answers by itself; without, it meets no request.
        """
        game, playing = self.game, self.round
        may_ask = game.has_choices
        self.request = None
        while True:
            if playing is None:
                playing = self.round = game.play_round()
                if type(playing) is not GeneratorType:
                    raise author_errors.wrong_request(game.id)
            try:
                if answers is not None:
                    request = playing.send(answers)
                else:
                    for request in playing:  # quicker than `send` and its StopIteration
                        if respond is None or type(request) is not Turn:
                            break
                        self.step += 1
                    else:
                        request = _ROUND_OVER
            except StopIteration:
                request = _ROUND_OVER
            except GameOver as over:
                game.rounds += over.round_counts
                return over.winners

            if request is _ROUND_OVER:
                playing = answers = None
                winners = game.end_round()
                rounds -= 1
                if winners is not None or not rounds:
                    self.round = None
                    check_time()
                    return winners
                continue
            if isinstance(request, Turn):
                answers = None
                if respond is None:
                    self.request = request
                    return None
            else:
                if not (may_ask and isinstance(request, Ask) and request.seats):
                    raise _wrong(game, request)
                self.request = request
                if respond is None or (answers := respond(request)) is None:
                    return None
                self.request = None
            self.step += 1


def _wrong(game: Game, request: object) -> WarError:
    if isinstance(request, Ask) and request.seats:
        return author_errors.undeclared_choices(game.id)
    return author_errors.wrong_request(game.id)
