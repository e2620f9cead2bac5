"""A sample: one of the games that a seat could be in, for all that it has seen."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from .bookmark import Bookmark, Redraw
from .cards import Card
from .driver import Answers
from .events import Event, Seen
from .game import Rules
from .knowledge.memory import Memory
from .knowledge.possible_tables import draw_possible_table
from .knowledge.secret_orders import Place
from .knowledge.view import Playable, View
from .questions import Answer, Ask, Question
from .run import Run

TrustedPlayer = Callable[[Question, View], Answer]


class Moment(NamedTuple):
    """A game in mid-round as plain data, hidden cards and all."""

    rules: Rules
    step: int
    bookmark: Bookmark
    answers: Mapping[int, Any]  # to the open request


class Sample(Run):
    """The hidden cards and the generator are drawn anew, and other seats have yet to answer.

    It keeps no history. `copy` is the cheap way to try several answers in one sample.
    """

    bookmark: Bookmark

    def __init__(
        self, moment: Moment, seat: int, memory: Memory, rng: Random, rounds: int | None = None
    ) -> None:
        stop_after = None if rounds is None else moment.bookmark.round_start.rounds + rounds
        self._take(moment.rules, moment.rules.new_game(), rng.getrandbits(64), stop_after, None)
        self._sealed = {seat: moment.answers[seat]} if seat in moment.answers else {}
        self._driver.step = moment.step
        moment.bookmark.go_back(self._driver)
        self.game.table.chance.state = self.seed
        cards = draw_possible_table(self.game, memory, rng)
        self.bookmark = moment.bookmark.after(Redraw(cards, self.seed))

    def put(self, cards: Mapping[Place, Card]) -> None:
        """Imagine these cards at these places instead: a bot may guess better than a shuffle."""
        table = self.game.table
        zones = {zone: table.zones[zone].cards for zone, _ in cards}
        for (zone, place), card in cards.items():
            zones[zone][place] = card
        redraw = Redraw({zone: zones[zone][:] for zone in zones}, table.chance.state)
        self.bookmark = self.bookmark.after(redraw)


class WhatIf:
    """Plays on from one sample again and again, with other answers: the inner loop of a search.

    It reuses one table and checks no answer, so it is much quicker than `copy` and `play_out`.
    `questions` are those that are open in the sample. After `play`, `game` is as that play left it.
    """

    def __init__(self, sample: Playable) -> None:
        assert isinstance(sample, Sample)
        self.questions = {seat: q for seat in sample.waiting if (q := sample.question(seat))}
        self._sample = own = sample.copy()
        self.game = own.game
        self._views = {seat: own.view(seat) for seat in own.game.seats}

    def play(
        self,
        answers: Mapping[int, Answer],
        players: Mapping[int, TrustedPlayer] | None,
        rounds: int,
        events: list[Event] | None = None,
    ) -> Sequence[int] | None:
        """Answer the open questions, and play some rounds. Returns the winners if the game ends.

        With no players it stops at the next request. What happens is added to `events`.
        """
        sample, game, views = self._sample, self.game, self._views

        def respond(ask: Ask) -> Answers:
            assert players is not None
            sent = {}
            for seat in ask.seats:
                question = ask.question(seat)
                sent[seat] = question.meaning(players[seat](question, views[seat]))
            return sent

        sample.bookmark.go_back(sample._driver)
        game.table.events = events
        sent = sample._sealed | {s: self.questions[s].meaning(answers[s]) for s in answers}
        rounds = max(1, min(rounds, game.round_limit - game.rounds) if game.round_limit else rounds)
        try:
            winners = sample._driver.drive(sent, rounds, None if players is None else respond)
        except Exception as error:
            raise sample._failure(error) from error
        if winners is None and game.rounds == game.round_limit:
            return game.leaders(game.seats)
        return winners


class Recollection:
    """An earlier moment at which other seats were asked, as one seat remembers it.

    It does not give away their answers. `seen` is what the seat saw next, up to the next request.
    """

    def __init__(self, moment: Moment, seat: int, memory: Memory, seen: list[Seen]) -> None:
        self._moment = moment
        self._memory = memory
        self.step = moment.step
        self.seat = seat
        self.seen = seen

    def sample(self, rng: Random) -> Sample:
        """A game that agrees with what the seat had seen by then, with its own answer given."""
        return Sample(self._moment, self.seat, self._memory, rng)
