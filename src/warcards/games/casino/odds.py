"""The house's exact edge in Casino War, from a full shoe."""

from fractions import Fraction
from typing import NamedTuple

TIE_BET_PAYS = 10


class HouseEdge(NamedTuple):
    """The share of a bet that the house keeps in the long run."""

    war: Fraction  # of the first stake, always going to war
    surrender: Fraction  # of the stake, always surrendering
    tie_bet: Fraction


def house_edge(decks: int, war_tie_bonus: bool = False) -> HouseEdge:
    cards, of_a_rank = 52 * decks, 4 * decks
    tie = Fraction(of_a_rank - 1, cards - 1)
    # The first tie took two cards of one rank. Burned cards are unseen, so they change nothing.
    tying_pairs = (of_a_rank - 2) * (of_a_rank - 3) + 12 * of_a_rank * (of_a_rank - 1)
    second_tie = Fraction(tying_pairs, (cards - 2) * (cards - 3))
    win = loss = (1 - second_tie) / 2
    gain_in_war = win - 2 * loss + second_tie * (2 if war_tie_bonus else 1)
    return HouseEdge(-tie * gain_in_war, tie / 2, 1 - tie - TIE_BET_PAYS * tie)
