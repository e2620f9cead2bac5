"""Games played at random, for the checks."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from random import Random
from typing import Any

from ..engine.cards import Card
from ..engine.events import SPECTATOR
from ..engine.game import Rules
from ..engine.questions import Answer
from ..engine.recorded_run import RecordedRun
from ..engine.run import Run

Move = tuple[int, Answer] | None  # a seat and its answer, or None to turn up cards

MOST_MOVES = 3000  # random play may never end


class Trial:
    """One seeded game, with the generator that makes its random moves."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules, self.seed = rules, seed
        self.rng = Random(seed)

    def start(self) -> RecordedRun:
        return RecordedRun(self.rules, self.seed)

    @cached_property
    def _dealt(self) -> RecordedRun:
        """Its copies share one search for a cycle, which costs more than the game itself."""
        return self.start()

    @cached_property
    def _whole_game(self) -> tuple[list[Move], Iterable[list[int]]]:
        """The moves, and their numbers in groups after which the same notes follow."""
        match, moves, rng = self._dealt.copy(), list[Move](), Random(self.seed)
        by_kind: dict[Hashable, list[int]] = defaultdict(list)
        while match.result is None and len(moves) < MOST_MOVES:
            since = match.event_count
            moves.append(random_move(match, rng))
            make(match, moves[-1])
            kinds = {event.get("kind") for event in match.events(SPECTATOR, since)}
            by_kind[frozenset(kinds), bool(match.waiting)].append(len(moves) - 1)
        return moves, by_kind.values()

    def moments(self, of_each_kind: int) -> Iterator[tuple[RecordedRun, Move]]:
        """The match before some moves from all over a whole game, each with the move to come.

        Rare kinds of move, such as the last or one that starts a war, are met as surely as common
        ones. The caller must leave the match as it is.
        """
        moves, kinds = self._whole_game
        chosen = set()
        for numbers in kinds:
            chosen |= {numbers[0], *self.rng.sample(numbers, min(of_each_kind, len(numbers)))}
        match = self._dealt.copy()
        for number, move in enumerate(moves[: max(chosen, default=-1) + 1]):
            if number in chosen:
                yield match, move
            make(match, move)


def require(holds: object, fault: str) -> None:
    """Unlike `assert`, this is not switched off by `python -O`."""
    if not holds:
        raise AssertionError(fault)


def random_move(match: Run, rng: Random) -> Move:
    if match.turning:
        return None
    seat = rng.choice(match.waiting)
    question = match.question(seat)
    assert question is not None
    return seat, question.random(rng)


def make(match: Run, move: Move) -> None:
    if move is None:
        match.turn()
    else:
        match.answer(*move)


def play_randomly(match: Run, rng: Random, moves: int) -> Iterator[None]:
    """Yields before each move, and once more if the game ends."""
    for _ in range(moves):
        yield
        if match.result:
            return
        make(match, random_move(match, rng))


def all_cards(match: Run) -> Counter[Card]:
    return Counter(card for zone in match.game.table.zones.values() for card in zone.cards)


def whole_state(match: Run) -> Any:
    views = [match.view(seat).to_dict() for seat in match.game.seats]
    return match.game.position(), views, match.result
