"""Games set up from a few cards."""

from warcards.engine.game import Rules
from warcards.engine.recorded_run import RecordedRun
from warcards.files.cards import read_cards
from warcards.games.catalogue import find_rules


class Rigged(RecordedRun):
    """A match with given cards in its zones: `Rigged("fire", "K 2", "Q 3", won_1="5S")`."""

    def __init__(self, game, *piles, options=None, counters=None, **zones):
        rules = find_rules(game, options)
        zones = {name.replace("_", ":"): cards for name, cards in zones.items()}
        zones |= {f"pile:{seat}": cards for seat, cards in enumerate(piles, 1)}

        class FewCards(rules.game):
            def set_up(self):
                for zone, cards in zones.items():
                    self.table.fill(self.deck, read_cards(cards))
                    self.table.move(self.deck, self.table.zones[zone])
                for counter, value in (counters or {}).items():
                    self.table.counters[counter].value = value

        super().__init__(Rules(FewCards, rules.options), seed=0)

    def flip(self):
        """Turn up cards until the round is over or a question comes."""
        rounds = self.game.rounds
        while self.turning and self.game.rounds == rounds:
            self.turn()
        return self

    def choose(self, seat, /, name=None, **wanted):
        """Answer with the first choice that has this name and these fields."""
        wanted |= {"name": name} if name else {}
        choices = [choice._asdict() for choice in self.question(seat).choices]
        self.answer(seat, next(i for i, c in enumerate(choices) if wanted.items() <= c.items()))
        return self

    def offered(self, seat, field="name"):
        return [getattr(choice, field) for choice in self.question(seat).choices]

    def cards(self, zone):
        return " ".join(self.game.table.zones[zone].cards)

    def counter(self, name):
        return self.game.table.counters[name].value

    def notes(self, kind):
        return [event for event in self.events(0) if event.get("kind") == kind]


def many(count, card="2"):
    return f" {card} " * count
