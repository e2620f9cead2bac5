"""Piles whose numbers are not simply the cards' ranks. Each gives the words of the true cards."""

import re
from collections.abc import Callable, Sequence

from ...engine.cards import ACE, rank_code

Words = Sequence[Sequence[str]]
Recoding = Callable[[Words, int], Words]  # given the highest card of a numbered deck, or 0

_NUMBER = re.compile(r"(\D?)([0-9]{1,3})(\D?)")
_HIGHEST_SUIT = 4


def numbers_in(piles: Words) -> set[int]:
    """Empty unless every card is a number."""
    found = [_NUMBER.fullmatch(word) for pile in piles for word in pile]
    return {int(number[2]) for number in found if number} if all(found) else set()


def ace_is_one(piles: Words, numbered: int) -> Words:
    if numbered:
        return _recoded(piles, lambda number: str(number - 1 or numbered))
    return _recoded(piles, lambda number: rank_code(ACE if number == 1 else number))


def from_zero(piles: Words, numbered: int) -> Words:
    return _recoded(piles, lambda number: str(number + 1) if numbered else rank_code(number + 2))


def rank_then_suit(piles: Words, numbered: int) -> Words:
    return _ranks_of_pairs(piles, 0)


def suit_then_rank(piles: Words, numbered: int) -> Words:
    return _ranks_of_pairs(piles, 1)


def _ranks_of_pairs(piles: Words, place: int) -> Words:
    suits = [word for pile in piles for word in pile[1 - place :: 2]]
    are_pairs = not any(len(pile) % 2 for pile in piles) and all(
        re.fullmatch("[0-9]", suit) and int(suit) <= _HIGHEST_SUIT for suit in suits
    )
    return [pile[place::2] for pile in piles] if are_pairs else []


def _recoded(piles: Words, code: Callable[[int], str]) -> Words:
    def recoded(word: str) -> str:
        found = _NUMBER.fullmatch(word)
        return found[1] + code(int(found[2])) + found[3] if found else word

    return [[recoded(word) for word in pile] for pile in piles]
