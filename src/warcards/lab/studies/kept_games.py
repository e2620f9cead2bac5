"""The games of a finding, one by one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ...engine.errors import WarError
from ...files.deals.arrays import Column
from ..played import Played
from ..reports.rows import Layout
from ..setting import Setting


@dataclass(frozen=True, repr=False)
class KeptGames:
    setting: Setting
    kept: Sequence[Played] = field(default=(), kw_only=True, compare=False)  # in chunks

    @property
    def rows(self) -> dict[str, Column]:
        """With `rows=True`: the columns of the CSV and the deals, as `pandas.DataFrame` takes them.

        >>> import warcards
        >>> small = {"ranks": 3, "suits": 2}
        >>> rows = warcards.simulate("classic", options=small, games=3, seed=1, rows=True).rows
        >>> rows["rounds"].tolist(), rows["pile_1"].tolist()
        ([6, 2, 5], ['K A K', 'A K Q', 'A Q A'])
        """
        return self._rows

    @property
    def ranks(self) -> Column:
        """With `rows=True`: each game's deal as a row of numbers, the piles one after another.

        A jack is 11, an ace 14, and a joker 0. `simulate` takes such an array as its `deals`.

        >>> import warcards
        >>> ranks = warcards.simulate("classic", games=1000, rows=True).ranks
        >>> aces_of_seat_1 = (ranks[:, :26] == 14).sum(axis=1)
        >>> ranks.shape, int(aces_of_seat_1.max())
        ((1000, 52), 4)
        """
        deals = self._played.deals
        assert deals is not None
        return deals.ranks

    @cached_property
    def _rows(self) -> dict[str, Column]:
        return Layout.of([self.setting], with_deals=True).arrays(self.setting, self._played)

    @cached_property
    def _played(self) -> Played:
        if not self.kept:
            raise WarError("No games were kept. Ask for them with rows=True.")
        return Played.joined(self.kept)
