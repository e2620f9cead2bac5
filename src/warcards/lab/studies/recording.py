"""What a study records of each game, besides its totals."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from ...engine.errors import WarError
from ..arguments import wrong_type
from ..played import Played
from ..reports.csv_file import Target, csv_lines, text_cell
from ..reports.rows import Layout
from ..setting import Setting

MOST_ROWS = 10_000_000
MOST_CARDS = 10**9  # in the deals of those rows


class Recorded(NamedTuple):
    lines: str
    kept: Sequence[Played | None]  # for each setting


@dataclass(frozen=True)
class Recording:
    """Lines for a CSV file, and games to keep in memory. The workers make both."""

    settings: Sequence[Setting]
    labels: Sequence[str | None]
    layout: Layout | None  # of the file
    keeps: bool

    @classmethod
    def of(
        cls,
        settings: Sequence[Setting],
        games: int,
        csv: Target | None,
        with_deals: object,
        rows: object,
        labels: Sequence[str | None] = (None,),
    ) -> "Recording":
        for name, flag in ("with_deals", with_deals), ("rows", rows):
            if not isinstance(flag, bool):
                raise wrong_type(name, flag, "bool")
        if with_deals and csv is None and not rows:
            raise WarError("--with-deals adds columns to a CSV file. Name one with --csv.")
        if rows:
            _check_room(settings, games)
        layout = None if csv is None else Layout.of(settings, bool(with_deals))
        return cls(settings, labels, layout, bool(rows))

    @property
    def columns(self) -> list[str]:
        return ["rules"] * (len(self.settings) > 1) + self.layout.names if self.layout else []

    @property
    def needs_deals(self) -> bool:
        return self.keeps or bool(self.layout and self.layout.piles)

    def record(self, runs: Sequence[Played], first: int) -> Recorded:
        """Record the same games, as played under each setting."""
        tables: list[Iterable[Sequence[object]]] = []
        for setting, played, label in zip(self.settings, runs, self.labels, strict=True):
            rows = self.layout.cells(setting, played, first) if self.layout else ()
            tables.append(rows if label is None else [(text_cell(label), *row) for row in rows])
        kept = [played if self.keeps else None for played in runs]
        return Recorded(csv_lines(chain.from_iterable(zip(*tables, strict=True))), kept)


def _check_room(settings: Sequence[Setting], games: int) -> None:
    tables = [setting.rules.deal(0).table for setting in settings]
    cards = sum(len(zone) for table in tables for zone in table.zones.values())
    most = min(MOST_ROWS // len(settings), MOST_CARDS // max(cards, 1))
    if games > most:
        raise WarError(
            "Rows are kept in memory for at most {most:,} such games. Play fewer, or use csv.",
            most=most,
        )
