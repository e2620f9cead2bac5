"""Proofs that a game without choice or chance never ends, in constant memory (Brent's method)."""

from collections.abc import Callable, Sequence
from functools import partial

from .cards import Card
from .game import Game, GameOver, Rules
from .result import Cycle, Result, result_of

_UNUSUALLY_LONG = 4096
_SHORTEST_LOOK = 16


class Lookout:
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

    def proof_by(self, rounds: int) -> Result | None:
        """To be asked after every round: the game's result, once its cycle has closed."""
        if rounds == self._next_look:
            limit = min(max(4 * rounds, _SHORTEST_LOOK), self._furthest)
            if found := _find_cycle(self._deal, limit):
                cycle, closed = found
                self._proof = result_of(closed, self._seed, outcome="endless", cycle=cycle)
            self._next_look = None if found or limit == self._furthest else limit
        return self._proof if self._proof and rounds >= self._proof.rounds else None


def _find_cycle(deal: Callable[[], Game], limit: int) -> tuple[Cycle, Game] | None:
    """The smallest cycle, if it closes within `limit` rounds, and the game as it closes."""
    try:
        length = _cycle_length(deal(), limit)
    except GameOver:
        return None
    if length is None:
        return None
    behind, ahead = deal(), deal()
    for _ in range(length):
        _play_round(ahead)
    while behind.holdings() != ahead.holdings() or behind.position_key() != ahead.position_key():
        _play_round(behind)
        _play_round(ahead)
    return (Cycle(behind.rounds, length), ahead) if ahead.rounds <= limit else None


def _cycle_length(game: Game, limit: int) -> int | None:
    # If a cycle closes within the limit, the position at the limit is on it: that is the last mark.
    while True:
        marked_at, holdings, key = game.rounds, game.holdings(), game.position_key()
        next_mark = min(2 * marked_at + 1, limit) if marked_at < limit else 2 * limit
        while game.rounds < next_mark:
            _play_round(game)
            if game.holdings() == holdings and game.position_key() == key:
                return game.rounds - marked_at
        if marked_at >= limit:
            return None


def _play_round(game: Game) -> None:
    for _turn in game.play_round():
        pass
    if game.end_round() is not None:
        raise GameOver
