"""How a round of a two-player game turns laid cards into a pot, as tables that work both ways.

Seats count from 0 here, and a place in a pot counts from its last card.
"""

from collections.abc import Iterable
from itertools import product
from typing import Annotated, Any

from ...engine.cards import card, rank_code
from ...games.flip.rules import Flip
from ...games.pickup import BY_SEAT, pickup_order, seats_in_pickup_order
from ..kernel.compiling import Numbers, records

TIE = 2
SHAPES = 4  # pots with 0 to 3 wars; deeper ones are too rare to matter
PLACES = 62  # of all shapes together: each has a bit in one word
_BY_PLACE = (*BY_SEAT, "as-played", "last-first")


class Pots:
    shapes: Annotated[int, "i8"]
    laid: Annotated[Numbers, "i8", SHAPES]  # by each seat, in a round with so many wars
    place: Annotated[Any, "u1", (2, SHAPES, 2, PLACES)]  # by taker, wars, seat and order laid
    verdict: Annotated[Numbers, "u1", (256, 256)]  # the seat that wins, or TIE, by the two ranks
    # For reading a pile as a row of pots. A bit stands for one place in one shape.
    first_places: Annotated[int, "i8"]
    last_places: Annotated[int, "i8"]
    last_place: Annotated[Numbers, "i8", SHAPES]
    checked: Annotated[Numbers, "i8", 2]  # by taker: the places that complete a battle
    # By taker and bit: how far back each seat's attack lies, and the verdict that they must give.
    check: Annotated[Any, "u1", (2, PLACES, 3)]


def pots_of(game: Flip) -> Any:
    """An array of one `Pots` record, or `None` for rules whose rounds cannot be taken back."""
    later = game.hostages if game.repeat_hostages is None else game.repeat_hostages
    plain = game.players == 2 and game.attack == "card" and game.pickup in _BY_PLACE
    timeless = game.can_repeat() and game.goal != "wars" and game.round_limit is None
    if not (plain and timeless and isinstance(game.hostages, int) and isinstance(later, int)):
        return None
    laid = [1, *(game.hostages + 2 + war * (later + 1) for war in range(SHAPES - 1))]
    while 2 * sum(laid) > PLACES:
        laid.pop()
    packed = records(Pots, 1)
    pots = packed[0]
    pots["shapes"] = len(laid)
    pots["laid"][: len(laid)] = laid
    _fill_places(pots, game.pickup, laid)
    _fill_checks(pots, laid)
    _fill_verdicts(pots, game, {one.rank for one in game.fresh_deck()})
    return packed


def _fill_places(pots: Any, pickup: str, laid: list[int]) -> None:
    for taker, (wars, each) in product((0, 1), enumerate(laid)):
        seats = seats_in_pickup_order(pickup, (1, 2), taker + 1)
        pot = [(seat - 1, layer) for seat in seats for layer in range(each)]
        if pickup not in BY_SEAT:
            order = pickup_order(pickup, [card("X")] * len(pot), [each, each], {})
            pot = [pot[place] for place in order]
        for place, (seat, layer) in enumerate(reversed(pot)):
            pots["place"][taker, wars, seat, layer] = place


def _fill_checks(pots: Any, laid: list[int]) -> None:
    first_bit = 0
    for wars, each in enumerate(laid):
        pots["first_places"] |= 1 << first_bit
        pots["last_place"][wars] = 1 << first_bit + 2 * each - 1
        pots["last_places"] |= pots["last_place"][wars]
        for taker, battle in product((0, 1), range(wars + 1)):
            one, other = pots["place"][taker, wars, :, laid[battle] - 1].tolist()
            known_at, verdict = max(one, other), TIE if battle < wars else taker
            pots["checked"][taker] |= 1 << first_bit + known_at
            pots["check"][taker, first_bit + known_at] = known_at - one, known_at - other, verdict
        first_bit += 2 * each


def _fill_verdicts(pots: Any, game: Flip, ranks: Iterable[int]) -> None:
    for pair in product(ranks, repeat=2):
        for seat, rank in enumerate(pair, 1):
            game.laid[seat].cards = [card(rank_code(rank, bool(game.numbered)))]
        best = game.best((1, 2))
        pots["verdict"][pair] = TIE if len(best) > 1 else best[0] - 1
