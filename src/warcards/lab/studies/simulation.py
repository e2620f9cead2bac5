"""`simulate` and `compare`: many games of one or several rule sets, on the same seeds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from ...bots.seating import BotSpec
from ...engine.chance import read_seed
from ...engine.errors import WarError
from ...files.cards import GivenPiles
from ...files.deals.many import GivenDeals, read_deals
from ...files.writing import refuse_same_file
from ...games.catalogue import GameSpec
from ..amounts import MOST_GAMES, read_count
from ..batch import Batch
from ..played import Played
from ..reports.csv_file import Target, writing
from ..setting import Setting
from ..statistics.totals import Totals
from ..workers.pool import Progress, Workers
from ..workers.supervisor import Supervisor
from .comparison import Comparison, Pairs, read_variants
from .recording import Recorded, Recording
from .summary import Summary

COMPILED_GAMES = 100_000  # played unless a number is given
OTHER_GAMES = 1_000


def simulate(
    game: GameSpec,
    *,
    games: int | None = None,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    bots: Sequence[BotSpec] | None = None,
    piles: GivenPiles | None = None,
    deals: GivenDeals | None = None,
    stop_after: int | None = None,
    seconds: float | None = None,
    rows: bool = False,
    csv: Target | None = None,
    with_deals: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Summary:
    """Play a batch of games, and return its statistics. They depend on the seed, not the workers.

    `game` is a name, a class, or house rules: a mapping with `game` and `options`. Every game
    starts from `piles` if they are given, or each from one of `deals`: an array, a list or a file.
    `rows=True` keeps each game in the result, and `csv` writes each to a file. The other arguments
    are the flags of `war simulate`.

    >>> summary = simulate("classic", games=1000, seed=1)
    >>> summary.games, summary.wins, round(summary.mean_rounds)
    (1000, [476, 524], 287)
    >>> own = [["A K", "3 5"], ["4 2", "3 5"]]
    >>> simulate("classic", deals=own, rows=True).rows["rounds"].tolist()
    [2, 6]
    """
    setting = Setting.of(game, options, bots, stop_after, piles)
    supervisor = Supervisor(
        Workers(workers, threads=setting.compiled, scheduler=scheduler), progress, seconds
    )
    asked = Asked(games, seed, deals, csv, with_deals, rows)
    return supervisor.answer(play_all([setting], [None], asked, supervisor).summaries[0])


def compare(
    variants: GameSpec | Sequence[GameSpec],
    *,
    vary: Mapping[str, Iterable[Any]] | None = None,
    games: int | None = None,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    bots: Sequence[BotSpec] | None = None,
    piles: GivenPiles | None = None,
    deals: GivenDeals | None = None,
    stop_after: int | None = None,
    seconds: float | None = None,
    rows: bool = False,
    csv: Target | None = None,
    with_deals: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Play the same seeds under several rule sets, and return their statistics side by side.

    Each variant is a game as `simulate` takes it, and a mapping may give it a `name`. `options`
    apply to all of them, and each is played with each value in `vary`.

    >>> comparison = compare("classic", vary={"hostages": [1, 3]}, games=1000, seed=1)
    >>> comparison.labels, [round(one.mean_rounds) for one in comparison.summaries]
    (['hostages=1', 'hostages=3'], [287, 174])
    """
    named = read_variants(variants, vary, options)
    settings = [Setting.of(game, changes, bots, stop_after, piles) for _, game, changes in named]
    threads = all(setting.compiled for setting in settings)
    supervisor = Supervisor(
        Workers(workers, threads=threads, scheduler=scheduler), progress, seconds
    )
    asked = Asked(games, seed, deals, csv, with_deals, rows)
    return supervisor.answer(play_all(settings, [label for label, *_ in named], asked, supervisor))


def read_games(games: object, settings: Sequence[Setting]) -> int:
    if games is not None:
        return read_count("games", games, MOST_GAMES)
    return COMPILED_GAMES if all(setting.compiled for setting in settings) else OTHER_GAMES


class Asked(NamedTuple):
    games: object
    seed: object
    deals: object = None
    csv: Target | None = None
    with_deals: object = False
    rows: object = False


class _Chunk(NamedTuple):
    totals: list[Totals]
    pairs: list[Pairs]  # of each later batch with the first
    recorded: Recorded


@dataclass
class _Batches:
    batches: list[Batch]
    recording: Recording

    def warm(self) -> None:
        for batch in self.batches:
            batch.warm()

    def only(self, games: range) -> "_Batches":
        return replace(self, batches=[batch.only(games) for batch in self.batches])

    def __call__(self, first: int, count: int, seconds: float) -> tuple[int, _Chunk]:
        runs = []
        for batch in self.batches:
            runs.append(batch.play(first, count, seconds / len(self.batches)))
            count = runs[-1].games
        runs = [played.only(slice(count)) for played in runs]
        return count, _Chunk(
            [
                Totals.of(played, partial(batch.example, played))
                for batch, played in zip(self.batches, runs, strict=True)
            ],
            [Pairs.of(runs[0], played) for played in runs[1:]],
            self.recording.record(runs, first),
        )


def play_all(
    settings: Sequence[Setting], labels: Sequence[str | None], asked: Asked, supervisor: Supervisor
) -> Comparison:
    seed = read_seed(asked.seed)
    refuse_same_file(asked.deals, asked.csv)
    if asked.deals is not None and settings[0].piles:
        raise WarError("Give one deal with --pile or --deal, or many with --deals, not both.")
    given = [
        None if asked.deals is None else read_deals(asked.deals, one.rules, not one.suited)
        for one in settings
    ]
    games = read_games(asked.games, settings)
    # Each is asked now, within the time limit, since finding out may take a whole game.
    certain = supervisor.holds_in_time(lambda: {one.certain for one in settings} == {True})
    if certain and asked.games is None:
        games = 1
    if given[0]:
        games = len(given[0]) if asked.games is None else games
        if games > len(given[0]):
            raise WarError(
                "Each deal is played once (deals: {deals:,}, games: {games:,}). Leave out --games.",
                deals=len(given[0]),
                games=games,
            )
    recording = Recording.of(settings, games, asked.csv, asked.with_deals, asked.rows, labels)
    batches = [
        Batch(setting, seed, deals, recording.needs_deals)
        for setting, deals in zip(settings, given, strict=True)
    ]
    job = _Batches(batches, recording)
    totals, pairs = [Totals() for _ in settings], [Pairs() for _ in settings[1:]]
    kept: list[list[Played]] = [[] for _ in settings]

    def take(chunk: _Chunk) -> None:
        write(chunk.recorded.lines)
        for at, played in enumerate(chunk.recorded.kept):
            totals[at].add(chunk.totals[at])
            kept[at] += [played] if played else []
        pairs[:] = map(Pairs.plus, pairs, chunk.pairs)

    with writing(asked.csv, recording.columns) as write:
        supervisor.gather(job, job.warm, range(games), take)
    summaries = [
        Summary(
            setting, seed, games, total, supervisor.seconds, kept=chunks, own_deals=bool(given[0])
        )
        for setting, total, chunks in zip(settings, totals, kept, strict=True)
    ]
    return Comparison([label or "" for label in labels], summaries, pairs)
