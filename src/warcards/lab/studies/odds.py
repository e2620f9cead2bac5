"""`odds`: seat 1's chances from given cards, and by what its pile is worth."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ...engine.cards import JOKER, rank_code
from ...engine.chance import read_seed
from ...engine.errors import WarError
from ...files.deals.arrays import Column
from ...games.catalogue import GameSpec
from ..batch import CARDS_AT_ONCE
from ..played import Played
from ..reports import text
from ..reports.csv_file import Target, csv_lines, writing
from ..setting import Example, Setting
from ..statistics import intervals
from ..statistics.totals import Totals, counts_of
from ..workers.pool import Progress, Workers
from ..workers.supervisor import Supervisor
from .house_edge import HouseEdge, knows_its_edge
from .recording import Recorded, Recording
from .simulation import read_games
from .summary import Summary

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_STRENGTH_ROWS = 20


def odds(
    game: GameSpec,
    *,
    holds: str | Sequence[str | int] | None = None,
    cards: int | None = None,
    games: int | None = None,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    seconds: float | None = None,
    rows: bool = False,
    csv: Target | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> "Odds | HouseEdge":
    """Seat 1's chances when it starts with `holds` among its `cards`, all else being random.

    `rows=True` keeps each game with its deal in the result, and `csv` writes them to a file. For a
    game against the house, nothing is played: the result has the house's exact `edge`.

    >>> four_aces = odds("classic", holds="A A A A", cards=4, games=1000, seed=1)
    >>> four_aces.sizes, four_aces.wins
    ((4, 48), [862, 138])
    """
    setting, batch_seed = Setting.of(game, options), read_seed(seed)
    asked = read_games(games, [setting])
    supervisor = Supervisor(Workers(workers, threads=True, scheduler=scheduler), progress, seconds)
    if knows_its_edge(setting.rules):
        if holds is not None or cards is not None:
            raise WarError(
                "Nobody holds cards in {game}. Leave out --holds and --cards.",
                game=setting.rules.game.id,
            )
        edge = HouseEdge(setting)
        bets = [[bet, *facts.values()] for bet, facts in edge.to_dict()["house_edge"].items()]
        with writing(csv, ["bet", "name", "fraction", "percent"]) as write:
            supervisor.attempt(lambda: write(csv_lines(bets)))
        return supervisor.answer(edge)
    setting.require_flip_game("odds")
    recording = Recording.of([setting], asked, csv, csv is not None, rows)
    job = _Dealt(setting, batch_seed, holds, cards, recording)
    kept: list[Played] = []
    totals, by_top_cards, by_strength = Totals(), WinTable(), WinTable()

    def take(chunk: _Chunk) -> None:
        write(chunk.recorded.lines)
        kept.extend(filter(None, chunk.recorded.kept))
        totals.add(chunk.totals)
        by_top_cards.add(chunk.by_top_cards)
        by_strength.add(chunk.by_strength)

    with writing(csv, recording.columns) as write:
        supervisor.gather(job, job.warm, range(asked), take)
    held = " ".join(job.known.held if job.known else [])
    top = rank_code(job.top_rank, setting.numbered)
    batch = setting, batch_seed, asked, totals, supervisor.seconds
    return supervisor.answer(
        Odds(*batch, held, job.sizes, top, by_top_cards, by_strength, kept=kept)
    )


@dataclass
class WinTable:
    """Games and seat 1's wins, by a number that describes its pile."""

    games: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)

    @classmethod
    def of(cls, numbers: Column, won: Column) -> "WinTable":
        return cls(counts_of(numbers), counts_of(numbers[won]))

    def add(self, later: "WinTable") -> None:
        self.games.update(later.games)
        self.wins.update(later.wins)

    def rows(self, most: int | None = None) -> list[dict[str, Any]]:
        """One for each number, or for each range of them if that makes too many."""
        if not self.games:
            return []
        low, high = min(self.games), max(self.games)
        width = intervals.round_width(high - low + 1, most) if most else 1
        rows = []
        for start, end in pairwise(range(low - low % width, high + width + 1, width)):
            games = sum(self.games[number] for number in range(start, end))
            wins = sum(self.wins[number] for number in range(start, end))
            if games:
                chance = intervals.share(wins, games).to_dict()
                rows.append({"from": start, "to": end - 1, "games": games, "wins": wins, **chance})
        return rows


