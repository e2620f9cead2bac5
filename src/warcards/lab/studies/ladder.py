"""The ladder: bots against each other on the same deals, taking each seat in turn."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, NamedTuple

from ...api import read_stop_after
from ...bots.base import Bot
from ...bots.search import Expert
from ...bots.seating import BotSpec, find_each, name_of, play_game
from ...engine.chance import game_seed, read_seed, seed_text
from ...engine.errors import WarError
from ...engine.game import Rules
from ...engine.table import label
from ...games.catalogue import GameSpec, find_rules, refuse_without_choices
from ..amounts import read_count
from ..reports.csv_file import Target, text_cell, writing
from ..reports.formatting import number, percent, table
from ..statistics.intervals import Estimate, around, share
from ..workers.pool import Progress, Workers
from ..workers.running import Run

USUAL_BOTS = ("expert", "sensible", "random")
OUTCOMES = ("wins", "losses", "draws", "stopped")
_ENDINGS = dict(zip(OUTCOMES, ("win", "loss", "draw", "stopped"), strict=True))  # in the CSV
MOST_GAMES, MOST_PLAYOUTS = 10**9, 10**6


@dataclass
class Pairing:
    """One bot against a rival, which takes all the other seats."""

    bot: str
    rival: str
    players: int
    counts: Counter[str] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.counts.total()

    @property
    def share(self) -> Estimate:
        """Of the wins. A game that nobody won is shared out equally."""
        undecided = self.counts["draws"] + self.counts["stopped"]
        return share(self.counts["wins"] + undecided / self.players, self.games)

    @property
    def verdict(self) -> str:
        _, low, high = self.share
        if low is not None and low > 1 / self.players:
            return "better"
        return "worse" if high is not None and high < 1 / self.players else "unclear"

    def to_dict(self) -> dict[str, Any]:
        return {
            "bot": self.bot,
            "rival": self.rival,
            "games": self.games,
            **{key: self.counts[key] for key in OUTCOMES},
            "share": self.share.to_dict(),
            "verdict": self.verdict,
        }

    def row(self) -> list[object]:
        counts = (self.counts[outcome] for outcome in OUTCOMES)
        return [self.bot, self.rival, percent(self.share), self.verdict, *counts]


class Visit(NamedTuple):
    """One game against the house, in chips."""

    staked: int
    lost: int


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
        if self.games < 2:
            return Estimate(ratio)
        squares = sum((v.lost - ratio * v.staked) ** 2 * times for v, times in self.counts.items())
        return around(ratio, squares / staked**2 * self.games / (self.games - 1), self.games)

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
class Ladder:
    """It has `pairings`, or in a game against the house a line for each bot."""

    rules: Rules
    seed: int
    playouts: int
    stop_after: int | None
    pairings: list[Pairing]
    against_house: list[AgainstHouse]
    complete: bool = False
    seconds: float = 0.0

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.rules.game.id,
            "options": dict(self.rules.options),
            "seed": seed_text(self.seed),
            "playouts": self.playouts,
            "stop_after": self.stop_after,
            "complete": self.complete,
            "seconds": self.seconds,
            "pairings": [pairing.to_dict() for pairing in self.pairings],
            "against_house": [line.to_dict() for line in self.against_house],
        }

    def __str__(self) -> str:
        changes = "".join(f" {name}={value}" for name, value in self.rules.house_rules.items())
        lines = [f"{self.rules.game.id}{changes}, seed {seed_text(self.seed)}", ""]
        if self.pairings:
            headings = ["bot", "against", "share of wins", "verdict", *OUTCOMES]
            lines.append(table([headings, *(pairing.row() for pairing in self.pairings)], "<<<<>"))
        else:
            headings = ["bot", "chips lost for 100 staked", "games"]
            lines.append(table([headings, *(line.row() for line in self.against_house)], "<<>"))
        lines += ["", "In brackets: 95% intervals."]
        if self.pairings:
            lines[-1] += f" Equal bots would each win {1 / self.rules.players:.0%}."
        if any(pairing.counts["stopped"] for pairing in self.pairings):
            lines.append(f"A game stopped after {self.stop_after:,} rounds counts as a draw.")
        if not self.rules.game.skill:
            lines.append("This is a game of luck: no way of choosing gives a lasting edge.")
        if not self.complete:
            lines.append("Cut short: not all the games were played.")
        return "\n".join(lines)

    __repr__ = __str__  # what a notebook shows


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
    """
    rules = find_rules(game, options)
    refuse_without_choices(rules)
    kinds = find_each(bots or USUAL_BOTS)
    names = [name_of(kind) for kind in kinds]
    budget = Expert.playouts
    if playouts is not None:
        budget = read_count("playouts", playouts, MOST_PLAYOUTS)
        expert = type("Expert", (Expert,), {"playouts": budget})
        kinds = [expert if kind is Expert else kind for kind in kinds]

    found = Ladder(rules, read_seed(seed), budget, read_stop_after(stop_after), [], [])
    if rules.game.house:
        found.against_house = [AgainstHouse(name) for name in names]
    elif len(kinds) > 1:
        found.pairings = [Pairing(*pair, rules.players) for pair in combinations(names, 2)]
    else:
        raise WarError("A ladder needs two bots or more, such as sensible,random.")
    lines: list[Any] = [*found.pairings, *found.against_house]
    line_ups = list(combinations(kinds, 1 if rules.game.house else 2))
    deals = -(-read_count("games", games, MOST_GAMES) // len(rules.chairs))

    def take(played: list[_Game]) -> None:
        write("".join(game.row(lines[game.line]) for game in played))
        for game in played:
            lines[game.line].counts[game.outcome] += 1

    run = Run(Workers(workers), progress, seconds)
    job = _Deals(rules, found.seed, found.stop_after, line_ups)
    columns = (
        "seed,seat,rounds,staked,lost" if rules.game.house else "rival,seed,seat,rounds,outcome"
    )
    with writing(csv, f"bot,{columns}\n") as write:
        run.gather(job.play, lambda: None, range(deals * len(lines)), take)
    found.seconds = run.seconds
    found.complete = lines[-1].games == deals * len(rules.chairs)
    return run.answer(found)


class _Game(NamedTuple):
    line: int
    seed: int
    seat: int  # the bot's
    rounds: int
    outcome: str | Visit

    def row(self, line: Pairing | AgainstHouse) -> str:
        bots = [line.bot, line.rival] if isinstance(line, Pairing) else [line.bot]
        ending = self.outcome if isinstance(self.outcome, Visit) else [_ENDINGS[self.outcome]]
        cells = [*map(text_cell, bots), seed_text(self.seed), self.seat, self.rounds, *ending]
        return ",".join(map(str, cells)) + "\n"


class _Deals(NamedTuple):
    """A piece of work is one deal for one line-up. They alternate, so a short run is even too."""

    rules: Rules
    seed: int
    stop_after: int | None
    line_ups: Sequence[Sequence[type[Bot]]]

    def play(self, first: int, count: int, seconds: float) -> tuple[int, list[_Game]]:
        deadline, played = time.monotonic() + seconds, []
        for piece in range(first, first + count):
            deal, line = divmod(piece, len(self.line_ups))
            seed = game_seed(self.seed, deal)
            played += [self._game(line, seed, seat) for seat in self.rules.chairs]
            if time.monotonic() >= deadline:
                break
        return len(played) // len(self.rules.chairs), played

    def _game(self, line: int, seed: int, seat: int) -> _Game:
        line_up = self.line_ups[line]
        kinds = dict.fromkeys(self.rules.chairs, line_up[-1]) | {seat: line_up[0]}
        match = play_game(self.rules, seed, kinds, stop_after=self.stop_after)
        result = match.result
        assert result is not None
        outcome: str | Visit = "draws" if result.outcome == "draw" else "stopped"
        if self.rules.game.house and result.scores:
            staked = match.game.table.counters[label("staked", seat)].value
            outcome = Visit(staked, -result.scores[seat - 1])
        elif result.winners:
            outcome = "wins" if seat in result.winners else "losses"
        return _Game(line, seed, seat, result.rounds, outcome)
