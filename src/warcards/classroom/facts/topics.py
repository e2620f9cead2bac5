"""What can be practised: for each War, what a hand of cards asks and what it is worth."""

import math
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Literal

# What each card of a hand counts. A fact is the same in its one standard order.
Numbers = tuple[int, ...]
Operation = Literal["sum", "difference", "product", "quotient", "number", "fraction"]

SIGNS: dict[Operation, str] = {
    "sum": "+",
    "difference": "−",
    "product": "×",
    "quotient": "÷",
    "number": "",
    "fraction": "/",
}


@dataclass(frozen=True)
class Topic:
    operation: Operation
    largest: tuple[int | None, ...]  # the decks on offer; None is the traditional one
    cards: int = 2
    red_is_negative: bool = False

    @property
    def asks_result(self) -> bool:
        """A fraction has nothing to work out: its question is who has more."""
        return self.operation != "fraction"

    def numbers_up_to(self, largest: int | None) -> list[int]:
        if largest is None:
            return [*range(2, 11), *range(12, 16)]  # the jack counts 12, and the ace 15
        top = min(largest, 9) if self.operation == "number" else largest
        return [n for n in range(-top if self.red_is_negative else 1, top + 1) if n]

    def facts(self, numbers: list[int]) -> Counter[Numbers]:
        """Every fact, and in how many orders its cards can come."""
        return Counter(map(self.fact, product(numbers, repeat=self.cards)))

    def fact(self, hand: Numbers) -> Numbers:
        """4 × 5 and 5 × 4 are one fact, but 20 ÷ 4 and 20 ÷ 5 are two."""
        if self.operation == "quotient":
            return hand
        return tuple(sorted(hand, reverse=self.operation == "difference"))

    def laid_out(self, hand: Numbers) -> Numbers:
        return self.fact(hand) if self.operation in ("difference", "fraction") else hand

    def tables(self, hand: Numbers) -> set[int]:
        """The tables that a fact belongs to: 6 × 7 to both, and 42 ÷ 7 to the sevens."""
        return {hand[0]} if self.operation == "quotient" else set(map(abs, hand))

    def operands(self, hand: Numbers) -> Numbers:
        """As they are written. A division is of the cards' product by the first card."""
        return (math.prod(hand), hand[0]) if self.operation == "quotient" else self.laid_out(hand)

    def written(self, hand: Numbers) -> str:
        """
        >>> TOPICS["integers"].written((-3, -4)), TOPICS["division"].written((7, 6))
        ('−3 + (−4)', '42 ÷ 7')
        """
        first, *others = (str(n).replace("-", "−") for n in self.operands(hand))
        sign = SIGNS[self.operation]
        between = {"number": ", ", "fraction": sign}.get(self.operation, f" {sign} ")
        return between.join([first, *(f"({n})" if "−" in n else n for n in others)])

    def result(self, hand: Numbers) -> int | None:
        """The number to type, if one is asked for."""
        return int(self.worth(hand)) if self.asks_result else None

    def worth(self, hand: Numbers) -> int | Fraction:
        match self.operation:
            case "sum":
                return sum(hand)
            case "difference":
                return max(hand) - min(hand)
            case "product":
                return math.prod(hand)
            case "quotient":
                return hand[1]
            case "number":
                return int("".join(map(str, sorted(hand, reverse=True))))
            case "fraction":
                return Fraction(min(hand), max(hand))


# These are games of the catalogue too.
CATALOGUE_TOPICS = {
    "addition": Topic("sum", (5, 10, 12, 20, None)),
    "subtraction": Topic("difference", (5, 10, 12, 20, None)),
    "multiplication": Topic("product", (5, 10, 12, 20, None)),
}
TOPICS = CATALOGUE_TOPICS | {
    "three-card-addition": Topic("sum", (5, 10, 12), cards=3),
    "division": Topic("quotient", (5, 10, 12, 20)),
    "place-value": Topic("number", (5, 10)),
    "place-value-hundreds": Topic("number", (5, 10), cards=3),
    "fractions": Topic("fraction", (5, 10, 12)),
    "integers": Topic("sum", (5, 10, 12), red_is_negative=True),
}


@cache
def key_of(fact: Numbers) -> str:
    """What a fact is stored under."""
    return ",".join(map(str, fact))


def fact_of(key: str) -> Numbers:
    return tuple(map(int, key.split(",")))
