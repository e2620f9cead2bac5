"""What an author gets wrong is named, and never gives a wrong result."""

import pytest

from warcards import WarError
from warcards.engine.game import Rules
from warcards.engine.questions import Choice, OneOf, Turn, ask
from warcards.engine.recorded_run import RecordedRun
from warcards.engine.run import Run
from warcards.games.catalogue import GAMES
from warcards.testing.trials import all_cards, whole_state

CLASSIC = GAMES["classic"]


def going_round(game, kind=RecordedRun):
    """From these piles `classic` is endless, with a cycle of four rounds."""
    rules = Rules.of(game, {"pickup": "seat-order"})
    return kind(rules, 1, rules.read_piles(["4S 2H", "3S 5H"]))


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
def test_a_move_that_fails_is_taken_back_whole(error):
    failures = [error]

    class Flaky(CLASSIC):
        def reward(self, victory):
            if self.rounds == 2 and failures:
                raise failures.pop()
            super().reward(victory)

    match, sound = (RecordedRun(Rules.of(game), 5, stop_after=9) for game in (Flaky, CLASSIC))
    view = match.view(1)
    while match.game.rounds < 2:
        match.turn()
    before = whole_state(match), match.events(1), match.turns
    named = r"round 3 of the game with seed 0x5: 'ZeroDivisionError: ' \(test_slips.py:\d+\)"
    with (
        pytest.raises(WarError, match=named) if error is ZeroDivisionError else pytest.raises(error)
    ):
        match.turn()
    assert (whole_state(match), match.events(1), match.turns) == before
    assert match.play_out({}) == sound.play_out({})
    assert (match.events(1), all_cards(match)) == (sound.events(1), all_cards(sound))
    assert view.rounds == 9


def test_a_run_whose_rules_failed_does_not_go_on():
    class Broken(CLASSIC):
        def reward(self, victory):
            raise KeyError

    run = Run(Rules.of(Broken), 1)
    with pytest.raises(WarError, match="KeyError"):
        run.play_out({})
    with pytest.raises(WarError, match="broke off"):
        run.turn()


class Shuffles(CLASSIC):
    def reward(self, victory):
        super().reward(victory)
        self.table.shuffle(self.pile[victory.taker])


class EndsByTheClock(CLASSIC):
    def judge(self):
        return [1] if self.rounds == 5000 else super().judge()


class CountsOnSelf(CLASSIC):
    taken = 0

    def judge(self):
        self.taken += 1
        return [1] if self.taken == 5000 else super().judge()


class CountsInAZone(CLASSIC):
    def lay_out(self):
        super().lay_out()
        self.sand, self.fallen = self.table.add_zone("sand"), self.table.add_zone("fallen")

    def set_up_from(self, piles):
        super().set_up_from(piles)
        self.table.fill(self.sand, self.fresh_deck())

    def judge(self):
        return super().judge() if self.table.move(self.sand, self.fallen, 1) else [1]


@pytest.mark.parametrize(
    ("game", "kind"),
    [
        (Shuffles, RecordedRun),
        (EndsByTheClock, RecordedRun),
        (EndsByTheClock, Run),
        (CountsOnSelf, Run),
        (CountsInAZone, RecordedRun),
    ],
)
def test_a_game_that_ends_is_never_proved_endless(game, kind):
    assert going_round(CLASSIC, kind).play_out({}).cycle == (0, 4)
    assert going_round(game, kind).play_out({}).outcome == "win"


def test_suits_count_in_a_proof_where_the_rules_read_them():
    class SwapsTwos(CLASSIC):
        """The ranks stand still, while the suits of seat 1's cards go round."""

        def play_round(self):
            yield Turn([1])
            self.table.move(self.pile[1], self.pile[1], 1)

    class EndsOnAClub(SwapsTwos):
        def judge(self):
            return [1] if self.pile[1].cards[0].suit == "C" else None

    class EndsOnACard(SwapsTwos):
        def judge(self):
            return [1] if self.pile[1].cards[0] in ("2C", "3C") else None

    def result(game, pile):
        rules = Rules.of(game)
        return RecordedRun(rules, 1, rules.read_piles([pile, "3"])).play_out({})

    assert result(SwapsTwos, "2S 2H 2D 2C").cycle == (0, 1)
    for game in (EndsOnAClub, EndsOnACard):
        assert result(game, "2S 2H 2D 2C").winners == [1]
        assert result(game, "2S 2H 2D").cycle == (0, 3)


class KeepsAList(CLASSIC):
    def lay_out(self):
        super().lay_out()
        self.takers = []

    def reward(self, victory):
        self.takers.append(victory.taker)
        super().reward(victory)


class NotesATrump(CLASSIC):
    def set_up(self):
        super().set_up()
        self.trump = self.pile[1].cards[-1].suit


class Asks(CLASSIC):
    def play_round(self):
        yield from ask(1, lambda _: OneOf("go", [Choice("on")]))


class ForgetsFrom(CLASSIC):
    def play_round(self):
        yield self.fight()


class NeverYields(CLASSIC):
    def play_round(self):
        self.fight()


class ForgetsSuper(CLASSIC):
    def lay_out(self):
        pass


@pytest.mark.parametrize(
    ("game", "named"),
    [
        (CountsOnSelf, r"self\.taken in play"),
        (KeepsAList, r"self\.takers in play"),
        (NotesATrump, r"self\.trump in play"),
        (Asks, "has_choices = True"),
        (ForgetsFrom, "'yield from' missing"),
        (NeverYields, "'yield from' missing"),
        (ForgetsSuper, "ForgetsSuper failed before the first round: 'AttributeError"),
    ],
)
def test_a_slip_is_named(game, named):
    with pytest.raises(WarError, match=named):
        RecordedRun(Rules.of(game), 1).play_out({})
