"""The ladder: bots against each other on the same deals, taking each seat in turn."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from ...api import read_stop_after
from ...bots.seating import BotSpec, find_each, name_of
from ...engine.chance import read_seed
from ...engine.errors import WarError
from ...games.catalogue import GameSpec, find_rules, refuse_without_choices
from ...games.skill import takes_skill
from ..amounts import read_count
from ..reports.csv_file import Target, writing
from ..reports.formatting import number, table
from ..statistics.intervals import Estimate, around
from ..workers.pool import Progress, Workers
from ..workers.supervisor import Supervisor
from .pairings import (
    COLUMNS,
    HOUSE_COLUMNS,
    MOST_GAMES,
    OUTCOMES,
    BotGame,
    Contest,
    Pairing,
    Schedule,
    TakesStakes,
    Visit,
    no_rival,
    with_budget,
)

USUAL_BOTS = ("expert", "sensible", "random")


@dataclass
class AgainstHouse:
    bot: str
    counts: Counter[Visit] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.counts.total()

    @property
    def loss(self) -> Estimate | None:
        """Chips lost for each chip staked. The interval is that of a ratio, game by game."""
        staked = sum(visit.staked * times for visit, times in self.counts.items())
        if not staked:
            return None
        ratio = sum(visit.lost * times for visit, times in self.counts.items()) / staked
        squares = sum((v.lost - ratio * v.staked) ** 2 * times for v, times in self.counts.items())
        return around(ratio, squares / staked**2 * self.games / max(self.games - 1, 1), self.games)

    def to_dict(self) -> dict[str, Any]:
        loss = self.loss
        return {"bot": self.bot, "games": self.games, "lost_per_stake": loss and loss.to_dict()}

    def row(self) -> list[object]:
        loss = self.loss
        return [
            self.bot,
            number(loss and Estimate(*(100 * n for n in loss if n is not None))),
            self.games,
        ]


@dataclass(repr=False)
class Ladder(Contest):
    """What `ladder` finds: `pairings`, or in a game against the house a line for each bot."""

    pairings: list[Pairing] = field(default_factory=list)
    against_house: list[AgainstHouse] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {
            "pairings": [pairing.to_dict() for pairing in self.pairings],
            "against_house": [line.to_dict() for line in self.against_house],
        }

    def _lines(self) -> Iterator[str]:
        if not (self.pairings or self.against_house)[0].games:
            return
        if self.pairings:
            headings = ["bot", "against", "share of wins", "verdict", *OUTCOMES]
            yield table([headings, *(pairing.row() for pairing in self.pairings)], "<<<<>")
        else:
            headings = ["bot", "chips lost for 100 staked", "games"]
            yield table([headings, *(line.row() for line in self.against_house)], "<<>")
        level = f" Equal bots would each win {1 / self.rules.players:.0%}." if self.pairings else ""
        yield f"\nIn brackets: 95% intervals.{level}"
        if any(pairing.counts["stopped"] for pairing in self.pairings):
            yield f"A game stopped after {self.stop_after:,} rounds counts as a draw."
        if takes_skill(self.rules.game) is False:
            yield "This is a game of luck: no way of choosing gives a lasting edge."


def ladder(
    game: GameSpec,
    *,
    games: int | str = 100,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    bots: Sequence[BotSpec] | None = None,
    playouts: int | str | None = None,
    stop_after: int | str = 2000,
    seconds: float | str | None = None,
    csv: Target | None = None,
    workers: int | str | None = 1,
    progress: Progress | None = None,
) -> Ladder:
    """Play `games` games for each pair of bots, rounded up so that every deal has all seatings.

    `playouts` replaces the budget of `expert`. With `workers=None`, all cores are used.
    `csv` gets a row for each game.

    >>> found = ladder("psycho", bots=["first", "last"], games=4, seed=1, stop_after=50)
    >>> [(one["bot"], one["rival"], one["games"]) for one in found.to_dict()["pairings"]]
    [('first', 'last', 4)]
    """
    rules = find_rules(game, options)
    refuse_without_choices(rules)
    kinds = find_each(bots or USUAL_BOTS)
    names = [name_of(kind) for kind in kinds]
    kinds, budget = with_budget(kinds, playouts)

    staking = issubclass(rules.game, TakesStakes)
    found = Ladder(rules, read_seed(seed), budget, read_stop_after(stop_after))
    if staking:
        found.against_house = [AgainstHouse(name) for name in names]
    elif len(rules.chairs) < 2:
        raise no_rival(rules)
    elif len(kinds) > 1:
        found.pairings = [Pairing(*pair, rules.players) for pair in combinations(names, 2)]
    else:
        raise WarError("A ladder needs two bots or more, such as sensible,random.")
    lines: list[Any] = [*found.pairings, *found.against_house]
    line_ups = list(combinations(kinds, 1 if staking else 2))
    named = list(combinations(names, len(line_ups[0])))
    deals = -(-read_count("games", games, MOST_GAMES) // len(rules.chairs))

    def take(played: list[BotGame]) -> None:
        for game in played:
            lines[game.line].counts[game.outcome] += 1
        write("".join(game.row(*named[game.line]) for game in played))

    supervisor = Supervisor(Workers(workers), progress, seconds)
    job = Schedule(rules, found.seed, found.stop_after, line_ups)
    with writing(csv, HOUSE_COLUMNS if staking else COLUMNS) as write:
        supervisor.gather(job.play, lambda: None, range(deals * len(lines)), take)
    found.seconds = supervisor.seconds
    found.complete = lines[-1].games == deals * len(rules.chairs)
    return supervisor.answer(found)
