"""Shuffling and dealing many decks at once.

A **deal** is a row of cards: seat 1's pile, top first, then seat 2's and so on, then any cards
that the deal leaves out.
"""

import numpy as np
from numpy.typing import NDArray

from warcards.games.flip.rules import Flip
from warcards.lab.kernel.chance import advance, below
from warcards.lab.kernel.compiling import Numbers, compiled, entry, unrolled
from warcards.lab.kernel.draws import DRAWS, draw_for_decks
from warcards.lab.kernel.rules import NO_CARD
from warcards.lab.kernel.vectors import WIDTH, all_bytes, store

BLOCK = 64  # decks that are shuffled side by side


class Dealer:
    def __init__(self, game: Flip) -> None:
        players = game.players
        self.row = len(game.fresh_deck())
        buried = 1 if game.bury_jokers else 0
        shuffled = self.row - buried * players
        dealt = shuffled if game.deal == "all" else shuffled - shuffled % players
        self.sizes = tuple(len(range(seat, dealt, players)) + buried for seat in range(players))
        starts = np.cumsum((0, *self.sizes))
        # Where in a deal each card of the shuffled deck goes.
        order = np.arange(dealt)
        left_out = np.arange(starts[-1], self.row)
        self._places = np.concatenate([starts[order % players] + order // players, left_out])
        self._buried_in = starts if buried else starts[:0]

    def deal(
        self, deck: NDArray[np.uint8], states: NDArray[np.uint64], deals: NDArray[np.uint8]
    ) -> None:
        """Fill `deals` with a row for each generator in `states`, which are moved on."""
        work = np.empty(self.row * BLOCK, np.uint8)
        picks, generators = np.empty(BLOCK, np.uint32), np.zeros(BLOCK, np.uint64)
        _deal(deck, self._places, self._buried_in, work, picks, generators, states, deals)


@entry
def _deal(
    deck: Numbers,
    places: Numbers,
    buried_in: Numbers,
    work: Numbers,
    picks: Numbers,
    generators: Numbers,
    states: Numbers,
    deals: Numbers,
) -> None:
    row = len(deck)
    for first in range(0, len(states), BLOCK):
        games = min(BLOCK, len(states) - first)
        for game in range(games):
            generators[game] = states[first + game]
            states[first + game] = advance(generators[game], len(places) - 1)
        _shuffle_block(deck, places, work, picks, generators, games, deals[first * row :])
    for seat in range(len(buried_in) - 1):
        for game in range(len(states)):
            states[game] = advance(states[game], 1)
            pile = deals[game * row + buried_in[seat] : game * row + buried_in[seat + 1]]
            _insert(pile, below(states[game], len(pile)), deck[row - 1])


@unrolled
def _shuffle_block(
    deck: Numbers,
    places: Numbers,
    work: Numbers,
    picks: Numbers,
    states: Numbers,
    games: int,
    deals: Numbers,
) -> None:
    """Card i of deck d is `work[i * BLOCK + d]`. The inner loops, over decks, never wait."""
    row, count = len(deck), len(places)
    for card in range(count):
        for game in range(0, BLOCK, WIDTH):
            store(work, card * BLOCK + game, all_bytes(deck[card]))
    for card in range(count - 1, -1, -1):
        for game in range(0, BLOCK, DRAWS):
            draw_for_decks(picks, states, game, count - card, card + 1)
        # A swap settles this card for good, so it goes straight to its place in the deal.
        last, settled = work[card * BLOCK :], deals[places[card] :]
        for game in range(games):
            pick = picks[game] * BLOCK + game
            settled[game * row] = work[pick]
            work[pick] = last[game]


@compiled
def _insert(pile: Numbers, place: int, card: int) -> None:
    """Put a card into a pile whose last place is free."""
    for later in range(len(pile) - 1, place, -1):
        pile[later] = pile[later - 1]
    pile[place] = card


@entry
def translate(numbers: Numbers, bytes_by_number: Numbers, deals: Numbers) -> bool:
    """Write given deals as the kernel knows cards, and tell whether it knows them all."""
    highest = 0
    for place in range(len(numbers)):
        deals[place] = byte = bytes_by_number[numbers[place]]
        highest = max(highest, byte)
    return highest != NO_CARD
