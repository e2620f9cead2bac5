"""How a game ended."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from .chance import seed_text
from .game import Game

Outcome = Literal["win", "draw", "endless", "stopped"]
# Why a game ended before its own rules said so; for a stopped one, who set the bound.
CutShort = Literal["round_limit", "finish", "resign", "stop_after", "max_rounds"]


class Cycle(NamedTuple):
    """The position after `start` rounds comes back every `length` rounds."""

    start: int
    length: int


@dataclass(frozen=True)
class Result:
    """How a game ended. In an endless game, the counts are those at the first repeat.

    >>> import warcards
    >>> result = warcards.run("classic", piles=["K 3", "2 2"])
    >>> result.outcome, result.winners, result.rounds, result.cards
    ('win', [1], 2, [4, 0])
    """

    outcome: Outcome
    winners: list[int]
    rounds: int
    wars: int
    cards: list[int]
    seed: int
    scores: list[int] | None = None
    cycle: Cycle | None = None
    cut_short: CutShort | None = None
    resigned: int | None = None
    conceded: list[int] | None = None  # seats that resigned from a game which went on

    @property
    def battles(self) -> int:
        return self.rounds + self.wars

    def to_dict(self) -> dict[str, Any]:
        """As JSON data, without the keys that do not apply."""
        where_they_apply = {
            "scores": self.scores,
            "cycle": self.cycle and self.cycle._asdict(),
            "cut_short": self.cut_short,
            "resigned": self.resigned,
            "conceded": self.conceded,
        }
        return {
            "outcome": self.outcome,
            "winners": list(self.winners),
            "rounds": self.rounds,
            "wars": self.wars,
            "battles": self.battles,
            "cards": list(self.cards),
            "seed": seed_text(self.seed),
            **{key: value for key, value in where_they_apply.items() if value is not None},
        }


def result_of(
    game: Game,
    seed: int,
    winners: Sequence[int] = (),
    outcome: Outcome | None = None,
    **how: Any,
) -> Result:
    outcome = outcome or ("win" if winners else "draw")
    counts = game.rounds, game.wars, game.holdings()
    return Result(outcome, sorted(winners), *counts, seed, game.scores(), **how)
