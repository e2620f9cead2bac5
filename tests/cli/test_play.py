"""`war play`, `resume` and `replay` in plain lines."""

import json

import pytest
from cli.helpers import war
from terminal.helpers import data_folder  # noqa: F401

import warcards
from warcards.files.records import load_record
from warcards.files.saves import find_save
from warcards.games.catalogue import GAMES
from warcards.language import ENGLISH
from warcards.language.cards import card_label


def play_piles(first, second, *more, typed):
    return war("play", "three-down", "--pile", first, "--pile", second, *more, typed=typed)


def answers(name=None):
    return [answer for seat, answer in load_record(find_save(name)).answers if seat == 1]


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [("7", "7 2 3 4 5", "Ben wins!"), ("7 2 3 4 5", "7", "Ana wins!"), ("AH", "AC", "a draw")],
)
def test_the_message_names_the_right_winner(first, second, message):
    assert message in play_piles(first, second, "--seats", "Ana,Ben", typed="\n\n").out


def test_the_end_of_input_saves_the_game_and_resume_goes_on():
    ran = war("play", "classic", "--seed", "0xffffffffffffffff", typed="\n\n\n")
    assert ran.code == 0
    assert f"war resume {find_save(None).stem}" in ran.out
    assert "Seed" not in ran.out
    assert load_record(find_save(None)).turns == 3
    assert "Player 1 wins!\nPlayed: 70 rounds" in war("resume", typed="s\n").out
    assert "no game to resume" in war("resume").err
    assert war("replay", "classic", "--json").json["rounds"] == 70


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_was_resumed_ends_as_one_that_was_not(game):
    start = "play", game, "--seed", 5, "--set", "round_limit=8"
    war(*start, "--auto")
    unbroken = war("replay", game, "--json").json
    war(*start)
    assert war("resume", game, "--auto").code == 0
    assert war("replay", game, "--json").json == unbroken


def test_games_never_overwrite_each_other():
    for seed in (1, 2):
        war("play", "classic", "--seed", seed)
    listed = [
        line.split()[0] for line in war("resume", "--list").out.splitlines() if line[0] == " "
    ]
    assert sorted(load_record(find_save(name)).seed for name in listed) == [1, 2]


def test_a_name_that_was_printed_keeps_meaning_its_game():
    name = war("play", "--seed", 1, "--auto").out.split()[-1]
    war("play", "--seed", 2)
    assert war("replay", name, "--json").json["seed"] == "0x1"


def test_an_endless_game_can_be_settled():
    ran = play_piles("4 2", "3 5", "--set", "pickup=seat-order", typed="s\nf\n")
    assert "would never end" in ran.out
    assert "finished early" in ran.out


def test_answers_are_typed_from_1_and_wrong_ones_asked_again():
    ran = war("play", "arneson", "--seed", 1, typed="0\n4\nking\nh\nr\n3\n")
    assert ran.out.count("not a possible answer") == 3
    assert "Hint: " in ran.out
    assert "How to play" in ran.out
    assert answers() == [2]


ERASE = "\x1b[2J\x1b[3J"


def test_two_people_never_have_both_hands_on_one_screen():
    match = warcards.Match("arneson", seed=1)
    hands = [match.view(seat).cards("hand", seat) for seat in (1, 2)]
    ana, ben = ({card_label(ENGLISH, card) for card in hand} for hand in hands)

    def screens(typed):
        out = war("play", "arneson", "--seed", 1, "--seats", "Ana,Ben", "--plain", typed=typed).out
        return [{card for card in ana | ben if card in screen} for screen in out.split(ERASE)]

    assert screens("\nh\n") == [set()]
    assert screens("v\n9\n1\n\n") == [ana, set()]
    assert screens("v\n1\nv\nq\n") == [ana, ben, set()]


def test_a_sealed_answer_is_erased_before_the_next_person_chooses():
    out = war("play", "napoleon", "--seats", "Ana,Ben", "--seed", 1, typed="sort\n").out
    assert "Next to choose: Ben" in out.split(ERASE)[1]
    assert ERASE not in war("play", "napoleon", "--seed", 1, typed="sort\n1\n1\n").out


def test_saved_rules_are_played_as_saved(tmp_path):
    (tmp_path / "ours.toml").write_text('game = "classic"\nplayers = 3')
    assert "any order" in war("play", "classic", "--set", "players=3").out
    assert "any order" not in war("play", "--rules", tmp_path / "ours.toml").out


def test_orders_amounts_and_sets_are_typed():
    war("play", "napoleon", "--seed", 1, typed="26, 2\n")
    assert answers() == [[25, 1, 0, *range(2, 25)]]
    war("play", "casino", "--seed", 1, typed="11\n20\n5\n")
    assert answers() == [20, 5]
    war("play", "hundred-years", "--seed", 1, typed="4\n1\n1 2\n")
    assert answers()[:2] == [3, [0, 1]]


def test_finishing_and_resigning():
    assert "finished early" in war("play", typed="\nf\n").out
    assert "Player 1 resigns." in war("play", typed="g\n").out


def test_a_saved_game_cannot_make_us_import_code(tmp_path):
    save, marker = tmp_path / "game.json", tmp_path / "imported"
    (tmp_path / "mine.py").write_text(f"open({str(marker)!r}, 'w').close()")
    war("play", "arneson", "--save", save)
    record = json.loads(save.read_text())
    record["seats"][1]["bot"] = f"{tmp_path / 'mine.py'}:Bot"
    save.write_text(json.dumps(record))
    assert "Sensible bot" in war("resume", save, typed="1\n").out
    assert not marker.exists()


def test_a_damaged_save_is_named_and_left_alone(tmp_path):
    save = tmp_path / "game.json"
    war("play", "arneson", "--save", save)
    damaged = json.dumps(json.loads(save.read_text()) | {"answers": [[1, 99]]})
    save.write_text(damaged)
    ran = war("resume", save)
    assert ran.code == 2
    assert "game.json': The saved game is damaged: move 1" in ran.err
    assert save.read_text() == damaged


def test_any_line_turns_up_cards():
    assert "70 rounds" in war("play", "classic", "--seed", 2**64 - 1, typed="y\n" * 100).out
