"""`warcards.run`: one game without people."""

from collections.abc import Mapping, Sequence
from typing import Any

from .bots.seating import BotSpec, find_bots, play_game
from .engine.chance import read_seed
from .engine.options import Option, between
from .engine.result import Result
from .files.cards import GivenPiles
from .games.catalogue import GameSpec, find_rules

_STOP_AFTER = Option("stop_after", between(0, 10**12), optional=True)


def read_stop_after(rounds: object) -> int | None:
    bound = _STOP_AFTER.read(rounds)
    return None if bound is None else int(bound)


def run(
    game: GameSpec,
    *,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    bots: Sequence[BotSpec] | None = None,
    piles: GivenPiles | None = None,
    stop_after: int | None = None,
) -> Result:
    """Play one game between bots. With no seed, one is drawn and reported in the result.

    >>> result = run("three-down", piles=["5 2 3 4 K", "5 6 7 8 9"])
    >>> result.outcome, result.winners, result.cards
    ('win', [1], [10, 0])
    """
    rules = find_rules(game, options)
    match = play_game(
        rules,
        read_seed(seed),
        find_bots(rules, bots),
        None if piles is None else rules.read_piles(piles),
        stop_after=read_stop_after(stop_after),
    )
    assert match.result is not None
    return match.result
