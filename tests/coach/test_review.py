"""A review finds real mistakes, blames nobody for luck, and reads well in the terminal."""

import json
from statistics import fmean

import pytest
from cli.helpers import war
from coach.helpers import answer_with, kings_thrown_away, played

from warcards import Match, WarError, chances, review
from warcards.games.catalogue import read_record
from warcards.language import language
from warcards.terminal.review import ReviewText
from warcards.terminal.review_app import ReviewScreen


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.setenv("WARCARDS_DATA", str(tmp_path / "data"))

    def save(record):
        (tmp_path / "game.json").write_text(json.dumps(record))
        return tmp_path / "game.json"

    return save


def test_a_game_of_luck_has_its_chances_after_every_round_and_no_moves():
    match = Match("three-down", seed=7)
    seen = {0: chances(match)}
    while match.result is None:
        match.turn()
        seen[match.game.rounds] = chances(match)
    reviewed = review(match.record())
    assert reviewed.chances == list(seen.values()) and reviewed.moves == []
    swings = {n: abs(seen[n][0] - seen[n - 1][0]) for n in seen if n}
    assert reviewed.turning_points == sorted(sorted(swings, key=swings.get)[-3:])
    for account, dealt, end in zip(reviewed.accounts, seen[0], reviewed.chances[-1], strict=True):
        assert account.start + account.deal == pytest.approx(dealt)
        assert dealt + account.later_luck == pytest.approx(end)


def test_kings_given_as_hostages_are_the_costliest_moves():
    record = kings_thrown_away()
    reviewed = review(record)
    assert [(move.index, move.seat, move.round) for move in reviewed.moves] == [
        (index, 1 + index % 2, 1) for index in range(10)
    ]
    worst = reviewed.costliest(1)[:2]
    assert {move.index for move in worst} == {2, 4} and min(move.cost for move in worst) > 0.1
    assert all(move.better is None and not move.cost for move in reviewed.moves[3:6:2])
    ana, ben = reviewed.accounts
    assert ana.own_choices == -ben.others_choices < -0.2 and sum(ana[:-1]) == pytest.approx(ana.end)
    data = json.loads(json.dumps(reviewed.to_dict()))
    assert list(data["moves"][0]) == ["index", "seat", "round", "answer", "better", "cost"]


def test_a_cost_is_the_same_whatever_the_rival_had_sealed():
    costs = set()
    for sealed in (2, 13):
        match = Match("psycho", seed=1)
        for seat, rank in [(1, 7), (2, 7), (1, sealed), (2, 13)]:
            answer_with(match, seat, rank)
        costs.add(review(match.record()).moves[-1].cost)
    assert len(costs) == 1 and min(costs) > 0


@pytest.mark.parametrize("game", ["little-wars", "one-battle"])
def test_where_best_play_is_a_shuffle_no_answer_is_wrong(game):
    moves = review(played(game, 1, "first,random")).moves
    assert moves and not any(move.cost or move.better for move in moves)


def test_experts_mixed_openings_are_no_mistakes():
    openings = [review(played("psycho", seed, "expert", 1)).moves[:2] for seed in range(3)]
    assert len({move.answer for pair in openings for move in pair}) > 2
    assert not any(move.cost for pair in openings for move in pair)


def test_random_gives_up_three_times_as_much_as_expert():
    games = [played(game, 1, "random,expert", 8) for game in ("fire", "duel-of-kings", "arneson")]
    moves = [move for record in games for move in review(record).moves]
    random, expert = (fmean(move.cost for move in moves if move.seat == seat) for seat in (1, 2))
    assert random > max(0.005, 3 * expert)


def test_resigning_is_a_choice_and_no_turning_point():
    match = Match("classic", seed=1)
    dealt = chances(match)[0]
    match.resign(1)
    reviewed = review(match.record())
    assert (reviewed.chances, reviewed.turning_points) == ([[0, 1]], [])
    assert reviewed.accounts[0].own_choices == pytest.approx(-dealt)


@pytest.mark.parametrize("answer", [[1, 99], [1, "K"], [7, 0], [1, {}]])
def test_a_damaged_record_is_refused(answer):
    with pytest.raises(WarError, match="damaged"):
        review(kings_thrown_away() | {"answers": [answer]})


def test_the_command_tells_the_game_and_tries_a_move_again(saved):
    file = saved(kings_thrown_away())
    before, told = file.read_bytes(), war("review", file).out
    assert "Ana loses 5 cards in a war. The best of them: K♦ K♥ 7" in told
    assert "Chosen: K" in told and "Better: 2" in told and "--try 2" in told
    assert war("review", file, "--json").json == review(kings_thrown_away()).to_dict()
    assert "Ana" in war("review", file, "--try", 2, typed="q\n").out
    [going] = war("resume", "--list", "--json").json["in_progress"]
    with open(going["file"]) as new:  # noqa: PTH123
        again = json.load(new)
    assert again["answers"][:2] == kings_thrown_away()["answers"][:2]
    assert [seat["bot"] for seat in again["seats"]] == [None, "sensible"]
    assert file.read_bytes() == before
    assert "no such move" in war("review", file, "--try", 99).err


def test_hidden_cards_are_shown_only_when_the_game_is_over(saved):
    record = kings_thrown_away()
    assert "K♦" in war("replay", saved(record), "--all-cards").out
    assert "K♦" not in war("replay", saved(record)).out
    going = saved(record | {"answers": record["answers"][:6]})
    for command in ["review"], ["review", "--try", 2], ["replay", "--all-cards"]:
        ran = war(*command, going)
        assert (ran.code, ran.out) == (2, "") and "not over" in ran.err


@pytest.mark.parametrize(("code", "size"), [("en", (80, 24)), ("cs", (40, 12))])
def test_the_screen_scrubs_and_picks_moves(code, size):
    screen = ReviewScreen(ReviewText(read_record(kings_thrown_away()), language(code), 1))

    def shown(*keys):
        for key in keys:
            screen.press(key)
        lines = screen.draw(*size)
        assert [line.cell_len for line in lines] == [size[0]] * size[1]
        return "\n".join(line.plain for line in lines)

    assert "Ana 50" in shown() and "Ana 0" in shown("right")
    list(screen.judging)
    shown("home", "down", "down", "down")
    assert screen.picked.move.index in (2, 4) and screen.step == screen.picked.move.index
    assert "0x1" in shown(*["down"] * 9)
