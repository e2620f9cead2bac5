"""What the keys do, and what the screen then shows."""

import pytest
from terminal.helpers import WAR, Driver, data_folder, playing  # noqa: F401

from warcards.engine.errors import WarError
from warcards.engine.record import Chair
from warcards.files.records import load_record
from warcards.games.catalogue import find_rules
from warcards.language import ENGLISH
from warcards.language.cards import card_label
from warcards.session.hints import hint
from warcards.terminal.seats import take_seats
from warcards.terminal.showing import Replaying


def table(*args, **options):
    return Driver(playing(*args, **options)).settle()


def labels(cards):
    return [card_label(ENGLISH, card) for card in cards]


def test_a_war_is_announced_and_stays_laid_out():
    driver = table("three-down", piles=WAR)
    assert "WAR!" in driver.press("space")
    driver.press("space")
    assert driver.showing.frame.cards["laid:1"] == tuple(WAR[0].split())
    assert driver.showing.frame.cards["laid:2"] == tuple(WAR[1].split())
    assert "Player 1 wins!" in driver.text
    assert driver.showing.delay() is None


def test_a_special_rule_that_decides_is_told():
    driver = table("classic", piles=["3S 2H", "KH 9C"], beats="3:JQK")
    assert "The three beats the king!" in driver.press("space")
    assert driver.showing.frame.weighty


def test_auto_play_lingers_on_a_war_and_has_speeds():
    showing = playing("three-down", piles=["9 5 2 3 4 K", "2 5 6 7 8 9"])
    for key in ("a", "space"):
        showing.press(key)
    plain = showing.delay()
    showing.tick()
    at_war = showing.delay()
    assert at_war > plain + 1
    showing.press("+")
    assert showing.delay() <= at_war / 2
    showing.press("a")
    assert showing.delay() is None


def test_auto_play_leaves_choices_to_people_until_told():
    driver = table("arneson", round_limit=5)
    assert "Choose a card" in driver.press("a")
    driver.press("c")
    assert driver.match.result.rounds == 5


def test_space_never_makes_a_choice():
    driver = table("arneson")
    driver.press("space", "space")
    assert driver.match.waiting == [1]


def test_skip_gives_the_result_of_the_seed():
    assert "Played: 70 rounds" in table("classic", seed=2**64 - 1).press("s")


def test_any_key_stops_a_skip():
    showing = playing("classic")
    showing.press("s")
    showing.press("x")
    assert showing.delay() is None


def test_finishing_and_resigning_ask_first():
    driver = table("classic")
    driver.press("space", "f", "escape", "g", "right", "enter")
    assert driver.match.result is None
    driver.press("f", "enter")
    assert driver.match.result.cut_short == "finish"
    assert "Ana wins!" in table("classic", ["Ana", "Ben"]).press("g", "2")


def test_an_endless_game_is_announced_and_can_be_settled():
    driver = table("three-down", piles=["4 2", "3 5"], pickup="seat-order")
    screen = driver.press("a")
    assert "would never end" in screen
    assert "Settle it by cards held" in screen
    driver.press("f")
    assert load_record(driver.showing.session.save.path).replay().result.outcome == "draw"


def test_private_cards_are_covered_until_their_owner_looks():
    driver = table("arneson", ["Ana", "Ben"])
    ana, ben = (labels(driver.match.view(seat).cards("hand", seat)) for seat in (1, 2))

    def shown(screen):
        return [card for card in ana + ben if card in screen]

    assert shown(driver.press("enter", "space", "h")) == []
    assert shown(driver.press("v")) == ana
    assert shown(driver.press("enter", "enter")) == []
    assert shown(driver.press("v")) == ben


@pytest.mark.parametrize("game", ["psycho", "arneson", "napoleon", "hundred-years"])
def test_a_hand_never_opens_again_by_itself(game):
    showing = playing(game, ["Ana", "Ben"], round_limit=12)
    opened = None
    while not showing.over:
        if showing.covered:
            opened = showing.asking.seat
            showing.press("v")
        elif showing.asking:
            assert showing.visible() == showing.frame or showing.asking.seat == opened
            showing.asking.picker.suggest(showing.asking.question.last())
            showing.press("enter")
        else:
            opened = None  # the table is public
            showing.tick()


def test_nothing_is_covered_where_nothing_is_private():
    assert "Ana: Pick a card" in table("one-battle", ["Ana", "Ben"]).text


def test_arranging_takes_a_few_keys():
    driver = table("napoleon")
    cards, strength = driver.match.question(1).cards, driver.match.view(1).strength
    driver.press("3", "1", "2", "end", "space", "home", "space", "enter")
    order = next(answer for seat, answer in driver.match.answers if seat == 1)
    first, *rest = [strength(cards[place]) for place in order]
    assert len(cards) == 26
    assert (first, rest) == (max(map(strength, cards)), sorted(rest))


def test_an_amount_is_typed_or_stepped_and_remembered():
    driver = table("casino")
    driver.press("9", "9", "9", "9", "9", "enter")
    assert driver.match.answers == []
    driver.press("home", "5", "0", "right", "enter", "enter")
    assert driver.match.answers[0] == (1, 52)
    while not driver.showing.asking or driver.showing.asking.question.topic != "stake":
        driver.press("space", "enter") if driver.showing.asking else driver.press("space")
    driver.press("enter")
    assert driver.match.answers[-1] == (1, 52)


@pytest.mark.parametrize("game", ["psycho", "napoleon", "casino"])
def test_a_hint_is_ready_to_be_played(game):
    driver = table(game)
    advised = hint(driver.match, 1).answer
    assert "Enter plays the hint. " in driver.press("h")
    driver.press("enter")
    assert (1, advised) in driver.match.answers


def test_names_stay_text():
    screen = table("classic", ["[b]Ana[/]", "B\x1b[2Jen"]).text
    assert "[b]Ana[/]" in screen
    assert "\x1b" not in screen


def test_play_goes_on_with_a_warning_when_it_cannot_be_saved(data_folder):  # noqa: F811
    data_folder.write_text("a file, not a folder")
    driver = table("classic")
    assert "cannot be written" in driver.press("space")
    assert driver.match.turns == 1


def test_a_replay_steps_forward_and_back():
    played = table("three-down", piles=WAR)
    played.press("s")
    record = load_record(played.showing.session.save.path)
    driver = Driver(Replaying(record, 1, played.showing.say, "Again"))
    at_war = driver.press("space")
    assert "Player 1 wins!" in driver.press("right")
    assert "WAR!" in at_war
    assert "WAR!" in driver.press("left")
    assert "Player 1 wins!" in driver.press("s")


@pytest.mark.parametrize(
    ("seats", "bots", "expected"),
    [
        (None, None, [Chair(), Chair(bot="sensible")]),
        (None, ["expert"], [Chair(), Chair(bot="expert")]),
        (None, ["first", "last"], [Chair(bot="first"), Chair(bot="last")]),
        (["Expert", "me"], None, [Chair(bot="expert"), Chair()]),
        (["Ana", "Ben"], ["gentle"], [Chair("Ana"), Chair("Ben"), Chair(bot="gentle")]),
    ],
)
def test_who_sits_where(seats, bots, expected):
    rules, chairs, _ = take_seats(find_rules("psycho"), seats, bots)
    assert (rules.players, chairs) == (len(expected), expected)


def test_too_many_players_are_refused():
    with pytest.raises(WarError, match="more players than seats"):
        take_seats(find_rules("casino"), ["Ana", "Ben"], None)
