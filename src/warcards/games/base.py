"""What every game of the family has: piles, a pot, a deal, and the usual ways to end."""

import inspect
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import ClassVar, NamedTuple

from ..bots.advice import Advice
from ..engine.cards import RANKS, Card, fresh_deck, strengths
from ..engine.events import EVERYBODY
from ..engine.game import Game, all_best, sole_best
from ..engine.options import Option, between
from ..engine.table import Zone
from ..language.words import Origin, Words
from .pickup import BY_SEAT, check_one_for_each, pickup_of, pickup_order, seats_in_pickup_order
from .pickup import PICKUP as PICKUP
from .ranking import RANKING as RANKING


def players(fewest: int, most: int) -> Option:
    """The option `players`, for a game's `options`.

    >>> players(2, 4).values_text()
    '2..4'
    """
    return Option("players", between(fewest, most))


@lru_cache(maxsize=256)
def _pickup(pickup: str, seats: tuple[int, ...], taker: int) -> tuple[str, tuple[int, ...]]:
    """The taker's order of picking up, and the seats in the order in which it gathers them."""
    pickup = pickup_of(pickup, taker)
    return pickup, seats_in_pickup_order(pickup, seats, taker)


@lru_cache(maxsize=256)
def _dealing(size: int, dealt: int, players: int) -> tuple[Sequence[int], Sequence[int]]:
    """A deck's places with each seat's cards together, and how many each seat gets."""
    shares = [range(first, dealt, players) for first in range(players)]
    return (*chain(*shares), *range(dealt, size)), [*map(len, shares)]


class Length(NamedTuple):
    """How many rounds a game takes under its own rules.

    A tenth of all games are over within `short` rounds, half within `median`, and nine tenths
    within `long`.

    >>> Length(20, 50, 120).median
    50
    """

    short: int
    median: int
    long: int


