"""The Markov chain of a flip game whose only chance after the deal is a shuffled pot.

A round leads from a position to a **fork**: the piles with the pot not yet in order. A fork leads
with equal chance to one position for each distinct order of its pot. The rounds themselves are
played by the readable engine.
"""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ...engine.events import Arrange, Event, Move, Shuffle
from ...engine.game import GameOver
from ...files.deals.arrays import Column, Deals
from ..kernel.walking import count_deals
from ..setting import Setting

# A position is text: a letter for each card's number, this after each pile, and then the counters.
_END_OF_PILE = "\xff"
_ZERO = 0x100  # the letter of a counter at 0
_FROM_POT = "{}"  # in a fork, the place of a card of the shuffled pot, for `str.format` to fill
_POSITIONS_A_REPORT = 1 << 12


class Chain(NamedTuple):
    """The forks and their links. The first are endings, numbered by the winners' bits."""

    deals: Deals
    weights: Column  # each deal's chance
    first_forks: Column  # where each deal's first round leads
    starts: Column  # fork f leads, a round later, to one of `next_forks[starts[f]:starts[f + 1]]`
    next_forks: Column
    positions: int


def most_positions(setting: Setting) -> int:
    """Every order of the cards, cut into piles in every way, with every count of wars won."""
    game, dealt = setting.flip_game(), sum(setting.pile_sizes)
    orders = count_deals(Counter(setting.numbers_of(game.fresh_deck())).values(), dealt)
    cuts = math.comb(dealt + game.players - 1, game.players - 1) - game.players
    return int(orders * cuts * game.wars_to_win ** len(game.table.counters))


def build(setting: Setting, progress: Callable[[int], None]) -> Chain:
    """Follow every deal wherever it can lead. `progress` is told how many positions are done."""
    sizes, rounds, orders = setting.pile_sizes, _Rounds(setting), _orders_of()
    deck = "".join(sorted(map(chr, setting.numbers_of(setting.flip_game().fresh_deck()))))
    deals = Counter(order[: sum(sizes)] for order in orders(deck))
    positions = [rounds.first_position(deal) for deal in deals]
    numbers = {position: number for number, position in enumerate(positions)}
    endings = 1 << len(sizes)
    forks: dict[str, int] = {}
    after, outlets, starts = array("i"), array("i"), array("i", [0] * (endings + 1))
    for done, position in enumerate(positions):  # which grows
        if done % _POSITIONS_A_REPORT == 0:
            progress(done)
        *piles, counters = position.split(_END_OF_PILE)
        played = rounds.play(piles, counters)
        if played.ending is not None:
            after.append(played.ending)
            continue
        changes = zip(piles, played.lost, played.gained, strict=True)
        after_round = [pile[lost:] + gained for pile, lost, gained in changes]
        pattern = _END_OF_PILE.join([*after_round, played.counters])
        fork = pattern + played.pot
        if fork not in forks:
            forks[fork] = endings + len(forks)
            for order in orders(played.pot):
                outlet = pattern.format(*order)
                outlets.append(numbers.setdefault(outlet, len(positions)))
                if outlets[-1] == len(positions):
                    positions.append(outlet)
            starts.append(len(outlets))
        after.append(forks[fork])
    rows = np.frombuffer("".join(deals).encode("latin-1"), np.uint8).reshape(len(deals), -1)
    forks_after = np.array(after, np.int32)
    return Chain(
        setting.deals_of(rows, sizes),
        np.array(list(deals.values())) / deals.total(),
        forks_after[: len(deals)],
        np.array(starts, np.int32),
        forks_after[np.array(outlets, np.int32)],
        len(positions),
    )


def _orders_of() -> Callable[[str], list[str]]:
    """A function for the distinct orders of sorted cards, whose memory lasts as long as it does."""

    @cache
    def orders(cards: str) -> list[str]:
        firsts = dict.fromkeys(cards)
        return [one + rest for one in firsts for rest in orders(cards.replace(one, "", 1))] or [""]

    return orders


class _Round(NamedTuple):
    lost: Sequence[int]  # how many cards left the top of each pile
    gained: Sequence[str]  # what came under each pile, and is still there
    pot: str  # sorted; empty unless it was shuffled
    counters: str
    ending: int | None


class _Rounds:
    """Plays rounds and remembers them, by the piles' sizes and top cards, so few need playing."""

    def __init__(self, setting: Setting) -> None:
        self._setting, self._game = setting, setting.flip_game()
        self._empty = self._game.position()
        self._known: dict[object, dict[object, _Round]] = defaultdict(dict)
        self._depths: list[int] = []

    def first_position(self, deal: str) -> str:
        piles = ""
        for size in self._setting.pile_sizes:
            piles, deal = piles + deal[:size] + _END_OF_PILE, deal[size:]
        return piles + chr(_ZERO) * len(self._game.table.counters)

    def play(self, piles: list[str], counters: str) -> _Round:
        known = self._known[counters, *map(len, piles)]
        for depth in self._depths:
            if played := known.get(tuple([pile[:depth] for pile in piles])):
                return played
        played = self._play_anew(piles, counters)
        depth = max(played.lost)
        self._depths = sorted({*self._depths, depth})
        known[tuple(pile[:depth] for pile in piles)] = played
        return played

    def _play_anew(self, piles: list[str], counters: str) -> _Round:
        game, card_of = self._game, self._setting.card_of
        game.restore(self._empty)
        game.set_up_from([[card_of(ord(one)) for one in pile] for pile in piles])
        game.seats_in = tuple(seat for seat in game.seats if not game.is_out(seat))
        for counter, value in zip(game.table.counters.values(), counters, strict=True):
            counter.value = ord(value) - _ZERO
        events: list[Event] = []
        game.table.events = events
        try:
            for _ in game.play_round():
                pass
            winners = game.end_round()
        except GameOver as over:
            winners = over.winners
        before = {zone.id: pile for zone, pile in zip(game.pile.values(), piles, strict=True)}
        return _Round(
            *_follow_cards(before, events),
            "".join(chr(_ZERO + counter.value) for counter in game.table.counters.values()),
            None if winners is None else sum(1 << seat - 1 for seat in winners),
        )


def _follow_cards(
    piles: Mapping[str, str], events: Sequence[Event]
) -> tuple[list[int], list[str], str]:
    """A round's `lost`, `gained` and `pot`. A bounty may pay cards of the pot to another seat."""
    zones = defaultdict(list, {name: list(pile) for name, pile in piles.items()})
    taken: Counter[str] = Counter()
    pot = ""
    for event in events:
        if isinstance(event, Move):
            source = zones[event.source]
            zones[event.target] += [source[place] for place in event.places]
            zones[event.source] = [one for at, one in enumerate(source) if at not in event.places]
            taken[event.source] += len(event.places)
        elif isinstance(event, Arrange):
            zones[event.zone] = [zones[event.zone][place] for place in event.order]
        elif isinstance(event, Shuffle):
            pot = "".join(sorted(zones[event.zone]))
            zones[event.zone] = [_FROM_POT] * len(pot)
    lost = {name: min(taken[name], len(pile)) for name, pile in piles.items()}
    gained = ["".join(zones[name][len(pile) - lost[name] :]) for name, pile in piles.items()]
    return list(lost.values()), gained, pot
