"""The flip games: the common procedure with every option."""

from collections.abc import Sequence
from typing import Any

from ...engine.cards import JACK, RANKS, SUITS, Card, card, fresh_deck
from ...engine.errors import WarError
from ...engine.options import Option, between
from ...files.cards import check_in_deck, read_cards
from ..base import players
from ..pickup import PICKUP
from ..ranking import HIGHEST_NUMBER, RANKING
from ..war import Victory
from .special_cards import SpecialCards
from .special_options import SPECIAL_OPTIONS, ranks_named

_BY_VALUE = ("rank", "pips")


class Flip(SpecialCards):
    """The common procedure with every option of the flip games; as it comes, it is `classic`.

    A subclass that only sets options, or overrides `best_ranks`, runs on the compiled kernel. Any
    other runs on this engine.

    >>> import warcards
    >>> class Grandmas(Flip):
    ...     hostages = 2
    ...     jokers = 2
    >>> sum(warcards.run(Grandmas, seed=1).cards)
    54
    """

    max_rounds = 1_000_000
    options = (
        players(2, 8),
        Option("ranks", between(1, 13), rare=True),
        Option("suits", between(1, 4), rare=True),
        Option("numbered", between(1, HIGHEST_NUMBER), optional=True, rare=True),
        Option("decks", between(1, 8)),
        Option("jokers", between(0, 8)),
        Option("bury_jokers", flag=True, rare=True),
        Option("deal", words=("even", "all"), rare=True),
        RANKING,
        Option("joker", words=("high", "low", "war"), rare=True),
        Option("upset", flag=True),
        Option("attack", words=("card", "sum", "difference", "product"), rare=True),
        Option("hostages", between(0, 12), _BY_VALUE),
        Option("repeat_hostages", between(0, 12), _BY_VALUE, optional=True, rare=True),
        Option("fighters", words=("all", "tied"), rare=True),
        Option("short", words=("lose", "last-card", "draw", "equalise")),
        PICKUP,
        Option("goal", words=("all", "avoid-all", "shed", "survive", "most", "wars")),
        Option("wars_to_win", between(1, 1000), rare=True),
        Option("won", words=("under", "shuffled"), rare=True),
        *SPECIAL_OPTIONS,
    )

    ranks = 13
    suits = 4
    numbered: int | None = None
    bury_jokers = False
    without: str | None = None
    attack = "card"
    hostages: int | str = 1
    wars_to_win = 3
    won = "under"

    def lay_out(self) -> None:
        self.deck_ranks = between(1, self.numbered) if self.numbered else RANKS[-self.ranks :]
        if self.without:
            left_out = ranks_named(self.without)
            self.deck_ranks = tuple(rank for rank in self.deck_ranks if rank not in left_out)
        if not self.deck_ranks:
            raise WarError("The option {name} takes out every rank. Keep one.", name="without")
        self.attack_size = 1 if self.attack == "card" else 2
        super().lay_out()
        if self.won == "shuffled":
            self.winnings = self.hold(self.zones("won"))
        if self.goal == "wars":
            self.wars_won = self.counters("wars-won")

    def check_options(self) -> None:
        counts = {name: getattr(self, name) for name in ("hostages", "repeat_hostages")}
        hostages = next((f"{name}={n}" for name, n in counts.items() if n in _BY_VALUE), None)
        special = self.special_rules()
        two_cards = self.attack != "card" and f"attack={self.attack}"
        numbered = self.numbered and f"numbered={self.numbered}"
        named_ranks = self.ranking in ("two-high", "ace-low") and f"ranking={self.ranking}"
        for one, other in [
            (two_cards, self.jokers and f"jokers={self.jokers}"),
            (two_cards, self.upset and "upset=true"),
            (two_cards, hostages),
            *((two_cards, name) for name in special),
            *((numbered, name) for name in [self.without and "without", *special]),
            (numbered, hostages),
            (numbered, named_ranks),
            (self.joker == "war" and "joker=war", hostages),
        ]:
            if one and other:
                raise WarError(
                    "{one} cannot be combined with {other}. Change one of them.",
                    one=one,
                    other=other,
                )
        self.check_in_ranks(ranks_named(self.without), RANKS[-self.ranks :], "without")
        super().check_options()
        if self.bury_jokers and self.jokers != self.players:
            raise WarError(
                "bury_jokers needs as many jokers as players: set jokers={players}.",
                players=self.players,
            )
        if len(self.fresh_deck()) // self.players < self.attack_size:
            raise WarError(
                "The deck is too small for {players} players (cards: {cards}). "
                "Add cards, or play with fewer.",
                players=self.players,
                cards=len(self.fresh_deck()),
            )

    # The deal

    def fresh_deck(self) -> Sequence[Card]:
        suits, numbered = SUITS[: self.suits], bool(self.numbered)
        return fresh_deck(self.deck_ranks, suits, self.decks, self.jokers, numbered)

    def set_up(self) -> None:
        if not self.bury_jokers:
            super().set_up()
            return
        self.shuffle_new(self.deck, self.fresh_deck()[: -self.jokers])
        self.deal_out(self.pile)
        for pile in self.pile.values():
            order = list(range(len(pile)))
            order.insert(self.table.chance.below(len(pile) + 1), len(pile))
            self.table.fill(pile, [card("X")])
            self.table.arrange(pile, order)

    def read_piles(self, piles: Sequence[object]) -> list[list[Card]]:
        if len(piles) != self.players:
            raise WarError(
                "Give one pile for each seat (piles: {piles}, players: {players}). "
                "A whole deck must be dealt into piles first; more seats need the option players.",
                piles=len(piles),
                players=self.players,
            )
        read = [read_cards(pile, numbered=bool(self.numbered)) for pile in piles]
        for seat, pile in enumerate(read, 1):
            if len(pile) < self.attack_size:
                raise WarError(
                    "The pile of seat {seat} is too small for one attack (cards needed: {size}).",
                    seat=seat,
                    size=self.attack_size,
                )
        cards = [one for pile in read for one in pile]
        check_in_deck(cards, self.fresh_deck())
        self.check_suits_given(cards)
        return read

    # A round

    def reward(self, victory: Victory) -> None:
        if not (victory.wars or self.bounty):  # most rounds
            self.take_pot(victory.taker, 0)
            return
        super().reward(victory)
        if victory.wars and self.goal == "wars":
            self.table.add(self.wars_won[victory.taker], 1)

    def compares_ranks(self) -> bool:
        return self.attack == "card" and type(self).worth is Flip.worth

    def number_of(self, one: Card) -> int:
        """What a card counts in a two-card attack."""
        return one.rank if self.numbered or one.rank < JACK else one.rank + 1

    def worth(self, seat: int) -> int:
        if self.attack == "card":
            return self.strength[self.laid[seat].cards[-1].rank]
        first, second = map(self.number_of, self.attack_of(seat))
        if self.attack == "sum":
            return first + second
        return abs(first - second) if self.attack == "difference" else first * second

    def describe(self, seat: int) -> dict[str, Any]:
        if self.attack == "card":
            return {}
        numbers = [self.number_of(one) for one in self.attack_of(seat)]
        return {"operation": self.attack, "numbers": numbers, "total": self.worth(seat)}

    def turn_over(self, seat: int) -> None:
        super().turn_over(seat)
        self.table.shuffle(self.pile[seat])

    def judge(self) -> Sequence[int] | None:
        winners = super().judge()
        if self.goal == "wars" and self.seats_in:
            for seat, wars_won in self.wars_won.items():
                if wars_won.value >= self.wars_to_win:
                    return [seat]
        return winners

    def can_repeat(self) -> bool:
        return super().can_repeat() and self.won != "shuffled"
