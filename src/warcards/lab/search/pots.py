"""How a round of a two-player game turns laid cards into a pot, as tables that work both ways.

Seats count from 0 here, and a place in a pot counts from its last card. A **shape** is a pot with
so many wars. A **layout** gives the place of each laid card. Most pick-up orders have one layout
for a shape. A sorted pot has forgotten how it was laid, so it has several, and which they are
depends on its **twins**: a bit for each card that equals the next.
"""

import functools
from collections.abc import Iterable, Sequence
from itertools import accumulate, permutations, product
from typing import Annotated, Any

from ...engine.cards import card, rank_code
from ...games.flip.rules import Flip
from ...games.pickup import BY_SEAT, SORTED, pickup_of, pickup_order, seats_in_pickup_order
from ..kernel.compiling import Numbers, records
from ..kernel.rules import has_odd_wars, needs_table

TIE = 2
SHAPES = 4  # pots with 0 to 3 wars; deeper ones are too rare to matter
PLACES = 62  # of all shapes together: each has a bit in one word
LARGEST_SORTED = 6  # cards: a larger sorted pot has thousands of layouts
_TWINS = 1 << LARGEST_SORTED - 1
_LAYOUTS = 1024

Layout = Sequence[int]  # by 2 * order laid + seat


class Pots:
    shapes: Annotated[int, "i8"]
    laid: Annotated[Numbers, "i8", SHAPES]  # by each seat, in a round with so many wars
    sorting: Annotated[Numbers, "i8", 2]  # by taker: 1 for high-first, -1 for low-first, else 0
    strength: Annotated[Numbers, "i2", 256]  # by rank
    verdict: Annotated[Numbers, "u1", (256, 256)]  # the seat that wins, or TIE, by the two ranks
    place: Annotated[Numbers, "u1", (_LAYOUTS, PLACES)]
    # By taker, shape and twins: the first of the layouts in `place`, and how many there are.
    first_layout: Annotated[Any, "i2", (2, SHAPES, _TWINS)]
    layouts: Annotated[Any, "i2", (2, SHAPES, _TWINS)]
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
    timeless = game.can_repeat() and game.goal != "wars" and game.round_limit is None
    if not (game.players == 2 and game.attack == "card" and timeless):
        return None
    pickups = [pickup_of(game.pickup, seat) for seat in game.seats]
    sorts = any(pickup in SORTED for pickup in pickups)
    if isinstance(game.hostages, str) or isinstance(later, str):
        return None
    if game.suits_matter or has_odd_wars(game):
        return None
    if sorts and needs_table(game):
        return None
    laid = [1, *(game.hostages + 2 + war * (later + 1) for war in range(SHAPES - 1))]
    while 2 * sum(laid) > PLACES or (sorts and 2 * laid[-1] > LARGEST_SORTED):
        laid.pop()
    packed = records(Pots, 1)
    pots = packed[0]
    pots["shapes"] = len(laid)
    pots["laid"][: len(laid)] = laid
    pots["sorting"] = [{"high-first": 1, "low-first": -1}.get(pickup, 0) for pickup in pickups]
    _fill_layouts(pots, pickups, laid)
    _fill_checks(pots, laid)
    _fill_cards(pots, game, {one.rank for one in game.fresh_deck()})
    return packed


def _fill_layouts(pots: Any, pickups: list[str], laid: list[int]) -> None:
    row = 0
    for taker, (wars, each) in product((0, 1), enumerate(laid)):
        if sorting := int(pots["sorting"][taker]):
            battles = tuple(laid[: wars + 1])
            choices = [
                _sorted_layouts(sorting, taker, battles, twins)
                for twins in range(1 << 2 * each - 1)
            ]
        else:
            choices = [[_only_layout(pickups[taker], taker, each)]]
        for twins, layouts in enumerate(choices):
            pots["first_layout"][taker, wars, twins] = row
            pots["layouts"][taker, wars, twins] = len(layouts)
            for layout in layouts:
                pots["place"][row, : len(layout)] = layout
                row += 1


def _only_layout(pickup: str, taker: int, each: int) -> Layout:
    seats = seats_in_pickup_order(pickup, (1, 2), taker + 1)
    pot = [2 * layer + seat - 1 for seat in seats for layer in range(each)]
    if pickup not in BY_SEAT:
        order = pickup_order(pickup, [card("X")] * len(pot), [each, each], {})
        pot = [pot[place] for place in order]
    return [pot[::-1].index(one) for one in range(len(pot))]


@functools.cache
def _sorted_layouts(sorting: int, taker: int, battles: tuple[int, ...], twins: int) -> list[Layout]:
    """Each way to lay a sorted pot's cards so that all battles tie but the taker's last."""
    steps = (sorting * (~twins >> place & 1) for place in range(2 * battles[-1] - 1))
    pot = list(accumulate(steps, initial=0))
    return [
        [pot.index(strength) for strength in cards]
        for cards in sorted(set(permutations(pot)))
        if all(cards[2 * laid - 2] == cards[2 * laid - 1] for laid in battles[:-1])
        and cards[taker - 2] > cards[-1 - taker]
    ]


def _fill_checks(pots: Any, laid: list[int]) -> None:
    first_bit = 0
    for wars, each in enumerate(laid):
        pots["first_places"] |= 1 << first_bit
        pots["last_place"][wars] = 1 << first_bit + 2 * each - 1
        pots["last_places"] |= pots["last_place"][wars]
        for taker, battle in product((0, 1), range(wars + 1)):
            if wars and pots["sorting"][taker]:
                continue  # Its battles have no places of their own.
            layout = pots["place"][pots["first_layout"][taker, wars, 0]]
            one, other = layout[2 * laid[battle] - 2 :][:2].tolist()
            known_at, verdict = max(one, other), TIE if battle < wars else taker
            pots["checked"][taker] |= 1 << first_bit + known_at
            pots["check"][taker, first_bit + known_at] = known_at - one, known_at - other, verdict
        first_bit += 2 * each


def _fill_cards(pots: Any, game: Flip, ranks: Iterable[int]) -> None:
    for pair in product(ranks, repeat=2):
        for seat, rank in enumerate(pair, 1):
            game.laid[seat].cards = [card(rank_code(rank, bool(game.numbered)))]
        best = game.best((1, 2))
        pots["verdict"][pair] = TIE if len(best) > 1 else best[0] - 1
        pots["strength"][pair[0]] = game.strength[pair[0]]
