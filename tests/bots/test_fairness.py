"""No bot's answer depends on what its seat cannot know."""

from itertools import islice
from random import Random
from unittest.mock import patch

import pytest
from bots.helpers import WITH_CHOICES, questions

from warcards import Bot, Expert, Order, WarError
from warcards.bots.base import RandomBot
from warcards.bots.seating import BOTS
from warcards.engine.recorded_run import RecordedRun
from warcards.games.base import CardGame


class Noting(Expert):
    """Shows every play-out's value, so that a leak need not be big enough to change the answer."""

    playouts = 24

    def answer(self, question, view):
        self.leads = []
        return super().answer(question, view), self.leads

    def value(self, lead, view):
        self.leads.append(lead)
        return lead


class Peeking(Bot):
    def answer(self, question, view):
        return secrets(view._match)


def secrets(match):
    return [zone.cards[:] for zone in match.game.table.zones.values()]


def another_world(match, seat, rng):
    """The game played again from its start, with other unseen cards, orders, seals and luck.

    It is `None` if the seat could tell the difference.
    """
    seen = str([event for event in match.events(seat) if event["type"] != "fill"])
    shuffle_new = CardGame.shuffle_new

    def with_unseen_cards_swapped(game, zone, cards):
        unseen = sorted({card for card in cards if card.suit and f"'{card}'" not in seen})
        swapped = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        shuffle_new(game, zone, [swapped.get(card, card) for card in cards])

    def change_luck(game):
        if game.rounds == match.game.rounds:
            game.table.chance.state = rng.getrandbits(64)

    with patch.object(CardGame, "shuffle_new", with_unseen_cards_swapped):
        twin = RecordedRun(
            match.rules, match.seed, stop_after=match.stop_after, on_round=change_luck
        )
    try:
        for who, answer in match.answers:
            while twin.turning:
                twin.turn()
            question = twin.question(who)
            if who != seat and question and twin.step == match.step:
                answer = question.random(rng)
            elif who != seat and isinstance(question, Order) and rng.random() < 0.5:
                answer = [*answer[:-2], *answer[:-3:-1]]
            twin.answer(who, answer)
        while twin.turning:
            twin.turn()
    except WarError:
        return None
    twin.seed += 1
    return twin if twin.events(seat) == match.events(seat) else None


def worlds(game):
    rng = Random(1)
    for seed in range(30):
        for match, seat in islice(questions(game, seed, RandomBot), seed % 3, 16, 3):
            twin = another_world(match, seat, rng)
            if twin and secrets(twin) != secrets(match):
                yield match, twin, seat


def answer_of(kind, match, seat):
    return kind(Random(5)).answer(match.question(seat), match.view(seat))


@pytest.mark.parametrize("game", WITH_CHOICES)
def test_answers_stay_when_unknown_cards_change(game):
    tried = 0
    for match, twin, seat in islice(worlds(game), 8):
        tried += 1
        for kind in (*(kind for kind in BOTS.values() if kind is not Expert), Noting):
            assert answer_of(kind, match, seat) == answer_of(kind, twin, seat), kind
        assert answer_of(Peeking, match, seat) != answer_of(Peeking, twin, seat)
    assert tried == 8


@pytest.mark.parametrize("game", WITH_CHOICES)
def test_samples_agree_with_what_the_seat_has_seen(game):
    rng, differed = Random(1), False
    for seed in range(3):
        for match, seat in islice(questions(game, seed), 0, 60, 3):
            view = match.view(seat)
            sample = view.sample(rng)
            imagined, real = sample.view(seat).to_dict(), view.to_dict()
            assert imagined == {**real, "waiting": imagined["waiting"]}
            for name, zone in sample.game.table.zones.items():
                pairs = zip(zone.cards, view.possible(name), strict=True)
                assert all(card in possible for card, possible in pairs)
            differed |= secrets(sample) != secrets(match)
    assert differed
