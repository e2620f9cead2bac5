"""Playing the games of a batch by their numbers, on the kernel or on the readable engine."""

import copy
import time
from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np

from ..bots.seating import play_game
from ..engine.cards import Card
from ..engine.chance import game_seed
from ..files.deals.arrays import Column, Deals
from .played import Played
from .setting import Example, Setting

if TYPE_CHECKING:
    from .kernel import Kernel

CARDS_AT_ONCE = 1 << 23  # in the deals of one chunk


class Batch:
    """Game k starts from the setting's piles, from `deals[k]`, or from its seed's shuffle.

    With a given deal, the seed gives only the chance that comes after it.
    """

    def __init__(
        self, setting: Setting, seed: int, deals: Deals | None = None, keeps_deals: bool = False
    ) -> None:
        self.setting, self.seed = setting, seed
        self._kernel = setting.kernel() if setting.compiled else None
        self._deals, self._first_deal, self._keeps_deals = deals, 0, keeps_deals
        self._piles = setting.rules.read_piles(setting.piles) if setting.piles else None

    def warm(self) -> None:
        if self._kernel:
            self._kernel.warm()

    def only(self, games: range) -> "Batch":
        """As much of it as a worker needs for these games."""
        part = copy.copy(self)
        if self._deals:
            part._deals, part._first_deal = self._deals[games.start : games.stop], games.start
        return part

    def play(self, first: int, count: int, seconds: float) -> Played:
        """As many of these games as the time allows, and at least one."""
        given = self._deals and self._deals[first - self._first_deal :][:count]
        if self._kernel is None:
            return self._play_readable(given, first, count, seconds)
        from .kernel import batch_seeds

        if self._keeps_deals:
            count = min(count, CARDS_AT_ONCE // len(self._kernel.deck))
        if self._piles:
            deal = np.array(self.setting.numbers_of(chain(*self._piles)), np.uint8)
            sizes = [len(pile) for pile in self._piles]
            given = self.setting.deals_of(np.broadcast_to(deal, (count, len(deal))), sizes)
        if given:
            seeds = batch_seeds(self.seed, first, count)
            return _play_given(self.setting, self._kernel, given[:count], seeds, seconds)
        played = Played.of_kernel(self._kernel.play_batch(self.seed, first, count, seconds))
        if not self._keeps_deals:
            return played
        deals = self.setting.deals_of(self._kernel.deal(played.seeds), self._kernel.sizes)
        return played._replace(deals=deals)

    def example(self, played: Played, game: int) -> Example:
        piles = None
        if self._deals and played.deals:
            piles = played.deals.piles(game, self.setting.numbered)[: self.setting.rules.players]
        return played.example(game)._replace(piles=piles)

    def _play_readable(self, given: Deals | None, first: int, count: int, seconds: float) -> Played:
        deadline, setting, rules = time.monotonic() + seconds, self.setting, self.setting.rules
        results, dealt = [], []
        for game in range(count):
            seed = game_seed(self.seed, first + game)
            piles = rules.read_piles(given.piles(game, setting.numbered)) if given else self._piles
            match = play_game(rules, seed, setting.bots, piles, stop_after=setting.stop_after)
            assert match.result is not None
            results.append(match.result)
            if self._keeps_deals or given:
                dealt.append([*piles, []] if piles else self._dealt(seed))
            if time.monotonic() >= deadline:
                break
        deals = Deals.of_cards(dealt, suited=True) if dealt else None
        return Played.of_results(results)._replace(deals=deals)

    def _dealt(self, seed: int) -> Sequence[Sequence[Card]]:
        """The cards of each seat, and then those of none."""
        game = self.setting.rules.deal(seed)
        zones = game.table.zones.values()
        return [
            [one for zone in zones if zone.seat == seat for one in zone.cards]
            for seat in (*game.seats, None)
        ]


def _play_given(
    setting: Setting, kernel: "Kernel", deals: Deals, seeds: Column, seconds: float
) -> Played:
    """The kernel takes piles of the same sizes at a time."""

    def play(games: slice | Column, seconds: float | None) -> Played:
        some = deals[games]
        sizes = some.sizes[0].tolist()
        rows = setting.rows_of(some)[:, : sum(sizes)]
        return Played.of_kernel(kernel.play_deals(rows, sizes, seeds[games], seconds))

    if (deals.sizes.T == deals.sizes[:1].T).all():
        played = play(slice(None), seconds)
    else:
        order = np.lexsort(deals.sizes.T)
        changes = np.flatnonzero(np.diff(deals.sizes[order], axis=0).any(axis=1))
        parts = [play(games, None) for games in np.split(order, changes + 1)]
        played = Played.joined(parts).only(np.argsort(order))
    return played._replace(deals=deals[: played.games])
