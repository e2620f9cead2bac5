"""The Hundred Years' War: gather a hand, declare war, and outbid with poker combinations."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from ...engine.card_choices import card_choices
from ...engine.cards import JOKER, RANKS, Card
from ...engine.events import EVERYBODY, faces
from ...engine.questions import Choice, OneOf, Play, SomeCards, ask
from ..base import CardGame, Length, players
from ..poker_hands import Hand, best_hand
from .advice import HundredYearsAdvice
from .points import DOG, points
from .words import WORDS

DEALT, FULL_HAND = 5, 10
STOCK_KEEPS = 2
MOST_LAID = 5
WINNING_SCORE = 100
NO_HAND = Hand(0, ())
TAKE_UNSEEN, DECLARE = Choice("take-unseen", zone="stock"), Choice("declare")


@cache
def demands(others: tuple[int, ...]) -> Sequence[Choice]:
    return [Choice("demand", seat=other, rank=rank) for other in others for rank in (*RANKS, JOKER)]


class HundredYears(CardGame):
    id = "hundred-years"
    other_names = ("Hundred Years' War", "Stogodišnji rat")
    words = WORDS
    advice = HundredYearsAdvice()
    cover = "TS TH TC TD"
    typical_length = Length(36, 48, 60)
    options = (players(2, 5),)
    has_choices = True

    jokers = 2
    secret_points = "spoils"  # the zone whose face-down cards also score

    def lay_out(self) -> None:
        super().lay_out()
        self.stock = self.table.add_zone("stock")
        self.common = self.table.add_zone("common", sight="everybody", layout="row")
        self.hand = self.hold(self.zones("hand", "owner", "fan"))
        self.spoils = self.zones("spoils", "owner", "fan")
        self.next_turn = self.table.add_counter("next-turn", value=1, style="hidden")

    def set_up(self) -> None:
        self.shuffle_new(self.deck, self.fresh_deck())
        self.deal_out(self.hand, DEALT)
        self.table.move(self.deck, self.stock)
        self.table.move(self.stock, self.common, 2)

    # A turn

    def play_round(self) -> Play[None]:
        seat = self.whose_turn()
        assert seat is not None
        choice = yield from ask(seat, lambda _: OneOf("turn", self.turn_choices(seat)))
        if choice.name == "declare":
            winner = yield from self.battle(seat)
            yield from self.take_spoils(winner)
        elif choice.name == "take-unseen":
            self.table.say("draw", seat=seat, card=None)
            self.table.move(self.stock, self.hand[seat], 1)
        else:
            self.table.say("draw", seat=seat, card=choice.card)
            self.table.pick(self.common, [choice.place], self.hand[seat])
            self.table.move(self.stock, self.common, 1)
            if choice.place == 0:
                self.table.arrange(self.common, [1, 0])
        self.table.set(self.next_turn, seat % self.players + 1)

    def may_take(self, seat: int) -> bool:
        return len(self.hand[seat].cards) < FULL_HAND and len(self.stock.cards) > STOCK_KEEPS

    def may_declare(self, seat: int) -> bool:
        return len(self.hand[seat].cards) >= 2

    def turn_choices(self, seat: int) -> list[Choice]:
        choices = []
        if self.may_take(seat):
            choices += card_choices("take", self.common)
            choices.append(TAKE_UNSEEN)
        if self.may_declare(seat):
            choices.append(DECLARE)
        return choices

    def whose_turn(self) -> int | None:
        first = self.next_turn.value
        for seat in (first, *self.after(first)):
            if self.may_declare(seat) or self.may_take(seat):
                return seat
        return None

    # The battle

    def battle(self, declarer: int) -> Play[int]:
        self.wars += 1
        self.table.say("declare", seat=declarer)
        self.table.move(self.stock, self.common, 1)
        laid_in_all = dict.fromkeys(self.seats, 0)
        to_beat: Hand | None = None
        leader = None
        in_battle = [declarer, *self.after(declarer)]
        while (seat := in_battle.pop(0)) != leader:
            count = 1 if self.laid[seat].cards else 2
            places = []
            if count <= len(self.hand[seat].cards) and laid_in_all[seat] + count <= MOST_LAID:
                places = yield from self.choose_cards(seat, count, to_beat)
            if not places:
                self.table.say("pass", seat=seat)
                continue
            self.table.pick(self.hand[seat], places, self.laid[seat])
            laid_in_all[seat] += count
            just_laid = self.laid[seat].cards[-count:]
            leader, to_beat = seat, self.combination(self.laid[seat].cards)
            self.table.say("leads", seat=seat, cards=just_laid, **to_beat.describe())
            in_battle.append(seat)
            for card in just_laid:
                if card.rank == DOG:
                    yield from self.dogs_of_war(seat)
        return seat

    def combination(self, laid: Sequence[Card]) -> Hand:
        best = NO_HAND
        for common in combinations(self.common.cards, 5 - len(laid)):
            if (hand := best_hand([*laid, *common])) > best:
                best = hand
        return best

    def choose_cards(self, seat: int, count: int, to_beat: Hand | None) -> Play[list[int]]:
        def question(seat: int) -> SomeCards:
            hand, laid = self.hand[seat], self.laid[seat].cards
            sets = list(combinations(range(len(hand.cards)), count))
            if to_beat is None:
                return SomeCards("open-battle", hand.id, hand.cards[:], sets)
            better = [
                places
                for places, cards in zip(sets, combinations(hand.cards, count), strict=True)
                if self.combination([*laid, *cards]) > to_beat
            ]
            facts = {"count": count, **to_beat.describe()}
            return SomeCards("outbid", hand.id, hand.cards[:], [*better, ()], facts=facts)

        places: list[int] = yield from ask(seat, question)
        return places

    def dogs_of_war(self, seat: int) -> Play[None]:
        others = self.after(seat)
        choices = [
            *(
                choice._replace(seat=other)
                for other in others
                for choice in card_choices("seize", self.laid[other])
            ),
            *demands(others),
            Choice("nothing"),
        ]
        choice = yield from ask(seat, lambda _: OneOf("dogs-of-war", choices))
        if choice.name == "seize":
            self.table.say("seize", seat=seat, victim=choice.seat, card=choice.card)
            self.table.pick(self.laid[choice.seat], [choice.place], self.hand[seat])
        elif choice.name == "demand":
            self.demand(seat, choice.seat, choice.rank)

    def demand(self, seat: int, victim: int, rank: int) -> None:
        ranks = [card.rank for card in self.hand[victim].cards]
        self.table.say("demand", seat=seat, victim=victim, rank=rank, hit=rank in ranks)
        if rank in ranks:
            self.table.pick(self.hand[victim], [ranks.index(rank)], self.hand[seat])
            self.table.tell(self.hand[seat], [len(self.hand[seat].cards) - 1], rank, has=True)
        else:
            self.table.tell(self.hand[victim], range(len(ranks)), rank, has=False)

    def take_spoils(self, winner: int) -> Play[None]:
        choice = yield from ask(
            winner, lambda _: OneOf("spoils", card_choices("card", self.common))
        )
        self.table.say("spoils", seat=winner, card=choice.card, points=points(choice.card))
        self.table.pick(self.common, [choice.place], self.spoils[winner], EVERYBODY)
        self.table.move(self.stock, self.spoils[winner], 1)
        self.table.collect([self.common, *self.laid.values()], self.stock)
        self.table.shuffle(self.stock)
        self.table.move(self.stock, self.common, 2)

    # The end

    def scores(self) -> list[int]:
        return [sum(map(points, spoils.cards)) for spoils in self.spoils.values()]

    def scores_known_to(self, seat: int) -> list[int]:
        seen = [faces(spoils.cards, spoils.eyes, seat) for spoils in self.spoils.values()]
        return [sum(map(points, filter(None, cards))) for cards in seen]

    def judge(self) -> Sequence[int] | None:
        over = max(self.scores()) >= WINNING_SCORE or self.whose_turn() is None
        return self.leaders(self.seats) if over else None

    def impossibility(self) -> int:
        """The game goes on, so nobody has the winning score yet."""
        return sum(max(0, score - WINNING_SCORE + 1) for score in self.scores())
