"""Fire: three cards each. Pairs go to war, and the rest strike and are captured."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from ...engine.card_choices import card_choices
from ...engine.cards import Card
from ...engine.events import EVERYBODY, NOBODY
from ...engine.game import all_best
from ...engine.questions import Ask, OneOf, Play, Turn
from ...engine.table import Zone
from ..base import RANKING, Length
from ..war import War, attacks
from .advice import FireAdvice
from .words import WORDS

OPENING = 3
Front = Mapping[int, Zone]


@dataclass(slots=True)
class Outcome:
    """Of one war: no winner is a stand-off, and no card means that the other could not fight."""

    winner: int | None
    card: Card | None
    wars: int


NO_WAR = Outcome(None, None, 0)


class Fire(War):
    id = "fire"
    other_names = ("Vatra",)
    words = WORDS
    advice = FireAdvice()
    cover = "QH KD AH"
    typical_length = Length(10, 24, 64)
    options = (*War.options, RANKING)
    has_choices = True

    ranking = "two-high"

    def lay_out(self) -> None:
        super().lay_out()
        self.fronts = [self.zones(f"front-{n + 1}", "everybody", "row") for n in range(OPENING)]
        self.force = cache(lambda card: self.strength[card.rank])

    def play_round(self) -> Play[None]:
        opening = min(OPENING, self.held(1), self.held(2))
        yield from self.lay_step(attacks(self.seats, opening))
        fronts = self.pair_off()
        if self.laid[1].cards:
            yield from self.strike()
        if fronts:
            yield from self.fight_wars(fronts)

    def fight_wars(self, fronts: Sequence[Front]) -> Play[None]:
        outcomes = [NO_WAR]
        for front in fronts:
            outcomes.append((yield from self.fight_war(front, previous=outcomes[-1])))
        for front, outcome in zip(fronts, outcomes[1:], strict=True):
            if outcome.winner is None:
                self.stand_off(front)
            else:
                self.take_pot(outcome.winner, outcome.wars, front)

    def pair_off(self) -> list[Front]:
        """Move each pair of equal ranks to a front of its own."""
        fronts: list[Front] = []
        ranks = [card.rank for card in self.laid[2].cards]
        for card in self.laid[1].cards[:]:
            if card.rank in ranks:
                front = self.fronts[len(fronts)]
                self.table.pick(self.laid[1], [self.laid[1].cards.index(card)], front[1])
                self.table.pick(self.laid[2], [ranks.index(card.rank)], front[2])
                ranks.remove(card.rank)
                fronts.append(front)
        return fronts

    def strike(self) -> Play[None]:
        strongest = max(self.laid[1].cards + self.laid[2].cards, key=self.force)
        attacker = 1 if strongest in self.laid[1].cards else 2
        defender = self.other(attacker)
        self.table.say("attacker", seat=attacker)
        for card in sorted(self.laid[attacker].cards, key=self.force, reverse=True):
            yield from self.capture(attacker, defender, card)
        if self.laid[defender].cards:
            self.take_pot(defender)

    def capture(self, attacker: int, defender: int, card: Card) -> Play[None]:
        targets, force = self.laid[defender], self.strength[card.rank]
        beaten = {}  # the forces of the cards that it beats, by place
        for place, target in enumerate(targets.cards):
            if (weaker := self.strength[target.rank]) < force:
                beaten[place] = weaker
        if not beaten:
            return
        place = min(beaten)
        if len(beaten) > 1:
            choices = card_choices("capture", targets, sorted(beaten, key=beaten.__getitem__))
            answers = yield Ask(
                [attacker], lambda _: OneOf("capture", choices, facts={"card": card})
            )
            place = answers[attacker].place
        self.table.say("capture", seat=attacker, card=card, captured=targets.cards[place])
        places = {attacker: [self.laid[attacker].cards.index(card)], defender: [place]}
        self.take_cards(attacker, places)

    def fight_war(self, front: Front, previous: Outcome) -> Play[Outcome]:
        depth = 0
        while True:
            depth += 1
            standing = {}
            if depth == 1 and previous.winner and previous.card and not self.held(previous.winner):
                standing[previous.winner] = previous.card
            held = {1: self.held(1), 2: self.held(2)}
            hostages = (
                0 if standing else max(0, min(3 if depth == 1 else 2, min(held.values()) - 1))
            )
            self.declare_war(self.seats, hostages, depth)

            able = [seat for seat in self.seats if held[seat] or seat in standing]
            if len(able) < 2:
                self.drop_out(self.seats, able)
                return Outcome(able[0] if able else None, None, depth)

            shown = yield from self.lay_on(front, hostages, standing)
            best = all_best({1: self.force(shown[1]), 2: self.force(shown[2])})
            self.announce({1: [shown[1]], 2: [shown[2]]}, best)
            if len(best) == 1:
                return Outcome(best[0], shown[best[0]], depth)

    def lay_on(
        self, front: Front, hostages: int, standing: Mapping[int, Card]
    ) -> Play[dict[int, Card]]:
        """One step of a war. Returns the attacks, a standing card among them."""
        for seat, card in standing.items():
            self.table.say("stands", seat=seat, card=card)
        laying = [seat for seat in self.seats if seat not in standing]
        yield Turn(laying)
        for seat in laying:
            self.table.move(self.pile[seat], front[seat], hostages, NOBODY)
            self.table.move(self.pile[seat], front[seat], 1, EVERYBODY)
        return {seat: standing.get(seat) or front[seat].cards[-1] for seat in self.seats}
