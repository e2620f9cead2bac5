"""Every game is played to its end with keys alone."""

from random import Random

import pytest
from terminal.helpers import Driver, data_folder, playing  # noqa: F401

from warcards.engine.questions import Amount, Order, SomeCards
from warcards.files.records import load_record
from warcards.games.catalogue import GAMES
from warcards.language import LANGUAGES
from warcards.terminal.scene import Scene
from warcards.terminal.showing import Replaying


def most_players(game):
    counts = [option.numbers[-1] for option in GAMES[game].options if option.name == "players"]
    return {"players": counts[0]} if counts else {}


def keys_for(showing, rng):
    """The keys that give a random legal answer."""
    if showing.covered:
        return ["v"]
    if not showing.asking:
        return ["space"]
    question, picker = showing.asking.question, showing.asking.picker
    answer = question.random(rng)
    if isinstance(question, Amount):
        return [*str(min(answer, question.amounts[:3][-1]) or question.low), "enter"]
    if isinstance(question, Order):
        return [rng.choice("123"), "space", "end", "space", "enter"]
    if isinstance(question, SomeCards):
        return [*(f"click-{picker.order.index(place)}" for place in answer), "enter"]
    return ["right"] * picker.order.index(answer) + ["enter"]


def play_to_the_end(driver, rng, drawn_moves):
    showing, seen = driver.showing, []
    for move in range(50_000):
        if showing.over:
            return seen
        if showing.delay() is not None:
            showing.tick()
        else:
            for key in keys_for(showing, rng):
                showing.press(key)
        if move < drawn_moves:
            seen.append(driver.text)
    raise AssertionError("the game did not end")


def check_a_game(game, rounds, seats, lang="en", size=(80, 24), drawn_moves=8, **options):
    showing = playing(game, seats, lang=LANGUAGES[lang], round_limit=rounds, **options)
    driver = Driver(showing, *size)
    play_to_the_end(driver, Random(1), drawn_moves)
    result = driver.match.result
    assert showing.say.result(result.to_dict()).headline[:12] in driver.text

    record = load_record(showing.session.save.path)
    again = Driver(Replaying(record, 0, showing.say, ""), *size)
    again.press("a")
    assert again.match.result == result


@pytest.mark.parametrize("game", GAMES)
def test_a_person_plays_against_bots(game):
    check_a_game(game, 30 if GAMES[game].has_choices else 8, None)


@pytest.mark.parametrize("game", GAMES)
def test_people_share_the_fullest_table(game):
    seats = ["Ana", "Ben"][: 1 if GAMES[game].house else 2]
    check_a_game(
        game, 10 if GAMES[game].has_choices else 3, seats, drawn_moves=5, **most_players(game)
    )


@pytest.mark.full
@pytest.mark.parametrize("game", GAMES)
def test_long_games_are_drawn_move_by_move(game):
    check_a_game(game, 1000, None, lang="cs", drawn_moves=150, **most_players(game))


@pytest.mark.parametrize("size", [(20, 8), (40, 15), (200, 60)])
def test_any_size_of_window_is_filled_exactly(size):
    check_a_game("hundred-years", 3, None, size=size, players=5)
    check_a_game("kingdom", 3, None, size=size)


@pytest.mark.parametrize("game", GAMES)
def test_frames_show_what_the_seat_may_see_and_no_more(game):
    showing = playing(game, **most_players(game))
    match, scene = showing.match, Scene(showing.match, 1, showing.say)
    for _ in range(25):
        if match.result:
            break
        showing.session.move_on()
        for frame in scene.new_frames()[-1:]:
            for place in scene.places.values():
                cards = tuple(match.view(1).cards(place.id))
                lingers = place.layout == "row" and not cards
                assert lingers or frame.cards[place.id] == cards


@pytest.mark.parametrize("game", ["classic", "hundred-years", "steal"])
def test_every_name_is_on_a_full_table_at_80_by_24(game):
    showing = playing(game, **most_players(game))
    screens = play_to_the_end(
        Driver(playing(game, round_limit=6, **most_players(game))), Random(2), 40
    )
    for screen in screens:
        table = screen[: screen.index("Player 1  ")]
        assert all(showing.say.name(seat) in table for seat in showing.session.bots), screen
