"""Proofs that a game never ends, in constant memory (Brent's method).

A proof takes nothing on trust. The whole table and the generator must come back with no question
asked, and then the cycle is played once more with all that the comparison left out hidden from the
rules: the counts of rounds and wars, and the suits.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, NoReturn

from .attributes import Attributes
from .cards import Card, rank_code
from .driver import Driver
from .game import Game, GameOver, Rules
from .result import Cycle, Result, result_of

_UNUSUALLY_LONG = 4096
_SHORTEST_LOOK = 16

WhatCounts = Callable[[Card], Hashable]


class CycleFinder:
    """Plays ahead in a twin of a game, further each time, to see whether it is endless.

    `on_time` knows of a cycle in the round in which it closes, as people should. Otherwise the
    first look waits until the game is unusually long, and most games never pay for one.
    """

    def __init__(
        self, rules: Rules, seed: int, piles: Sequence[Sequence[Card]] | None, on_time: bool
    ) -> None:
        self._deal = partial(rules.deal, seed, piles)
        self._seed = seed
        self._furthest = rules.game.max_rounds
        self._next_look: int | None = 1 if on_time else min(_UNUSUALLY_LONG, self._furthest)
        self._proof: Result | None = None

    @property
    def next_check(self) -> int | None:
        """The next round after which `proof_by` must be asked, if there is one."""
        return self._proof.rounds if self._proof else self._next_look

    def proof_by(self, rounds: int) -> Result | None:
        """The game's result, if its cycle has closed within this many rounds."""
        if rounds == self._next_look:
            limit = min(max(4 * rounds, _SHORTEST_LOOK), self._furthest)
            try:
                self._proof = self._prove(limit)
            except Exception:  # the game ends, or its rules fail: it will say so itself
                limit = self._furthest
            self._next_look = None if self._proof or limit == self._furthest else limit
        return self._proof if self._proof and rounds >= self._proof.rounds else None

    def _prove(self, limit: int) -> Result | None:
        for what_counts, hide_suits in ((self._deal().what_counts_of, True), (str, False)):
            found = _find_cycle(self._deal, what_counts, limit)
            if found is None:
                return None
            cycle, game = found
            proof = result_of(game, self._seed, outcome="endless", cycle=cycle)
            if _goes_round_blind(game, cycle.length, hide_suits):
                return proof
        raise GameOver  # it depends on more than its table, so nothing can be proved


def position_key(game: Game, what_counts: WhatCounts) -> Hashable:
    """What must come back for the game to be endless."""
    table = game.table
    return (
        *(tuple(map(what_counts, zone.cards)) for zone in table.zones.values()),
        *(counter.value for counter in table.counters.values()),
        table.chance.state,
        game.seats_in,
    )


def _find_cycle(
    deal: Callable[[], Game], what_counts: WhatCounts, limit: int
) -> tuple[Cycle, Game] | None:
    """The smallest cycle, if it closes within `limit` rounds, and the game as it closes."""
    key = partial(position_key, what_counts=what_counts)
    length = _cycle_length(deal(), key, limit)
    if length is None:
        return None
    behind, ahead = deal(), deal()
    drivers = Driver(behind), Driver(ahead)
    for _ in range(length):
        _play_round(drivers[1])
    while ahead.rounds <= limit:
        if behind.holdings() == ahead.holdings() and key(behind) == key(ahead):
            return Cycle(behind.rounds, length), ahead
        for driver in drivers:
            _play_round(driver)
    return None


def _cycle_length(game: Game, key: Callable[[Game], Hashable], limit: int) -> int | None:
    # If a cycle closes within the limit, the position at the limit is on it: that is the last mark.
    driver = Driver(game)
    while True:
        marked_at, holdings, marked = game.rounds, game.holdings(), key(game)
        next_mark = min(2 * marked_at + 1, limit) if marked_at < limit else 2 * limit
        while game.rounds < next_mark:
            _play_round(driver)
            if game.holdings() == holdings and key(game) == marked:
                return game.rounds - marked_at
        if marked_at >= limit:
            return None


def _play_round(twin: Driver) -> None:
    """A game that ends, or asks a question, has no cycle."""
    if twin.drive(None, 1, _no_answer) is not None or twin.request is not None:
        raise GameOver


def _no_answer(ask: object) -> None:
    return None


def _goes_round_blind(game: Game, rounds: int, hide_suits: bool) -> bool:
    """Whether these rounds need nothing that is hidden, and change no attribute of the game."""
    hidden_count: Any = _HiddenCount(0)
    game.rounds = game.wars = hidden_count
    if hide_suits:
        for zone in game.table.zones.values():
            zone.cards = [_HiddenSuit(one.rank) for one in zone.cards]
    attributes, driver = Attributes(game), Driver(game)
    try:
        for _ in range(rounds):
            _play_round(driver)
        return attributes.changed() is None
    except Exception:
        return False


def _refuse(*_: object) -> NoReturn:
    raise TypeError("this is hidden")


class _HiddenCount:
    """It can be added to, and tells how much it has grown, but not how large it is."""

    def __init__(self, grown: int) -> None:
        self._grown = grown

    def __add__(self, more: int) -> "_HiddenCount":
        return _HiddenCount(self._grown + more)

    def __sub__(self, earlier: "_HiddenCount") -> int:
        return self._grown - earlier._grown

    __eq__ = __bool__ = _refuse


class _HiddenSuit(Card):
    """A card that tells its rank alone: it has no `suit`, and its code cannot be read."""

    __slots__ = ()

    def __new__(cls, rank: int) -> "_HiddenSuit":
        made = super().__new__(cls, rank_code(rank))
        made.rank = rank
        return made

    __eq__ = __ne__ = __lt__ = __gt__ = __str__ = __getitem__ = __contains__ = endswith = _refuse
