"""`warcards.testing` finds each kind of fault that it is there to find."""

import random

import pytest

from warcards import WarError
from warcards.kit import Choice, Length, OneOf, Turn, War, Words, ask, find_game
from warcards.testing import CHECKS, check_game


class LosesCards(War):
    def reward(self, victory):
        super().reward(victory)
        if victory.wars:
            del self.pile[victory.taker].cards[-1], self.pile[victory.taker].eyes[-1]


class CountsSilently(War):
    def lay_out(self):
        super().lay_out()
        self.count = self.table.add_counter("count")

    def reward(self, victory):
        super().reward(victory)
        self.count.value += 1


class OwnDice(War):
    dice = random.Random(1)

    def worth(self, seat):
        return self.dice.randrange(100)


class Shy(War):
    def worth(self, seat):
        return super().worth(seat) * (1 if self.table.events is None else -1)


class FaceUp(War):
    def reward(self, victory):
        for laid in self.laid.values():
            self.table.move(laid, self.pile[victory.taker], eyes=self.pot.sight)


class TellsTheDeal(War):
    def set_up(self):
        super().set_up()
        self.table.say("aces", count=[card.rank for card in self.pile[1].cards[:9]])


class TellsLate(War):
    """Only after a war, and long after the first steps."""

    pickup = "random"

    def reward(self, victory):
        super().reward(victory)
        if victory.wars and self.rounds > 40:
            self.table.say("bottom", cards=self.pile[victory.taker].cards[-2:])


class AsksByHiddenCard(War):
    has_choices = True

    def play_round(self):
        yield Turn([1])
        if self.pile[1].cards[-1].red:
            yield from ask(1, lambda _: OneOf("go", [Choice("on")]))
        yield from super().play_round()


class ShowsInQuestion(War):
    has_choices = True

    def play_round(self):
        for seat in self.seats:
            peek = lambda _: OneOf("go", [Choice("on", self.pile[2].cards[-1])])  # noqa: E731
            yield from ask(seat, peek)
        yield from super().play_round()


class HoldsHiddenCard(War):
    def play_round(self):
        last = self.pile[1].cards[-1]
        yield from super().play_round()
        if last.red:
            self.table.move(self.pile[1], self.pile[2], 1)


class Wordless(War):
    words = Words("Wordless")

    def reward(self, victory):
        super().reward(victory)
        self.table.say("hooray")


class WrongFact(Wordless):
    words = Words("Wrong fact", notes={"hooray": "{seat} cheers."})


class Stale(find_game("tod-und-leben")):
    typical_length = Length(11, 13, 14)


class BadAdvice(find_game("psycho")):
    class Reckless(type(find_game("psycho").advice)):
        def choose(self, question, view, rng):
            return 99

    advice = Reckless()


class NoSecrets(War):
    def set_up(self):
        for seat, card in zip(self.seats, self.fresh_deck(), strict=False):
            self.table.fill(self.pile[seat], [card])


class PickAnyone(War):
    players, has_choices = 3, True

    def play_round(self):
        yield from ask(1, lambda _: OneOf("rob", [Choice("rob", seat=2), Choice("rob", seat=3)]))
        yield from super().play_round()


def only(check, game):
    check_game(game, leave_out=set(CHECKS) - {check})


@pytest.mark.parametrize(
    ("game", "check", "reason"),
    [
        (LosesCards, "cards_are_kept", "lost or doubled"),
        (LosesCards, "events_give_the_view", "other cards in pile"),
        (CountsSilently, "events_give_the_view", "counter count changed"),
        (OwnDice, "copies_play_alike", "another game"),
        (OwnDice, "records_replay", "another game|damaged"),
        (Shy, "runs_agree_with_matches", "nobody watches"),
        (FaceUp, "piles_stay_face_down", "face up into pile"),
        (TellsTheDeal, "the_deal_is_secret", "from 'aces'"),
        (TellsLate, "hidden_cards_change_nothing", "from 'bottom'"),
        (AsksByHiddenCard, "hidden_cards_change_nothing", "from 'view'"),
        (ShowsInQuestion, "hidden_cards_change_nothing", "from 'view': {'question'"),
        (ShowsInQuestion, "samples_fit_what_was_seen", "from 'view'"),
        (HoldsHiddenCard, "samples_hold_no_secret", "local variable"),
        (BadAdvice, "bots_can_play", "not one of the choices"),
        (Wordless, "everything_has_words", "'hooray' in notes"),
        (WrongFact, "everything_has_words", "KeyError.'seat'"),
        (PickAnyone, "choices_look_different", "both read 'Rob'"),
        (Stale, "typical_length_is_true", "measure_length"),
        (NoSecrets, "the_deal_is_secret", "Nothing could be compared"),
        (NoSecrets, "hidden_cards_change_nothing", "Nothing could be compared"),
        (NoSecrets, "samples_hold_no_secret", "Nothing could be compared"),
    ],
)
def test_a_fault_is_found_and_named(game, check, reason):
    with pytest.raises(AssertionError, match=f"{game.id} fails {check} .*seeds: 0x.*({reason})"):
        only(check, game)


def test_rules_alone_need_no_words():
    class Bare(Wordless):
        pass

    only("everything_has_words", Bare)


def test_a_check_to_leave_out_must_exist():
    with pytest.raises(WarError, match=r"no check 'secrets'.*cards_are_kept"):
        check_game("classic", leave_out=["secrets"])
