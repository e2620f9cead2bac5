"""A flip game's `best_ranks` as a table, which is all that the kernel knows of comparing.

Each rank has a **kind**, from 0 to 14, and a set of kinds is a number with a bit for each. In a
deck of more ranks, only `upset` and `joker=war` can be in force. All the ranks between the weakest
and the strongest are then of one kind, within which the stronger wins.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ..engine.cards import JOKER
from ..engine.game import Game, Rules
from ..engine.options import Value
from ..games.flip.rules import Flip

KINDS = 15
_MAY_BE_READ = ("comparison", "strength", "deck_ranks", "seats")  # besides the options


class RankTable(NamedTuple):
    kinds: Mapping[int, int]  # by rank
    best: Mapping[int, int]  # the best kinds, by the kinds shown


def rank_table(rules: Rules) -> RankTable | None:
    """`None` if a game's own `best_ranks` needs more than the ranks shown, or has too many."""
    return _rank_table(rules.game, tuple(rules.options.items()))


@lru_cache(maxsize=32)
def _rank_table(kind: type[Game], options: tuple[tuple[str, Value], ...]) -> RankTable | None:
    game = Rules(kind, dict(options)).new_game()
    assert isinstance(game, Flip)
    ranks = sorted({one.rank for one in game.fresh_deck()}, key=game.strength.__getitem__)
    if game.has_own_best_ranks():
        return _table_of_own_rule(game, dict(options), ranks) if len(ranks) <= KINDS else None
    middle = [rank for rank in ranks if rank != JOKER][1:-1] if len(ranks) > KINDS else []
    told_apart = [rank for rank in ranks if rank not in middle[1:]]
    kinds = {rank: told_apart.index(middle[0] if rank in middle else rank) for rank in ranks}
    return RankTable(kinds, dict(_answers(game, told_apart)))


def _table_of_own_rule(
    game: Flip, options: Mapping[str, Value], ranks: list[int]
) -> RankTable | None:
    """The rule is asked twice, with the table and the count of rounds out of its reach."""
    for name in vars(game).keys() - {*options, *_MAY_BE_READ}:
        delattr(game, name)
    attributes = dict(vars(game))
    try:
        best, again = dict(_answers(game, ranks)), dict(_answers(game, ranks))
    except Exception:  # If that is a fault in the rule, the reference engine will name it.
        return None
    if best != again or vars(game) != attributes:
        return None
    return RankTable({rank: kind for kind, rank in enumerate(ranks)}, best)


def _answers(game: Flip, ranks: list[int]) -> Iterator[tuple[int, int]]:
    bits = {rank: 1 << kind for kind, rank in enumerate(ranks)}
    for count in range(1, game.players + 1):
        for shown in combinations(ranks, count):
            best = game.best_ranks(frozenset(shown))
            yield sum(map(bits.__getitem__, shown)), sum(bits[r] for r in shown if r in best)
