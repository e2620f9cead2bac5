"""Playing on from one sample many times over: the inner loop of a search."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .errors import WarError
from .events import Event
from .game import GameOver
from .knowledge.sample import Sample
from .knowledge.view import Playable, View
from .questions import Answer, Ask, Question

TrustedPlayer = Callable[[Question, View], Answer]


class Rehearsal:
    """It reuses one table and checks no answer, so it is much quicker than a copy and `play_out`.

    `questions` are those that are open in the sample. After `play`, `game` is as that play left it.
    """

    def __init__(self, sample: Playable) -> None:
        assert isinstance(sample, Sample)
        self.questions = {seat: q for seat in sample.waiting if (q := sample.question(seat))}
        self._stage = sample.copy()
        self.game = self._stage.game
        self._views = {seat: self._stage.view(seat) for seat in self.game.seats}

    def play(
        self,
        answers: Mapping[int, Answer],
        players: Mapping[int, TrustedPlayer] | None,
        rounds: int,
        events: list[Event] | None = None,
    ) -> Sequence[int] | None:
        """Answer the open questions, and go on for some rounds. Returns the winners if it ends.

        With no players it stops at the next request. What happens is added to `events`.
        """
        stage = self._stage
        stage._play_round_again()
        self.game.table.events = events
        meanings = {seat: self.questions[seat].meaning(answers[seat]) for seat in answers}
        try:
            return self._play(stage._sealed | meanings, players, self.game.rounds + rounds)
        except GameOver as over:
            return over.winners
        except WarError:
            raise
        except Exception as error:
            raise stage._failure(error) from error

    def _play(
        self, sent: dict[int, Any] | None, players: Mapping[int, TrustedPlayer] | None, until: int
    ) -> Sequence[int] | None:
        game, views, playing = self.game, self._views, self._stage._round
        assert playing is not None
        while True:
            try:
                request = playing.send(sent)
            except StopIteration:
                winners = game.end_round()
                if winners is None and game.rounds == game.round_limit:
                    return game.leaders(game.seats)
                if winners is not None or game.rounds >= until:
                    return winners
                playing, sent = game.play_round(), None
                continue
            if players is None:
                return None
            sent = None
            if isinstance(request, Ask):
                sent = {}
                for seat in request.seats:
                    question = request.question(seat)
                    sent[seat] = question.meaning(players[seat](question, views[seat]))
