"""The kernel as Python sees it. Compiled code checks no bounds, so all checking is done here."""

import functools
import itertools
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from warcards.engine.errors import WarError
from warcards.engine.game import Rules
from warcards.games.flip.rules import Flip
from warcards.lab.card_numbers import number_of
from warcards.lab.kernel import chance, playing, walking
from warcards.lab.kernel.compiling import records
from warcards.lab.kernel.cycle_names import END_OF_PILE, name_cycles
from warcards.lab.kernel.cycles import TABLES
from warcards.lab.kernel.dealing import Dealer, translate
from warcards.lab.kernel.moves import fill_verdicts, moves_for
from warcards.lab.kernel.results import Games, Piles, Tally
from warcards.lab.kernel.rules import (
    MAX_ROUNDS,
    NO_CARD,
    byte_of,
    dealt,
    has_windows,
    needs_table,
    pack,
)
from warcards.lab.kernel.table import new_tables
from warcards.lab.kernel.vectors import WIDTH
from warcards.lab.kernel.windows import LANES
from warcards.lab.rank_table import rank_table

Cards = NDArray[np.uint8]
Seeds = NDArray[np.uint64]

SLICE_BYTES = 1 << 20  # of deals made at a time: they are played while still in the cache
# The games in the lanes are played out beyond a call's budget, and a large deck makes them long.
CARDS_IN_LANES = 4096


def batch_seeds(seed: int, first: int, count: int) -> Seeds:
    """The seeds of games `first` and on, of the batch with this seed."""
    seeds = np.empty(count, np.uint64)
    chance.fill_seeds(seeds, np.uint64((seed + first * chance.STEP) % 2**64))
    return seeds


class Kernel:
    """Plays one flip game, given its rules. Threads may share it.

    A card is given as its number (see `card_numbers`), which is mostly just its rank. Given
    `seconds`, a call returns soon after that time with the games that it has finished: the first
    few, and at least one.
    """

    def __init__(self, rules: Rules, stop_after: int | None = None) -> None:
        if stop_after is not None and not 0 <= stop_after <= MAX_ROUNDS:
            raise WarError(
                "Simulated flip games stop after {most} rounds at most. Give a lower stop_after.",
                most=f"{MAX_ROUNDS:,}",
            )
        game = rules.new_game()
        assert isinstance(game, Flip)
        table = rank_table(rules) if needs_table(game) else None
        assert table or not needs_table(game), "These rules are not for the kernel."
        self._rules, self._game, self._packed = rules, game, pack(game, table, stop_after)
        self._dealer = Dealer(game)
        self.players, self.sizes = game.players, self._dealer.sizes
        self.has_chance, self.has_windows = not game.can_repeat(), has_windows(game)
        cards = game.fresh_deck()
        self.deck: Cards = np.array([number_of(one, game.suits_matter) for one in cards], np.uint8)
        self._bytes = np.full(256, NO_CARD, np.uint8)
        self._bytes[self.deck] = [byte_of(game, one) for one in cards]
        self._numbers = np.zeros(256, np.uint8)
        self._numbers[self._bytes[self.deck]] = self.deck
        self._stop_after = stop_after

    def __reduce__(self) -> tuple[Any, ...]:
        return Kernel, (self._rules, self._stop_after)

    def warm(self) -> None:
        """Compile now, or load the compiled code, so that a timing can leave that out."""
        brief = Kernel(self._rules, stop_after=1)
        brief.play_deals(brief.deal(batch_seeds(0, 0, 1)))

    def play_batch(self, seed: int, first: int, count: int, seconds: float | None = None) -> Games:
        seeds, row = batch_seeds(seed, first, count), len(self.deck)
        deck, results = self._bytes[self.deck], records(playing.Result, count)
        job = self._job(self.sizes, row, seconds)
        for part in job.slices(count):
            states = seeds[part].copy()
            self._dealer.deal(deck, states, job.deals)
            job.play(states, results[part])
        return Games.of(seeds, results[: job.done], self.players)

    def play_deals(
        self,
        deals: ArrayLike,
        sizes: Sequence[int] | None = None,
        seeds: ArrayLike | None = None,
        seconds: float | None = None,
    ) -> Games:
        """Play each row: seat 1's pile, top first, then seat 2's, and so on."""
        rows, sizes = np.asarray(deals, np.uint8), self.sizes if sizes is None else tuple(sizes)
        self._check_shape(rows, sizes)
        states = np.zeros(len(rows), np.uint64)
        states[:] = 0 if seeds is None else np.asarray(seeds, np.uint64)
        results = records(playing.Result, len(rows))
        job = self._job(sizes, sum(sizes), seconds)
        for part in job.slices(len(rows)):
            if not translate(rows[part].ravel(), self._bytes, job.deals):
                raise WarError("A deal has a card that is not in the deck.")
            job.play(states[part], results[part])
        return Games.of(states, results[: job.done], self.players)

    def deal(self, seeds: ArrayLike) -> Cards:
        """The deals that these seeds give, as `play_deals` takes them."""
        states = np.array(seeds, np.uint64, ndmin=1)
        deals = np.empty((len(states), len(self.deck)), np.uint8)
        self._dealer.deal(self.deck, states, deals.ravel())
        return deals[:, : sum(self.sizes)]

    def count_deals(self) -> int:
        """How many different deals there are. Suits count only where they matter."""
        if self.has_chance or self._game.bury_jokers:
            raise WarError(
                "Every deal can be played only where chance ends with the shuffle. "
                "Leave out pickup=random, won=shuffled and bury_jokers, or simulate instead."
            )
        return walking.count_deals(Counter(self.deck.tolist()).values(), sum(self.sizes))

    def walk(
        self,
        first: int,
        count: int,
        seconds: float | None = None,
        see: Callable[[Games, Cards], None] | None = None,
        cycles: dict[bytes, int] | None = None,
    ) -> Tally:
        """Play the distinct deals from number `first` on, in the order of their cards' strength.

        `see` is shown the games with their deals. `cycles` gets each cycle's length by its name.
        """
        count = min(count, self.count_deals() - first)
        row, in_play = len(self.deck), sum(self.sizes)
        job = self._job(self.sizes, row, seconds)
        tally = Tally(wins=(0,) * self.players)
        if count > 0:
            job.deals[:row] = walking.nth_deal(self._bytes[self.deck].tolist(), in_play, first)
        for part in job.slices(count):
            size = part.stop - part.start
            states, results = np.zeros(size, np.uint64), records(playing.Result, size)
            walking.list_deals(job.deals, row, in_play, size + 1)
            games = Games.of(states, results[: job.play(states, results)], self.players)
            tally += Tally.of(games, functools.partial(self._piles, job.deals))
            if see:
                deals = job.deals[: len(games) * row].reshape(-1, row)[:, :in_play]
                see(games, self._numbers[deals])
            if cycles is not None:
                cycles.update(job.cycles(games, in_play + self.players))
            job.deals[:row] = job.deals[size * row :][:row]
        return tally

    def _piles(self, deals: Cards, game: int) -> Piles:
        cards = iter(self._numbers[deals[game * len(self.deck) :][: len(self.deck)]].tolist())
        return tuple(tuple(itertools.islice(cards, size)) for size in self.sizes)

    def _job(self, sizes: tuple[int, ...], row: int, seconds: float | None) -> "_Job":
        job = _Job(dealt(self._packed, sizes, row), moves_for(self._game), row, seconds)
        if needs_table(self._game):
            fill_verdicts(job.rules, job.tables, np.unique(self._bytes[self.deck]))
        return job

    def _check_shape(self, rows: Cards, sizes: tuple[int, ...]) -> None:
        attack = self._game.attack_size
        if len(sizes) != self.players or min(sizes) < attack or sum(sizes) > len(self.deck):
            raise WarError("Give each seat a pile that holds an attack, all from one deck.")
        if rows.ndim != 2 or rows.shape[1] != sum(sizes):
            raise WarError("Give each deal as a row of {cards} cards.", cards=sum(sizes))


