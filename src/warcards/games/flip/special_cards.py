"""The rules that families make up for special cards: in comparing, and in taking the pot.

Each time that one of them decides something, the round says so in a note of the kind `special`:

    rule      the option's name, or "own" for a game's own `best_ranks`
    seats     whose cards bring it into play; for `bounty`, the taker
    cards     those cards
    against   the attacks that would have been best without it, and have now lost
    amount    for `bounty` only: the sum
"""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from itertools import pairwise

from ...engine.cards import JOKER, SUITS, Card, rank_code
from ...engine.errors import WarError, quoted
from ..war import StandOff, Victory, War
from .comparison import comparison
from .special_options import SPECIAL_OPTIONS, CardOption, bounties_named, ranks_named

SUITS_FROM_THE_TOP = ("", *SUITS)  # a joker has none
_COMPARING = ("beats", "war_cards", "reverse_cards", "tie_within", "trumps")
_TAKING = ("underdog", "ransom", "bounty")

Seats = Sequence[int]


class SpecialCards(War):
    """The part of `Flip` that plays the options for special cards. All are off by default."""

    beats: str | None = None
    war_cards: str | None = None
    reverse_cards: str | None = None
    tie_within = 0
    trumps: str | None = None
    ties = "war"
    underdog: str | None = None
    ransom = 0
    bounty: str | None = None

    def __init_subclass__(cls) -> None:
        """A subclass may give these options as lists and tables, or type them freely."""
        super().__init_subclass__()
        for option in SPECIAL_OPTIONS:
            if isinstance(option, CardOption) and option.name in vars(cls):
                setattr(cls, option.name, option.read(vars(cls)[option.name]))

    def lay_out(self) -> None:
        super().lay_out()
        self.comparison = comparison(
            *(self.ranking, self.deck_ranks, self.joker, self.upset),
            *(self.beats, self.war_cards, self.reverse_cards, self.tie_within),
        )
        self.suits_matter = bool(self.trumps) or self.ties == "suits"
        self.strongest_wins = self.comparison.is_plain and not self.has_own_best_ranks()

    def compares_ranks(self) -> bool:
        """False where attacks are compared by a `worth` of their own, and not by `best_ranks`."""
        return True

    def has_own_best_ranks(self) -> bool:
        return type(self).best_ranks is not SpecialCards.best_ranks

    def what_counts_of(self, card: Card) -> Hashable:
        return str(card) if self.suits_matter else card.rank

    # Refusals

    def special_rules(self) -> list[str]:
        """The names of the options here that are switched on."""
        names = (*_COMPARING, "ties", *_TAKING)
        return [name for name in names if getattr(self, name) != getattr(SpecialCards, name)]

    def check_options(self) -> None:
        if not (special := self.special_rules()):
            return
        if not self.compares_ranks() and (clash := [n for n in special if n in _COMPARING]):
            raise WarError(
                "This game compares cards in its own way, so it cannot take the option {name}.",
                name=clash[0],
            )
        deck, pairs = self.fresh_deck(), self.comparison.beats
        for name, named in {
            "beats": {rank for pair in pairs for rank in pair},
            "war_cards": self.comparison.war_cards,
            "reverse_cards": self.comparison.reverse_cards,
            "underdog": ranks_named(self.underdog),
            "bounty": bounties_named(self.bounty),
        }.items():
            self.check_in_ranks(named, {one.rank for one in deck}, name)
        if self.trumps and all(one.suit != self.trumps for one in deck):
            raise _not_in_deck(self.trumps, "trumps")
        for winner, loser in sorted(pairs):
            one, other = rank_code(winner), rank_code(loser)
            if winner == loser:
                raise WarError("{rank} cannot beat itself. Change that rule.", rank=one)
            if (loser, winner) in pairs:
                raise WarError(
                    "{one} and {other} cannot beat each other. Keep one of the two rules.",
                    one=one,
                    other=other,
                )
            if (loser, winner) == self.comparison.upset:
                raise WarError(
                    "{one} cannot beat {other}, because with upset=true {other} beats {one}. "
                    "Keep one of the two rules.",
                    one=one,
                    other=other,
                )

    def check_in_ranks(self, named: Iterable[int], ranks: Collection[int], name: str) -> None:
        for rank in sorted(named):
            if rank not in ranks:
                raise _not_in_deck(rank_code(rank), name)

    def check_suits_given(self, cards: Iterable[Card]) -> None:
        for one in cards if self.suits_matter else ():
            if not one.suit and one.rank != JOKER:
                raise WarError(
                    "The card {card} needs a suit, as in {example}: suits matter under {rule}.",
                    card=quoted(one),
                    example=f"{one}S",
                    rule=f"trumps={self.trumps}" if self.trumps else "ties=suits",
                )

    # Comparing

    def best_ranks(self, shown: frozenset[int]) -> Collection[int]:
        """Given the set of ranks that the attacks show, return those that are best.

        The seats that show them win, or tie if they are several. Return none to send all the seats
        to war. An override that reads only `shown` and the options still runs on the kernel.

        >>> import warcards.kit
        >>> class EvenBeatsOdd(warcards.kit.Flip):
        ...     def best_ranks(self, shown):
        ...         even = frozenset(rank for rank in shown if rank % 2 == 0)
        ...         return super().best_ranks(even or shown)
        >>> warcards.run(EvenBeatsOdd, piles=["2", "9"]).winners
        [1]
        """
        return self.comparison.best(shown)

    def best(self, seats: Seats) -> list[int]:
        if self.strongest_wins and not self.suits_matter:
            return super().best(seats)
        best = self._best_before_ties(seats)
        if best and self.ties == "suits":
            suit = min((self._attack(seat).suit for seat in best), key=SUITS_FROM_THE_TOP.index)
            best = [seat for seat in best if self._attack(seat).suit == suit]
        return best or list(seats)

    def compare(self, seats: Seats) -> list[int]:
        best = self.best(seats)
        if self.table.events is not None:
            self.announce({seat: self.attack_of(seat) for seat in seats}, best)
            may_decide = self.compares_ranks() and (self.suits_matter or not self.strongest_wins)
            # A subclass's own `best` may have overruled these rules.
            if may_decide and best == SpecialCards.best(self, seats):
                for rule, cause, against in self._deciding_rules(seats, best):
                    self._say_special(rule, cause, map(self._attack, cause), against)
        if self.ties == "home" and len(best) > 1 and self._best_before_ties(seats):
            self._say_special("ties", best, map(self._attack, best))
            raise StandOff
        return best

    def _best_before_ties(self, seats: Seats) -> list[int]:
        """Nobody, if all must go to war."""
        if not self.compares_ranks():
            is_war = self.joker == "war" and JOKER in self._ranks(seats)
            return [] if is_war else super().best(seats)
        best = self._showing(self.best_ranks(self._ranks(seats)), seats)
        if best and (counting := self._counting(seats)) != seats:
            return self._showing(self.best_ranks(self._ranks(counting)), counting)
        return best

    def _counting(self, seats: Seats) -> Seats:
        """Where a trump shows, only trumps and jokers count."""
        if self.trumps and any(self._attack(seat).suit == self.trumps for seat in seats):
            return [seat for seat in seats if self._attack(seat).suit in (self.trumps, "")]
        return seats

    def _deciding_rules(self, seats: Seats, best: Seats) -> Iterator[tuple[str, Seats, Seats]]:
        """Each rule that changed who is best, the seats that caused it, and those that lost."""
        by_rank = self._showing(self.best_ranks(self._ranks(seats)), seats)
        counting = self._counting(seats) if by_rank else seats
        strongest = max(self._ranks(seats), key=self.strength.__getitem__)
        for usual in (self._showing([strongest], seats), by_rank):
            if trumped := [seat for seat in usual if seat not in counting]:
                yield "trumps", [seat for seat in counting if self._attack(seat).suit], trumped
                break

        steps = [
            (step.rule, self._showing(step.cause, counting), self._showing(step.best, counting))
            for step in self.comparison.steps(self._ranks(counting))
        ]
        tied = self._best_before_ties(seats)
        if tied != steps[-1][2]:
            steps[1:] = [("own", tied or list(seats), tied)]
        if tied:
            steps.append(("ties", list(best), list(best)))
        for (_, _, before), (rule, cause, after) in pairwise(steps):
            war_anyway = not after and self.ties == "war" and len(before) == len(seats)
            if after != before and not war_anyway:
                yield rule, cause, [seat for seat in before if after and seat not in after]

    def _attack(self, seat: int) -> Card:
        return self.laid[seat].cards[-1]

    def _ranks(self, seats: Seats) -> frozenset[int]:
        return frozenset([self.laid[seat].cards[-1].rank for seat in seats])

    def _showing(self, ranks: Collection[int], seats: Seats) -> list[int]:
        return [seat for seat in seats if self.laid[seat].cards[-1].rank in ranks]

    def _say_special(
        self, rule: str, seats: Seats, cards: Iterable[Card], against: Seats = (), **more: int
    ) -> None:
        if self.table.events is not None:
            beaten = [self._attack(seat) for seat in against]
            facts = {"seats": list(seats), "cards": list(cards), "against": beaten, **more}
            self.table.say("special", rule=rule, **facts)

    # Taking the pot

    def reward(self, victory: Victory) -> None:
        if victory.last_laid and (self.underdog or self.ransom):
            self.show_hostages(self.laid)
            hostages = {
                seat: range(len(self.laid[seat]) - laid, len(self.laid[seat]) - 1)
                for seat, laid in victory.last_laid.items()
                if seat in victory.compared
            }
            victory.taker = self._underdog(victory.taker, hostages) or victory.taker
            self._pay_ransoms(victory.taker, hostages)
        if self.bounty:
            self._take_pot_with_bounty(victory.taker, victory.wars)
        else:
            self.take_pot(victory.taker, victory.wars)

    def _underdog(self, best: int, hostages: dict[int, range]) -> int | None:
        """The first seat after the best that has an underdog at these places of its laid cards."""
        ranks = ranks_named(self.underdog)
        for seat in self.after(best):
            cards = [self.laid[seat].cards[place] for place in hostages.get(seat, ())]
            if underdogs := [one for one in cards if one.rank in ranks]:
                self._say_special("underdog", [seat], underdogs, [best])
                return seat
        return None

    def _pay_ransoms(self, taker: int, hostages: dict[int, range]) -> None:
        for seat, places in hostages.items():
            if seat != taker and (kept := list(places[: self.ransom])):
                self._say_special("ransom", [seat], [self.laid[seat].cards[at] for at in kept])
                self.table.pick(self.laid[seat], kept, self.winnings[seat])

    def _take_pot_with_bounty(self, taker: int, wars: int) -> None:
        bounties = bounties_named(self.bounty)
        others = [seat for seat in self.after(taker) if seat in self.seats_in]
        captured = [one for seat in others for one in self.laid[seat].cards if one.rank in bounties]
        self.take_pot(taker, wars)
        if amount := sum(bounties[one.rank] for one in captured):
            self._say_special("bounty", [taker], captured, amount=amount)
            for seat in others:
                self._pay_bounty(*((seat, taker) if amount > 0 else (taker, seat)), abs(amount))

    def _pay_bounty(self, giver: int, getter: int, owed: int) -> None:
        count = min(owed, self.held(giver))
        if missing := count - self.table.move(self.pile[giver], self.winnings[getter], count):
            self.turn_over(giver)
            self.table.move(self.pile[giver], self.winnings[getter], missing)
        if count:
            self.table.say("pay", seat=giver, to=getter, count=count, reason="bounty")


def _not_in_deck(code: str, name: str) -> WarError:
    return WarError(
        "The deck has no {card}. Change the option {name}, or the deck.", card=code, name=name
    )
