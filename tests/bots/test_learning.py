"""The expert reads its rivals' habits from what its seat has seen."""

from random import Random

import pytest

import warcards
from warcards import kit
from warcards.bots.advice import Advice
from warcards.bots.reading_choices import CARELESS, NO_HABIT, ChoiceReader
from warcards.bots.reading_orders import OrderReader
from warcards.bots.seating import BOTS, ask_bot
from warcards.engine.history import RECALLED
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import GAMES, find_rules
from warcards.lab.studies.strategies import bot_of


def play_until(game, rival, reached, seed=1):
    """Seat 1 is sensible."""
    match = RecordedRun(find_rules(game), seed)
    while not reached(match):
        if match.turning:
            match.turn()
        else:
            seat = match.waiting[0]
            match.answer(seat, ask_bot(rival if seat == 2 else warcards.Sensible, match, seat))
    return match


def belief_about_seat_2(game, rival, topic, rounds):
    def reached(match):
        question = match.question(2)
        asked = question and question.topic == topic and not match.view(2).size("laid", 2)
        return match.game.rounds >= rounds and (asked or (topic == "capture" and question))

    match = play_until(game, rival, reached)
    return ChoiceReader(match.view(1)).belief(match.question(2), match.view(2))


def test_a_habit_is_learnt_from_the_cards_that_are_played():
    rival = bot_of({("attack", False): "9/12 of the way up"})
    assert belief_about_seat_2("psycho", rival, "attack", 0)["9/12 of the way up"] < 0.02
    assert belief_about_seat_2("psycho", rival, "attack", 8)["9/12 of the way up"] > 0.6


def test_a_rival_without_a_habit_is_given_none():
    belief = belief_about_seat_2("psycho", warcards.Sensible, "attack", 12)
    assert belief[NO_HABIT] + belief["advice"] > 0.5
    rival = bot_of({("attack", False): "one further up in each round"})
    belief = belief_about_seat_2("psycho", rival, "attack", 12)
    assert belief[NO_HABIT] + belief["advice"] > 0.5


def test_a_rivals_wars_are_remembered_long_after_them():
    """Or the expert would meet a child's every war with the ace that is meant for a king."""
    last_war = [0]

    def reached(match):
        if match.view(2).size("laid", 2) > 1:
            last_war[0] = match.game.rounds
        return match.game.rounds > last_war[0] + RECALLED > RECALLED and match.question(2)

    match = play_until("psycho", BOTS["random"], reached, seed=4)
    recalled = match.view(1).recollections()
    assert len(recalled) == RECALLED
    assert "hostage" in {one.sample(Random(0)).question(2).topic for one in recalled}


@pytest.mark.parametrize(("rival", "habit"), [("random", CARELESS), ("sensible", "advice")])
def test_a_careless_rival_is_told_from_a_good_one(rival, habit):
    belief = belief_about_seat_2("arneson", BOTS[rival], "attack", 20)
    assert max(belief, key=belief.get) == habit


def test_open_choices_are_learnt_too():
    weakest = bot_of({("capture", True): "the weakest"})
    assert belief_about_seat_2("fire", warcards.Sensible, "capture", 12)["advice"] > 0.8
    assert belief_about_seat_2("fire", weakest, "capture", 12)["advice"] < 0.1


@pytest.mark.parametrize("habit", ["weakest first", "3 falling runs"])
def test_samples_put_a_rivals_pile_in_its_usual_order(habit):
    def reached(match):
        orders = [order for order in match.view(1).secret_orders() if order.zone == "kingdom:2"]
        return len(orders) == 2 and len(orders[-1].hidden) < len(orders[-1].shown) - 2

    rival = bot_of({("arrange-pile", at_war): habit for at_war in (False, True)})
    match = play_until("kingdom", rival, reached)
    view, rng = match.view(1), Random(1)

    def error(learning):
        sample = view.sample(rng)
        if learning:
            OrderReader(view, sample).rearrange(sample, rng)
        piles = (one.game.table.zones["pile:2"].cards for one in (sample.copy(), match))
        return sum(abs(view.strength(a) - view.strength(b)) for a, b in zip(*piles, strict=True))

    assert sum(error(True) for _ in range(20)) < 0.6 * sum(error(False) for _ in range(20))


class Signs(kit.War):
    """A game with no advice. Rock, paper or scissors win a card; a wish is never told."""

    has_choices = True
    hostages = 1

    def play_round(self):
        signs = [kit.Choice(name) for name in ("rock", "paper", "scissors")]
        yield kit.Ask(self.seats, lambda seat: kit.OneOf("wish", signs))
        shown = yield kit.Ask(self.seats, lambda seat: kit.OneOf("sign", signs))
        one, two = (signs.index(shown[seat]) for seat in self.seats)
        if one != two:
            winner = 1 if (one - two) % 3 == 1 else 2
            self.pay(self.other(winner), winner, 1, "sign")


def test_in_a_game_of_ones_own_it_learns_what_shows_and_nothing_else():
    paper = bot_of({("wish", False): "the last choice", ("sign", False): "6/12 of the way up"})
    match = play_until(Signs, paper, lambda match: match.game.rounds == 8)
    reader, rival = ChoiceReader(match.view(1)), match.view(2)
    fresh = ChoiceReader(RecordedRun(find_rules(Signs), 1).view(1))
    wish = match.question(2)
    assert reader.belief(wish, rival) == fresh.belief(wish, rival)
    for seat in (1, 2):
        match.answer(seat, 0)
    assert ask_bot(warcards.Expert, match, 1) == 2  # scissors


@pytest.mark.full
@pytest.mark.parametrize("own_advice", [True, False])
@pytest.mark.parametrize(
    ("game", "strategy"),
    [
        ("psycho", {("attack", False): "9/12 of the way up"}),
        ("kingdom", {("arrange-pile", False): "the weakest quarter, then from the strongest down"}),
    ],
)
def test_one_trick_does_not_beat_it(game, strategy, own_advice, monkeypatch):
    if not own_advice:
        monkeypatch.setattr(GAMES[game], "advice", Advice())
    found = warcards.ladder(
        game, games=20, seed=3, bots=["expert", bot_of(strategy)], stop_after=200
    )
    assert found.pairings[0].share.value > 0.5


@pytest.mark.parametrize("seed", range(6))
def test_the_expert_gives_its_cheapest_card_as_a_hostage(seed):
    """It mostly wins a war whatever it lays, so search could not tell a 2 from a king."""

    def reached(match):
        question = match.question(1)
        return question and question.topic == "hostage"

    match = play_until("psycho", BOTS["random"], reached, seed)
    ranks = [choice.card.rank for choice in match.question(1).choices]
    assert ranks[ask_bot(warcards.Expert, match, 1)] == min(ranks)
