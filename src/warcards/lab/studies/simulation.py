"""`simulate` and `compare`: many games of one or several rule sets, on the same seeds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from ...bots.seating import BotSpec
from ...engine.chance import read_seed
from ...games.catalogue import GameSpec
from ..amounts import MOST_GAMES, read_count
from ..played import Batch
from ..reports.csv_file import Layout, Target, writing
from ..setting import Setting
from ..statistics.totals import Totals
from ..workers.pool import Progress, Workers
from ..workers.running import Run
from .comparison import Comparison, Pairs, Variant, read_variants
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
    piles: Sequence[str | Sequence[str | int]] | None = None,
    stop_after: int | None = None,
    seconds: float | None = None,
    csv: Target | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Summary:
    """Play a batch of games, or as many of them as `seconds` allow.

    The totals depend on the seed alone, not on the workers. With `piles`, every game starts
    from those, and only the chance after the deal differs.

    >>> simulate("classic", games=1000, seed=1).games
    1000
    """
    setting = Setting.of(game, options, bots, stop_after, piles)
    run = Run(Workers(workers, threads=setting.compiled, scheduler=scheduler), progress, seconds)
    return run.answer(_play_all([setting], [None], games, seed, csv, run).summaries[0])


def compare(
    variants: GameSpec | Sequence[Variant],
    *,
    vary: Mapping[str, Sequence[Any]] | None = None,
    games: int | None = None,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    bots: Sequence[BotSpec] | None = None,
    piles: Sequence[str | Sequence[str | int]] | None = None,
    stop_after: int | None = None,
    seconds: float | None = None,
    csv: Target | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Play the same seeds under several rule sets.

    A variant is a game's name, or a mapping with `game` and perhaps `options` and `name`.
    `options` apply to all of them, and each is played with each value in `vary`.

    >>> compare("classic", vary={"hostages": [1, 3]}, games=1000, seed=1).labels
    ['hostages=1', 'hostages=3']
    """
    named = read_variants(variants, vary, options)
    settings = [Setting.of(game, changes, bots, stop_after, piles) for _, game, changes in named]
    threads = all(setting.compiled for setting in settings)
    run = Run(Workers(workers, threads=threads, scheduler=scheduler), progress, seconds)
    return run.answer(_play_all(settings, [label for label, *_ in named], games, seed, csv, run))


def read_games(games: object, settings: Sequence[Setting]) -> int:
    if games is not None:
        return read_count("games", games, MOST_GAMES)
    if all(setting.certain for setting in settings):
        return 1
    return COMPILED_GAMES if all(setting.compiled for setting in settings) else OTHER_GAMES


class _Chunk(NamedTuple):
    totals: list[Totals]
    pairs: list[Pairs]  # of each later batch with the first
    rows: str


@dataclass
class _Batches:
    batches: list[Batch]
    labels: Sequence[str | None]
    layout: Layout | None

    def warm(self) -> None:
        for batch in self.batches:
            batch.warm()

    def __call__(self, first: int, count: int, seconds: float) -> tuple[int, _Chunk]:
        runs = []
        for batch in self.batches:
            runs.append(batch.play(first, count, seconds / len(self.batches)))
            count = runs[-1].games
        runs = [played.head(count) for played in runs]
        rows = []
        if self.layout:
            for played, label in zip(runs, self.labels, strict=True):
                rows.append(self.layout.rows(played, first, label))
        return count, _Chunk(
            [Totals.of(played) for played in runs],
            [Pairs.of(runs[0], played) for played in runs[1:]],
            "".join(chain.from_iterable(zip(*rows, strict=True))),
        )


def _play_all(
    settings: Sequence[Setting],
    labels: Sequence[str | None],
    games: object,
    seed: object,
    csv: Target | None,
    run: Run,
) -> Comparison:
    asked, batch_seed = read_games(games, settings), read_seed(seed)
    layout = None if csv is None else Layout.of(settings)
    job = _Batches([Batch(setting, batch_seed) for setting in settings], labels, layout)
    totals, pairs = [Totals() for _ in settings], [Pairs() for _ in settings[1:]]

    def take(chunk: _Chunk) -> None:
        write(chunk.rows)
        for so_far, more in zip(totals, chunk.totals, strict=True):
            so_far.add(more)
        pairs[:] = map(Pairs.plus, pairs, chunk.pairs)

    with writing(csv) as write:
        if layout:
            write(layout.header(labelled=len(settings) > 1))
        run.gather(job, job.warm, range(asked), take)
    summaries = [
        Summary(setting, batch_seed, asked, total, run.seconds)
        for setting, total in zip(settings, totals, strict=True)
    ]
    return Comparison([label or "" for label in labels], summaries, pairs)
