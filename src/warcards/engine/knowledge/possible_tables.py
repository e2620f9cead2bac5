"""Drawing the hidden cards of a sample, so that the table is one that could have come about."""

from collections.abc import Mapping, Sequence
from random import Random

from ..cards import Card
from ..errors import WarError
from ..game import Game
from .memory import Memory

_PLAIN_DRAWS = 100
_MENDED_DRAWS = 50
_SWAPS = 2000


def draw_possible_table(game: Game, memory: Memory, rng: Random) -> Mapping[str, Sequence[Card]]:
    """Put cards on the game's table that fit the memory and its `impossibility`, and give them.

    Drawing again is exact, but may never meet a rare table. So later draws are mended by swaps.
    """
    zones = game.table.zones
    for draws in range(_PLAIN_DRAWS + _MENDED_DRAWS):
        cards = memory.imagine(rng)
        for zone in cards:
            zones[zone].cards = cards[zone][:]
        if not game.impossibility():
            return cards
        if draws >= _PLAIN_DRAWS and _mend(game, memory, rng):
            return {zone: zones[zone].cards[:] for zone in cards}
    raise WarError(
        "No table of {game} fits what a seat has seen. Its impossibility() must be 0 for every "
        "table that play can reach, and fall as a table comes nearer to one.",
        game=game.id,
    )


def _mend(game: Game, memory: Memory, rng: Random) -> bool:
    """Swap unknown cards, and keep each swap that makes the table no less possible."""
    unknown = [
        (zone.cards, place, possible)
        for zone in game.table.zones.values()
        for place, possible in enumerate(memory.possible(zone.id))
        if len(possible) > 1
    ]
    distance = game.impossibility()
    for _ in range(_SWAPS if len(unknown) > 1 else 0):
        (one, here, fits_here), (other, there, fits_there) = rng.sample(unknown, 2)
        if one[here] in fits_there and other[there] in fits_here:
            one[here], other[there] = other[there], one[here]
            if (after := game.impossibility()) > distance:
                one[here], other[there] = other[there], one[here]
            elif not (distance := after):
                return True
    return False
