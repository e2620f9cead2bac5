"""Casino War: one player against the house, for play chips."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ...engine.game import GameOver
from ...engine.options import Option, between
from ...engine.questions import Amount, Choice, OneOf, Play, Turn, ask
from ..base import Length
from ..war import War
from .advice import CasinoAdvice
from .odds import TIE_BET_PAYS, HouseEdge, house_edge
from .words import WORDS

PLAYER, HOUSE = 1, 2
SMALLEST_STAKE = 10
BURNED = 3


class Casino(War):
    id = "casino"
    other_names = ("Casino War",)
    words = WORDS
    advice = CasinoAdvice()
    cover = "TD ?"
    typical_length = Length(100, 100, 100)
    options = (
        Option("decks", between(1, 8)),
        Option("chips", between(SMALLEST_STAKE, 10**9)),
        Option("hands", between(1, 1_000_000)),
        Option("war_tie_bonus", flag=True),
    )
    has_choices = True
    house = HOUSE
    bets: ClassVar[Mapping[str, str]] = {
        "war": "Going to war",
        "surrender": "Surrendering",
        "tie_bet": "The tie bet",
    }

    decks = 6
    chips = 1000
    hands = 100
    war_tie_bonus = False

    def lay_out(self) -> None:
        super().lay_out()
        self.full_shoe = len(self.fresh_deck())
        self.shoe = self.table.add_zone("shoe")
        self.discards = self.table.add_zone("discards", layout="heap")
        self.purse = self.table.add_counter("chips", PLAYER, self.chips, "chips")  # bets included
        self.stake = self.table.add_counter("stake", PLAYER, style="chips")
        self.tie_bet = self.table.add_counter("tie-bet", PLAYER, style="chips")
        self.staked_in_all = self.table.add_counter("staked", PLAYER, style="hidden")

    def house_edge(self) -> HouseEdge:
        return house_edge(self.decks, self.war_tie_bonus)

    def set_up(self) -> None:
        self.shuffle_new(self.shoe, self.fresh_deck())

    def play_round(self) -> Play[None]:
        if 4 * len(self.shoe.cards) < self.full_shoe:
            self.table.say("new-shoe")
            self.table.move(self.discards, self.shoe)
            self.table.shuffle(self.shoe, self.fresh_deck())
        chips = self.purse.value
        yield from self.place_bets()
        best = self.deal_and_compare()
        stake, tie_bet, tied = self.stake.value, self.tie_bet.value, len(best) > 1
        if tie_bet:
            self.settle(TIE_BET_PAYS * tie_bet if tied else -tie_bet, "tie-bet")
            self.table.set(self.tie_bet, 0)
        if tied:
            yield from self.war_or_surrender(stake)
        else:
            self.settle(stake if best == [PLAYER] else -stake, "stake")
        if tie_bet:
            self.table.say("in-all", seat=PLAYER, gain=self.purse.value - chips)
        self.table.set(self.stake, 0)
        self.table.collect(self.laid.values(), self.discards)

    def place_bets(self) -> Play[None]:
        chips = self.purse.value
        scripted = SMALLEST_STAKE, SMALLEST_STAKE
        stakes = Amount("stake", SMALLEST_STAKE, chips - chips % 2, 2, "leave", scripted)
        stake = yield from ask(PLAYER, lambda _: stakes)
        if not stake:
            self.table.say("leave", seat=PLAYER)
            raise GameOver(self.leaders(self.seats), round_counts=False)
        self.table.set(self.stake, stake)
        self.table.add(self.staked_in_all, stake)
        if spare := chips - stake:
            tie_bets = Amount("tie-bet", 0, spare, scripted=(0, 2 if spare >= 2 else 0))
            self.table.set(self.tie_bet, (yield from ask(PLAYER, lambda _: tie_bets)))

    def deal_and_compare(self) -> list[int]:
        for laid in self.laid.values():
            self.table.move(self.shoe, laid, 1)
        return self.compare(self.seats)

    def war_or_surrender(self, stake: int) -> Play[None]:
        choices = [Choice("go-to-war")] * (self.purse.value >= 2 * stake) + [Choice("surrender")]
        choice = yield from ask(PLAYER, lambda _: OneOf("tie", choices, facts={"stake": stake}))
        if choice.name == "surrender":
            self.settle(-stake // 2, "surrender")
            return
        self.declare_war(self.seats, hostages=0)
        self.table.set(self.stake, 2 * stake)
        self.table.move(self.shoe, self.discards, BURNED)
        yield Turn([PLAYER])
        best = self.deal_and_compare()
        if best == [HOUSE]:
            self.settle(-2 * stake, "war")
        else:
            self.settle(2 * stake if len(best) > 1 and self.war_tie_bonus else stake, "war")

    def settle(self, gain: int, bet: str) -> None:
        self.table.say("chips", seat=PLAYER, gain=gain, bet=bet)
        self.table.add(self.purse, gain)

    def is_committed(self) -> bool:
        return bool(self.laid[PLAYER])

    def chips_staked(self, seat: int) -> int:
        """In opening stakes, over the whole game. The ladder compares losses with it."""
        return self.staked_in_all.value

    def scores(self) -> list[int]:
        gain = self.purse.value - self.chips
        return [gain, -gain]

    def judge(self) -> Sequence[int] | None:
        over = self.rounds == self.hands or self.purse.value < SMALLEST_STAKE
        return self.leaders(self.seats) if over else None
