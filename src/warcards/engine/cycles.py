"""Proofs that a game without choice or chance never ends, in constant memory (Brent's method)."""

from collections.abc import Callable

from .game import Game, GameOver
from .result import Cycle


def find_cycle(deal: Callable[[], Game], limit: int) -> tuple[Cycle, Game] | None:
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
