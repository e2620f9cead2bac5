"""Database 2 stored only the seed of a plain practice of addition, subtraction or multiplication.
Its battles were those of that game of War, which this plays again."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

_STEP, _ALL_BITS = 0x9E3779B97F4A7C15, 2**64 - 1
_USUAL_CARDS = dict(zip("23456789TJQKA", [*range(2, 11), *range(12, 16)], strict=True))
_WORTH: dict[str, Callable[[int, int], int]] = {
    "addition": lambda a, b: a + b,
    "subtraction": lambda a, b: abs(a - b),
    "multiplication": lambda a, b: a * b,
}


def battles(game: str, largest: int | None, seed: int) -> Iterator[list[Any]]:
    """Each as it is stored: hands, winner, war, new deal, the cards held and those taken."""
    numbers = {str(n): n for n in range(1, largest + 1)} if largest else _USUAL_CARDS
    for deal in count():
        deck = [rank + suit for suit in "SHDC" for rank in numbers]
        deal_seed = _random(seed, deal + 1)
        for draw, place in enumerate(range(len(deck) - 1, 0, -1), 1):
            other = (_random(deal_seed, draw) >> 32) * (place + 1) >> 32
            deck[place], deck[other] = deck[other], deck[place]
        piles, is_new = [deck[::2], deck[1::2]], deal > 0
        laid: list[list[str]] = [[], []]
        # A war is three cards face down and two face up. A deal ends when a side cannot lay.
        while min(map(len, piles)) >= (size := 5 if laid[0] else 2):
            held = [len(pile) for pile in piles]
            laid = [down + pile[:size] for down, pile in zip(laid, piles, strict=True)]
            piles = [pile[size:] for pile in piles]
            hands = [(down[-2:], [numbers[card[:-1]] for card in down[-2:]]) for down in laid]
            mine, theirs = (_WORTH[game](*hand[1]) for hand in hands)
            winner, taken = "tie", 0
            if mine != theirs:
                side = int(theirs > mine)
                winner, taken = ("mine", "theirs")[side], 2 * len(laid[0])
                piles[side] += laid[side] + laid[1 - side]
                laid = [[], []]
            yield [hands, winner, size > 2, is_new, held, taken]
            is_new = False


def _random(seed: int, draw: int) -> int:
    """SplitMix64's first, second… number."""
    z = (seed + draw * _STEP) & _ALL_BITS
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _ALL_BITS
    z = (z ^ z >> 27) * 0x94D049BB133111EB & _ALL_BITS
    return z ^ z >> 31