class _Chunk(NamedTuple):
    totals: Totals
    by_top_cards: WinTable
    by_strength: WinTable
    recorded: Recorded


class _Dealt:
    def __init__(
        self, setting: Setting, seed: int, holds: object, cards: object, recording: Recording
    ) -> None:
        from .known_cards import KnownCards

        self.kernel, self.seed = setting.kernel(), seed
        self._recording, self._setting = recording, setting
        self.known: KnownCards | None = None
        if holds is not None or cards is not None:
            self.known = KnownCards(setting, holds, cards)
        self.sizes = self.known.sizes if self.known else self.kernel.sizes
        game = setting.flip_game()
        worth = game.strength
        if game.attack != "card":
            worth = {card.rank: game.number_of(card) for card in game.fresh_deck()}
        self.top_rank = max(worth.keys() - {JOKER}, key=worth.__getitem__)
        self._worth = np.zeros(256, np.uint8)
        self._worth[list(worth)] = list(worth.values())

    def warm(self) -> None:
        self(0, 1, 0)

    def __call__(self, first: int, count: int, seconds: float) -> tuple[int, _Chunk]:
        count = min(count, CARDS_AT_ONCE // len(self.kernel.deck))
        if self.known:
            deals, seeds = self.known.deal(self.seed, first, count)
            played = Played.of_kernel(self.kernel.play_deals(deals, self.sizes, seeds, seconds))
        else:
            played = Played.of_kernel(self.kernel.play_batch(self.seed, first, count, seconds))
            deals = self.kernel.deal(played.seeds)
        dealt = self._setting.deals_of(deals[: played.games], self.sizes)

        def example(game: int) -> Example:
            piles = dealt.piles(game, self._setting.numbered) if self.known else None
            return played.example(game)._replace(piles=piles)

        pile, won = dealt.ranks[:, : self.sizes[0]], played.winners & 1 == 1
        return played.games, _Chunk(
            Totals.of(played, example),
            WinTable.of((pile == self.top_rank).sum(axis=1), won),
            WinTable.of(self._worth[pile].sum(axis=1, dtype=np.intp), won),
            self._recording.record([played._replace(deals=dealt)], first),
        )


@dataclass(frozen=True, repr=False)
class Odds(Summary):
    """What `odds` finds: a `Summary`, with tables of seat 1's chance by the cards it holds.

    In the tables, a game that is drawn, endless or stopped counts as not won.

    >>> found = odds("classic", holds="A A", games=1000, seed=1)
    >>> [(row["from"], row["wins"], row["games"]) for row in found.to_dict()["by_top_cards"]]
    [(2, 128, 286), (3, 366, 496), (4, 201, 218)]
    """

    holds: str
    sizes: tuple[int, ...]
    top_rank: str
    by_top_cards: WinTable
    by_strength: WinTable

    @property
    def _strength_unit(self) -> str:
        if self.setting.rules.options["attack"] == "card":
            return "each card's place in the ranking, from 1"
        return "each card's number"

    def _paragraphs(self) -> Iterable[str]:
        return text.odds(self.to_dict(), self._strength_unit)

    def _draw(self, figure: "Figure") -> None:
        from ..reports import plots

        plots.odds(figure, self.to_dict(), self._strength_unit)

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {
            "holds": self.holds,
            "sizes": list(self.sizes),
            "top_rank": self.top_rank,
            "by_top_cards": self.by_top_cards.rows(),
            "by_strength": self.by_strength.rows(_STRENGTH_ROWS),
        }
