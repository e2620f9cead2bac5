"""Counting the cards of many deals, in less time than it takes to play them."""

import numpy as np

from ...games.flip.rules import Flip
from ..deals import Deals
from ..kernel.compiling import Numbers, entry


def first_misdeal(deals: Deals, game: Flip) -> int | None:
    """The first deal that has more of a rank than the deck, or a pile too small for an attack."""
    copies = np.bincount([one.rank for one in game.fresh_deck()], minlength=256)
    dealt = sum(deals.sizes[:, seat].astype(np.intp) for seat in range(game.players))
    first = _first_with_too_many(deals.ranks, dealt, copies)
    too_small = np.flatnonzero(deals.sizes[:first] < game.attack_size)
    first = int(too_small[0]) // game.players if len(too_small) else first
    return first if first < len(deals) else None


@entry
def _first_with_too_many(ranks: Numbers, dealt: Numbers, left: Numbers) -> int:
    for deal in range(len(dealt)):
        for place in range(dealt[deal]):
            left[ranks[deal, place]] -= 1
            if left[ranks[deal, place]] < 0:
                return deal
        for place in range(dealt[deal]):
            left[ranks[deal, place]] += 1
    return len(dealt)
