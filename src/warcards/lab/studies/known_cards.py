"""Random deals in which seat 1 is sure to have certain cards."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ...engine.errors import WarError
from ...files.cards import check_in_deck, read_cards
from ...files.deals.arrays import Column
from ..amounts import read_count
from ..kernel import Kernel, batch_seeds
from ..kernel.chance import output, shuffle
from ..kernel.compiling import Numbers, entry
from ..setting import Setting


class KnownCards:
    """The cards that seat 1 holds for sure, and the sizes of the piles."""

    def __init__(self, setting: Setting, kernel: Kernel, holds: object, cards: object) -> None:
        game = setting.flip_game()
        deck = kernel.deck.tolist()
        if game.bury_jokers:
            raise WarError("Given cards cannot be combined with bury_jokers. Leave that out.")
        held = read_cards("" if holds is None else holds, bool(game.numbered))
        check_in_deck(held, game.fresh_deck())
        self.ranks = [card.rank for card in held]
        self.sizes = kernel.sizes
        if cards is not None:
            least, others = game.attack_size, game.players - 1
            size = read_count("cards", cards, len(deck) - least * others, least)
            if size != self.sizes[0]:
                self.sizes = (size, *_shares(len(deck) - size, others, game.deal == "all"))
        if len(held) > self.sizes[0]:
            raise WarError(
                "Seat 1 cannot hold {held} cards among {cards}. Name fewer, or raise --cards.",
                held=len(held),
                cards=self.sizes[0],
            )
        rest = Counter(deck) - Counter(self.ranks)
        self._deck = np.array([*sorted(self.ranks), *rest.elements()], np.uint8)

    def deal(self, seed: int, first: int, count: int) -> tuple[Column, Column]:
        """The deals of these games of a batch, and seeds for any chance in their play."""
        seeds, deals = batch_seeds(seed, first, count), np.tile(self._deck, count)
        _shuffle_all(deals, len(self._deck), len(self.ranks), self.sizes[0], seeds)
        return deals.reshape(count, -1)[:, : sum(self.sizes)], seeds


def _shares(cards: int, seats: int, all_dealt: bool) -> Sequence[int]:
    return [cards // seats + (all_dealt and seat < cards % seats) for seat in range(seats)]


@entry
def _shuffle_all(deals: Numbers, row: int, held: int, first_pile: int, seeds: Numbers) -> None:
    for game in range(len(seeds)):
        start = game * row
        state = shuffle(deals, start + held, start + row, seeds[game])
        seeds[game] = output(shuffle(deals, start, start + first_pile, state))
