"""Random deals in which seat 1 is sure to have certain cards."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from random import Random

import numpy as np

from ...engine.cards import Card
from ...engine.errors import WarError
from ...files.cards import check_in_deck, read_cards
from ...files.deals.arrays import Column
from ..amounts import read_count
from ..card_numbers import SUIT_STEP
from ..kernel import batch_seeds
from ..kernel.chance import output, shuffle
from ..kernel.compiling import Numbers, entry
from ..setting import Setting


class KnownCards:
    """The cards that seat 1 is sure to hold, and the sizes of the piles.

    Where suits matter, a card that is given without one gets a random suit in each deal.
    """

    def __init__(self, setting: Setting, holds: object, cards: object) -> None:
        game = setting.flip_game()
        deck = game.fresh_deck()
        if game.bury_jokers:
            raise WarError("Given cards cannot be combined with bury_jokers. Leave that out.")
        self.held = read_cards("" if holds is None else holds, setting.numbered)
        check_in_deck(self.held, deck)
        self.sizes = tuple(setting.pile_sizes)
        if cards is not None:
            least, others = game.attack_size, game.players - 1
            size = read_count("cards", cards, len(deck) - least * others, least)
            if size != self.sizes[0]:
                self.sizes = (size, *_shares(len(deck) - size, others, game.deal == "all"))
        if len(self.held) > self.sizes[0]:
            raise WarError(
                "Seat 1 cannot hold {held} cards among {cards}. Name fewer, or raise --cards.",
                held=len(self.held),
                cards=self.sizes[0],
            )
        self._cards = list(deck)
        numbers, held = setting.numbers_of(deck), setting.numbers_of(self.held)
        sure = sorted(number for number in held if number in numbers)
        self._any_suit = np.array([number for number in held if number not in numbers], np.uint8)
        rest = Counter(numbers) - Counter(sure)
        self._deck, self._sure = np.array([*sure, *rest.elements()], np.uint8), len(sure)

    def deal(self, seed: int, first: int, count: int) -> tuple[Column, Column]:
        """The deals of these games of a batch, and seeds for any chance in their play."""
        seeds, deals = batch_seeds(seed, first, count), np.tile(self._deck, count)
        _shuffle_all(deals, len(self._deck), self._sure, self._any_suit, self.sizes[0], seeds)
        return deals.reshape(count, -1)[:, : sum(self.sizes)], seeds

    def piles(self, rng: Random) -> list[list[Card]]:
        """One such deal, made without the kernel."""
        rest, own = rng.sample(self._cards, len(self._cards)), []
        for wanted in sorted(self.held, key=lambda one: not one.suit):
            fits = (
                one for one in rest if one.rank == wanted.rank and wanted.suit in ("", one.suit)
            )
            own.append(next(fits))
            rest.remove(own[-1])
        rng.shuffle(rest)
        cards = iter(own + rest)
        first, *others = (list(islice(cards, size)) for size in self.sizes)
        return [rng.sample(first, len(first)), *others]


def _shares(cards: int, seats: int, all_dealt: bool) -> Sequence[int]:
    return [cards // seats + (all_dealt and seat < cards % seats) for seat in range(seats)]


@entry
def _shuffle_all(
    deals: Numbers, row: int, sure: int, any_suit: Numbers, first_pile: int, seeds: Numbers
) -> None:
    for game in range(len(seeds)):
        start, state = game * row, seeds[game]
        held = start + sure
        for rank in any_suit:
            state = shuffle(deals, held, start + row, state)
            found = held
            while deals[found] % SUIT_STEP != rank:
                found += 1
            deals[held], deals[found] = deals[found], deals[held]
            held += 1
        state = shuffle(deals, held, start + row, state)
        seeds[game] = output(shuffle(deals, start, start + first_pile, state))