class _Job:
    """The working memory and the clock of one call."""

    def __init__(self, rules: Any, moves: Any, row: int, seconds: float | None) -> None:
        self.rules, self._moves, self.tables = rules, moves, new_tables(TABLES)
        self._lanes = min(max(CARDS_IN_LANES // row, 4), LANES)
        self._row, self._slice = row, SLICE_BYTES // row
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        self.deals: Cards = np.empty(SLICE_BYTES + row + WIDTH, np.uint8)
        self.done = 0

    def slices(self, count: int) -> Iterator[slice]:
        """The games to put in `deals` next, until all are done or the time is up."""
        while self.done < count and not (self.done and self._late()):
            yield slice(self.done, min(self.done + self._slice, count))

    def play(self, states: Seeds, results: Any) -> int:
        """Play the games in `deals`, and return how many: all, unless the time is up."""
        played = 0
        while played < len(results) and not (played and self._late()):
            rest = self.deals[played * self._row :], states[played:], results[played:]
            more = playing.play(self.rules, self._moves, self.tables, self._lanes, *rest)
            played += more
            self.done += more
        return played

    def cycles(self, games: Games, width: int) -> Iterator[tuple[bytes, int]]:
        """The name and length of the cycle of each endless game among those just played."""
        endless = np.flatnonzero(games.cycle_length)
        names = np.full(len(endless) * width, END_OF_PILE, np.uint8)
        starts, lengths = np.array([games.cycle_start[endless], games.cycle_length[endless]])
        name_cycles(self.rules, self.tables, self.deals, endless, starts, lengths, names)
        return zip(names.view(f"S{width}").tolist(), lengths.tolist(), strict=True)

    def _late(self) -> bool:
        return time.monotonic() >= self._deadline
