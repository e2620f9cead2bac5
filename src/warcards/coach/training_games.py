"""Games between `sensible` bots, with a few positions kept of each, to fit or test a judge on."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from ..bots.play_outs import shares_of
from ..bots.seating import play_game
from ..bots.sensible import Sensible
from ..engine.chance import game_seed
from ..engine.cycles import position_key
from ..engine.game import Game, Position, Rules

_KEPT = 7  # positions of a game of the usual length, besides the deal
_KEPT_IF_STOPPED = 30
_LONGEST = 3000  # rounds, after which a game is decided as it stands


class Played(NamedTuple):
    positions: Sequence[Position]  # from the deal on, without the last
    winners: Sequence[int]
    shares: Sequence[float]
    rounds: int


def training_games(rules: Rules, seed: int) -> Iterator[Played]:
    """As many as are wanted. A long game gives more positions, so every round is as likely."""
    rounds = number = 0
    while True:
        apart = max(1, rounds // (number * _KEPT)) if number else _KEPT
        played = _play(rules, game_seed(seed, number), apart, number % apart)
        yield played
        rounds, number = rounds + played.rounds, number + 1


class _Endless(Exception):  # noqa: N818 - it is no error
    pass


def _play(rules: Rules, seed: int, apart: int, first: int) -> Played:
    game = rules.deal(seed)
    positions = [game.position()]
    may_repeat = game.can_repeat() and game.round_limit is None
    marked_holdings: list[int] = []
    marked: Hashable = None

    def watch(playing: Game) -> None:
        nonlocal game, marked_holdings, marked
        game = playing
        if game.rounds % apart == first:
            positions.append(game.position())
        if not may_repeat or game.rounds < 64:
            return
        # Brent's method without the engine's proof, which would play each game twice more.
        if game.rounds.bit_count() == 1:
            marked_holdings, marked = game.holdings(), position_key(game, game.what_counts_of)
        elif (
            game.held(1) == marked_holdings[0]
            and game.holdings() == marked_holdings
            and position_key(game, game.what_counts_of) == marked
        ):
            raise _Endless

    bots = dict.fromkeys(rules.chairs, Sensible)
    winners: Sequence[int] = ()
    try:
        run = play_game(rules, seed, bots, stop_after=_LONGEST, on_round=watch)
        assert run.result is not None
        game, stopped = run.game, run.result.outcome == "stopped"
        winners = game.leaders(game.seats) if stopped else run.result.winners
        if stopped:  # or one stalled game would outweigh a hundred others
            del positions[_KEPT_IF_STOPPED:]
    except _Endless:
        pass
    before_end = [one for one in positions if one.rounds < max(1, game.rounds)]
    return Played(before_end, winners, shares_of(game, winners), max(1, game.rounds))