class CardGame(Game):
    """A game with a `pile` and a `laid` row for each seat, a `pot`, a deal and the usual ends.

    The class is the game's whole description: its rules, and what is said and shown of it. A
    subclass need only write `play_round`.

    >>> import warcards.kit
    >>> class Reds(CardGame):
    ...     def play_round(self):
    ...         yield warcards.kit.Turn([1])
    ...         self.table.move(self.pile[1], self.laid[1], 1)
    ...         self.take_pot(1 if self.laid[1].cards[0].red else 2)
    >>> warcards.run(Reds, seed=1, stop_after=5).rounds
    5
    """

    words: ClassVar[Words] = Words("")
    advice: ClassVar[Advice] = Advice()
    cover: ClassVar[str] = "? ? ?"  # cards, "?" for a back, and perhaps one of + − × = >
    typical_length: ClassVar[Length | None] = None  # as `scripts/measure-lengths` finds it

    options: ClassVar[tuple[Option, ...]] = (players(2, 2), PICKUP)

    deck_ranks: Sequence[int] = RANKS
    decks = 1
    jokers = 0
    deal = "even"
    ranking = "ace-high"
    joker = "high"
    pickup = "winner-first"
    goal = "all"
    attack_size = 1

    def __init_subclass__(cls) -> None:
        """A subclass does not inherit its parent's id, other names, title or typical length."""
        super().__init_subclass__()
        own, name = vars(cls), re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", " ", cls.__name__).strip()
        cls.id = own.get("id", name.lower().replace(" ", "-"))
        cls.other_names = own.get("other_names", ())
        for option in (PICKUP, RANKING):  # These two may be given as lists, or typed freely.
            given = own.get(option.name)
            if isinstance(given, list | tuple) or (isinstance(given, str) and " " in given):
                setattr(cls, option.name, option.read(given))
        cls.typical_length = own.get("typical_length")
        if "words" not in own:
            told = inspect.cleandoc(cls.__doc__ or "").replace("{", "{{").replace("}", "}}")
            summary, _, rules = told.partition("\n\n")
            cls.words = replace(
                cls.words,
                title=name,
                summary=summary,
                origin=Origin.OWN,
                rules=rules,
                ranking="",
                derived=True,
            )

    def lay_out(self) -> None:
        """Add the zones and counters, with no cards yet. An override calls this first."""
        check_one_for_each(self.pickup, len(self.seats))
        self.strength = strengths(self.ranking, self.deck_ranks, self.joker)
        self.deck = self.table.add_zone("deck")
        self.pot = self.table.add_zone("pot", sight="everybody", layout="row")
        self.pile = self.zones("pile")
        self.laid = self.zones("laid", "everybody", "row")
        self.winnings = self.pile  # where pots go
        self.holding = {seat: [self.pile[seat]] for seat in self.seats}

    def hold(self, zones: dict[int, Zone]) -> dict[int, Zone]:
        """Count these zones among what their seats hold."""
        for seat, zone in zones.items():
            self.holding[seat].append(zone)
        return zones

    def held(self, seat: int) -> int:
        """How many cards a seat holds, in its pile and in the zones given to `hold`."""
        cards = 0
        for zone in self.holding[seat]:
            cards += len(zone.cards)
        return cards

    def other(self, seat: int) -> int:
        """The opponent, in a game for two."""
        return 3 - seat

    # The deal

    def fresh_deck(self) -> Sequence[Card]:
        """All the game's cards, unshuffled."""
        return fresh_deck(decks=self.decks, jokers=self.jokers)

    def set_up(self) -> None:
        """Shuffle the deck and deal it into the piles."""
        self.shuffle_new(self.deck, self.fresh_deck())
        self.deal_out(self.pile)

    def set_up_from(self, piles: Sequence[Sequence[Card]]) -> None:
        """Start from the piles that `read_piles` gave."""
        self.table.fill(self.deck, [one for pile in piles for one in pile])
        for seat, pile in enumerate(piles, 1):
            self.table.move(self.deck, self.pile[seat], len(pile))

    def shuffle_new(self, zone: Zone, cards: Sequence[Card]) -> None:
        """Bring new cards into a zone, shuffled."""
        self.table.fill(zone, cards)
        self.table.shuffle(zone)

    def deal_own_cards(self, seat: int, cards: Sequence[Card], zone: Zone | None = None) -> None:
        """A seat shuffles cards of its own, for its pile or another zone."""
        self.shuffle_new(self.deck, cards)
        self.table.move(self.deck, self.pile[seat] if zone is None else zone)

    def deal_out(self, zones: Mapping[int, Zone], each: int | None = None) -> None:
        """Hand out the deck one card at a time, or just `each` cards to a seat."""
        size = len(self.deck)
        dealt = size if self.deal == "all" else size - size % self.players
        if each is not None:
            dealt = each * self.players
        order, shares = _dealing(size, dealt, self.players)
        self.table.arrange(self.deck, order)
        for seat, share in enumerate(shares, 1):
            self.table.move(self.deck, zones[seat], share)

    # The pot

    def show_hostages(self, laid: Mapping[int, Zone]) -> None:
        for zone in laid.values():
            if zone.eyes.count(EVERYBODY) < len(zone.eyes):
                self.table.show(zone)

    def gather_pot(
        self,
        taker: int,
        laid: Mapping[int, Zone] | None = None,
        places: Mapping[int, Sequence[int]] | None = None,
    ) -> None:
        """Put what was laid, or just the cards at these places, in the pot in `pickup` order."""
        laid = laid or self.laid
        pickup, seats = _pickup(self.pickup, self.seats, taker)
        self.show_hostages(laid)
        counts = []
        for seat in seats:
            if places is None:
                counts.append(self.table.move(laid[seat], self.pot))
            else:
                self.table.pick(laid[seat], places[seat], self.pot)
                counts.append(len(places[seat]))
        if pickup == "random":
            self.table.shuffle(self.pot)
        elif pickup not in BY_SEAT:
            self.table.arrange(
                self.pot, pickup_order(pickup, self.pot.cards, counts, self.strength)
            )

    def take_gathered_pot(self, taker: int, wars: int = 0) -> None:
        """Put the pot, as it lies, under the taker's winnings, and announce it."""
        count = self.table.move(self.pot, self.winnings[taker])
        if self.table.events is not None:
            self.table.say("take", seat=taker, count=count, wars=wars)

    def take_pot(self, taker: int, wars: int = 0, laid: Mapping[int, Zone] | None = None) -> None:
        """Give the taker all that was laid, in `pickup` order, and announce it."""
        laid = laid or self.laid
        pickup, seats = _pickup(self.pickup, self.seats, taker)
        if pickup not in BY_SEAT:
            self.gather_pot(taker, laid)
            self.take_gathered_pot(taker, wars)
            return
        watched = self.table.events is not None
        if wars and watched:
            self.show_hostages(laid)
        count = self.table.collect(map(laid.__getitem__, seats), self.winnings[taker])
        if watched:
            self.table.say("take", seat=taker, count=count, wars=wars)

    def take_cards(self, taker: int, places: Mapping[int, Sequence[int]]) -> None:
        """As `take_pot`, but only the cards at these places of what each seat has laid."""
        pickup, seats = _pickup(self.pickup, self.seats, taker)
        if pickup in BY_SEAT and self.table.events is None:  # nobody sees the pot on its way
            for seat in seats:
                self.table.pick(self.laid[seat], places[seat], self.winnings[taker])
        else:
            self.gather_pot(taker, places=places)
            self.take_gathered_pot(taker)

    def stand_off(self, laid: Mapping[int, Zone] | None = None, told_as: str = "stand-off") -> None:
        """Each seat takes back what it laid."""
        laid = laid or self.laid
        if self.table.events is not None:
            self.show_hostages(laid)
            self.table.say(told_as)
        for seat in self.seats:
            self.table.move(laid[seat], self.winnings[seat])

    def pay(self, giver: int, getter: int, owed: int, reason: str) -> None:
        """Give cards from the top of one pile, or all it has, under another."""
        count = self.table.move(self.pile[giver], self.pile[getter], owed)
        self.table.say("pay", seat=giver, to=getter, count=count, reason=reason)

    # The end

    def goes_to_the_last_card(self) -> bool:
        """Whether a whole game goes on until players have run out of cards."""
        by_cards = self.goal in ("all", "avoid-all", "shed") and self.scores() is None
        return by_cards and self.attack_size <= 2

    def is_out(self, seat: int) -> bool:
        """Whether a seat can play no more. It is asked after each round."""
        return len(self.pile[seat].cards) < self.attack_size and self.held(seat) < self.attack_size

    def judge(self) -> Sequence[int] | None:
        for seat in self.seats_in:
            if self.is_out(seat):
                return self.put_out([seat for seat in self.seats_in if self.is_out(seat)])
        return None

    def put_out(self, just_out: list[int]) -> Sequence[int] | None:
        """These seats leave the game. Gives the winners, if that ends it."""
        self.seats_in = left = tuple(seat for seat in self.seats_in if seat not in just_out)
        self.table.say("out", seats=just_out)
        if not left:
            return []
        match self.goal:
            case "shed":
                return just_out
            case "survive":
                return left
            case "most":
                return self.leaders(self.seats)
            case "avoid-all":
                return self.after(left[0]) if len(left) == 1 else None
            case _:
                return left if len(left) == 1 else None

    def leaders(self, seats: Sequence[int]) -> Sequence[int]:
        if self.goal == "shed":
            return sole_best({seat: -self.held(seat) for seat in seats})
        if self.goal == "avoid-all":
            losers = all_best({seat: self.held(seat) for seat in seats})
            return [seat for seat in seats if seat not in losers]
        return super().leaders(seats)

    def can_repeat(self) -> bool:
        return not self.has_choices and "random" not in self.pickup
