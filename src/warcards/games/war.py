"""The common procedure: all turn up an attack, the best takes the pot, and a tie is a war."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from ..engine.cards import ACE, JOKER, Card
from ..engine.events import EVERYBODY, NOBODY
from ..engine.game import GameOver, all_best
from ..engine.questions import Play, Turn
from .base import CardGame

WEAKEST = 1  # the strength of the weakest rank


def pips(rank: int) -> int:
    """A card's value under `hostages=rank` and `pips`: 10 for a picture or a joker, 11 for an ace.

    >>> pips(7), pips(ACE)
    (7, 11)
    """
    return {ACE: 11, JOKER: 10}.get(rank, min(rank, 10))


class Call(NamedTuple):
    """How many cards a seat lays in one step.

    >>> sum(Call(hostages=3, attack=1))
    4
    """

    hostages: int
    attack: int


@cache
def attacks(seats: tuple[int, ...], size: int = 1, hostages: int = 0) -> Mapping[int, Call]:
    """The same `Call` for each of these seats: so many hostages, and an attack of this size."""
    return dict.fromkeys(seats, Call(hostages, size))


@dataclass(slots=True)
class Victory:
    """How a fight ended: who takes the pot, and after how many wars.

    >>> Victory(taker=2, wars=1, compared=[1, 2]).taker
    2
    """

    taker: int
    wars: int
    compared: Sequence[int]  # the fighters that were left; fewer than two if the rest ran short
    dropped_out: Sequence[int] = ()
    last_laid: Mapping[int, int] | None = None  # cards, by seat, in a war that was fought out


class StandOff(Exception):  # noqa: N818 - it is no error
    """Raised where a round ends with each seat taking back its own cards.

    >>> import warcards
    >>> class NoWars(War):
    ...     def hostages_for(self, war, tied):
    ...         raise StandOff
    >>> warcards.run(NoWars, seed=1, stop_after=100).wars
    0
    """

    def __init__(self, told_as: str = "stand-off") -> None:
        self.told_as = told_as


class War(CardGame):
    """The common procedure. A subclass sets attributes, and overrides the steps that differ.

    >>> import warcards
    >>> class HeartsAreTrumps(War):
    ...     hostages = 1
    ...     def worth(self, seat):
    ...         return super().worth(seat) + 100 * (self.attack_of(seat)[0].suit == "H")
    >>> warcards.run(HeartsAreTrumps, seed=1, stop_after=10).rounds
    10
    """

    hostages: int | str = 3  # or "rank" or "pips"
    repeat_hostages: int | str | None = None
    fighters = "all"
    short = "lose"
    upset = False

    def play_round(self) -> Play[None]:
        try:
            victory = yield from self.fight()
        except StandOff as stand_off:
            self.stand_off(told_as=stand_off.told_as)
        else:
            self.reward(victory)

    def reward(self, victory: Victory) -> None:
        """Take the pot, once the fight is decided."""
        self.take_pot(victory.taker, victory.wars)

    def fight(self) -> Play[Victory]:
        """Lay attacks, and fight wars until one seat is best. The cards stay where they lie."""
        fighters: Sequence[int] = self.seats_in
        yield from self.lay_step(attacks(self.seats_in, self.attack_size))
        wars = 0
        dropped_out: list[int] = []
        laid = None
        while len(best := self.compare(fighters)) > 1:
            called = best if self.fighters == "tied" else fighters
            wars += 1
            tied = self.laid[best[0]].cards[-1]
            if isinstance(self.hostages, str) or isinstance(self.repeat_hostages, str):
                tied = max((self.laid[seat].cards[-1] for seat in best), key=lambda c: pips(c.rank))
            hostages = self.hostages_for(wars, tied)
            self.declare_war(called, self._hostages_of_all(called, hostages), wars)
            fighters, laid = yield from self.lay_for_war(called, hostages)
            dropped_out += [seat for seat in called if seat not in fighters]
            if len(fighters) < 2:
                taker = fighters[0] if fighters else self.last_to_run_out(laid)
                return Victory(taker, wars, fighters, dropped_out)
        return Victory(best[0], wars, fighters, dropped_out, laid)

    # Comparing

    def attack_of(self, seat: int) -> list[Card]:
        """The cards that a seat now fights with."""
        return self.laid[seat].cards[-self.attack_size :]

    def worth(self, seat: int) -> int:
        """What a seat's attack counts for: the higher wins."""
        return self.strength[self.laid[seat].cards[-1].rank]

    def describe(self, seat: int) -> dict[str, Any]:
        """What to say of an attack besides its cards, such as its `total`."""
        return {}

    def best(self, seats: Sequence[int]) -> list[int]:
        """Those of these seats whose attacks are best. More than one means war."""
        best: list[int] = []
        most = 0
        for seat in seats:
            worth = self.worth(seat)
            if worth > most or not best:
                best, most = [seat], worth
            elif worth == most:
                best.append(seat)
        if self.upset and most == len(self.strength) - 1:
            return [seat for seat in seats if self.worth(seat) == WEAKEST] or best
        return best

    def compare(self, seats: Sequence[int]) -> list[int]:
        """Announce the attacks, and return the seats that have the best."""
        best = self.best(seats)
        if self.table.events is not None:
            self.announce({seat: self.attack_of(seat) for seat in seats}, best)
        return best

    def by_rank_shown(self, seats: Sequence[int]) -> list[list[int]]:
        """The seats in groups that show the same rank, in the order of their first seats."""
        groups: dict[int, list[int]] = {}
        for seat in seats:
            groups.setdefault(self.laid[seat].cards[-1].rank, []).append(seat)
        return list(groups.values())

    def announce(self, shown: Mapping[int, Sequence[Card]], best: Sequence[int]) -> None:
        if self.table.events is None:
            return
        told = [
            {"seat": seat, "cards": list(cards), **self.describe(seat)}
            for seat, cards in shown.items()
        ]
        self.table.say("compare", attacks=told, best=list(best))

    # Wars

    def hostages_for(self, war: int, tied: Card) -> int:
        """How many hostages the first, second… war of a round calls for."""
        repeat = self.repeat_hostages
        hostages = self.hostages if war == 1 or repeat is None else repeat
        if isinstance(hostages, int):
            return hostages
        return pips(tied.rank) - (hostages == "rank")

    def seat_hostages(self, seat: int, usual: int) -> int:
        """How many hostages this seat lays in a war that calls for the `usual` number.

        >>> import warcards
        >>> class LeaderRisksMore(War):
        ...     def seat_hostages(self, seat, usual):
        ...         return usual + (self.held(seat) > 26)
        >>> warcards.run(LeaderRisksMore, seed=1, stop_after=10).rounds
        10
        """
        return usual

    def _hostages_of_all(self, seats: Sequence[int], usual: int) -> int | None:
        """How many hostages each of these seats lays, if that is the same for all."""
        if type(self).seat_hostages is War.seat_hostages:
            return usual
        each = {self.seat_hostages(seat, usual) for seat in seats}
        if min(each) < 0:
            raise ValueError("seat_hostages must give 0 or more")
        return each.pop() if len(each) == 1 else None

    def declare_war(self, seats: Sequence[int], hostages: int | None, depth: int = 1) -> None:
        self.wars += 1
        if self.table.events is not None:
            self.table.say("war", seats=list(seats), hostages=hostages, depth=depth)

    def can_lay(self, seat: int) -> int:
        return self.held(seat)

    def lay_for_war(
        self, seats: Sequence[int], hostages: int
    ) -> Play[tuple[list[int], dict[int, int]]]:
        """Lay by the `short` rule. Returns who still fights, and how many cards each has laid."""
        held = {seat: self.can_lay(seat) for seat in seats}
        alike = self._hostages_of_all(seats, hostages)
        if alike is not None and min(held.values()) >= alike + self.attack_size:  # most wars
            yield from self.lay_step(attacks(tuple(seats), self.attack_size, alike))
            return list(seats), dict.fromkeys(seats, alike + self.attack_size)

        called = {seat: self.seat_hostages(seat, hostages) + self.attack_size for seat in seats}
        short = [seat for seat in seats if held[seat] < called[seat]]

        if self.short == "equalise":
            standing = [seat for seat in seats if held[seat] >= self.attack_size]
            poorest = [held[seat] for seat in short if seat in standing]
            called = {seat: min([count, *poorest]) for seat, count in called.items()}
        elif self.short == "last-card":
            standing = list(seats) if any(held.values()) else []
        else:
            standing = [seat for seat in seats if seat not in short]

        laid = {seat: min(called[seat], held[seat]) for seat in seats}
        calls = {}
        for seat, count in laid.items():
            attack = min(count, self.attack_size) if seat in standing else 0
            calls[seat] = Call(count - attack, attack)
        yield from self.lay_step(calls)

        self.drop_out(seats, standing)
        return standing, laid

    def drop_out(self, seats: Sequence[int], standing: Sequence[int]) -> None:
        """Announce that the seats which are not `standing` have run short."""
        if len(standing) < len(seats):
            self.table.say("short", seats=[seat for seat in seats if seat not in standing])
            if self.short == "draw":
                raise GameOver

    def last_to_run_out(self, laid: Mapping[int, int]) -> int:
        """Who takes the pot when no fighter is left, given how many cards each laid last."""
        most_laid = all_best(laid)
        if len(most_laid) == 1:
            return most_laid[0]
        bystanders = [seat for seat in self.seats_in if seat not in laid and self.held(seat)]
        if not bystanders:
            raise GameOver
        return max(bystanders, key=self.held)

    # Laying

    def lay_step(self, calls: Mapping[int, Call]) -> Play[None]:
        """Have each of these seats lay its hostages and its attack."""
        yield Turn(calls)
        for seat, call in calls.items():
            if call.hostages:
                self.lay(seat, call.hostages, NOBODY)
            laid = self.table.move(self.pile[seat], self.laid[seat], call.attack, EVERYBODY)
            if laid < call.attack:
                self.lay(seat, call.attack - laid, EVERYBODY)

    def lay(self, seat: int, count: int, eyes: int) -> None:
        """Lay cards from the pile, which the won pile makes up if it runs out."""
        missing = count - self.table.move(self.pile[seat], self.laid[seat], count, eyes)
        if missing:
            self.turn_over(seat)
            self.table.move(self.pile[seat], self.laid[seat], missing, eyes)

    def turn_over(self, seat: int) -> None:
        self.table.say("turn-over", seat=seat)
        self.table.move(self.winnings[seat], self.pile[seat])
