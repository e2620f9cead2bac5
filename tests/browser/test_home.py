"""Home: Play, the gallery, unfinished games, codes and saved records."""

import json

import pytest
from browser.helpers import api, assert_accessible, press
from playwright.sync_api import expect

from warcards.bots.seating import find_bots, play_between
from warcards.engine.match import Match
from warcards.engine.record import Chair, Record
from warcards.games.catalogue import GAMES, find_rules


def shown_games(page):
    links = page.locator(".tile:visible").evaluate_all("tiles => tiles.map(tile => tile.hash)")
    return {link.rsplit("/", 1)[1] for link in links}


def test_a_child_is_turning_cards_within_two_taps(devices):
    page = devices.open(has_touch=True)
    page.goto("/")
    play = page.get_by_role("button", name="Play", exact=True)
    expect(play).to_be_in_viewport(ratio=1)
    play.tap()
    expect(page.locator(".round-number")).to_contain_text("Round 1 of")
    page.locator(".dock .primary").tap()
    expect(page.get_by_role("log")).to_contain_text(" of ")
    assert [room["game"] for room in api(page, "rooms")["rooms"]] == ["classic"]


def test_the_gallery_is_searched_by_any_name_without_accents(page):
    page.goto("/")
    expect(page.locator(".tile")).to_have_count(len(GAMES))
    for typed, game in [("RAZBOI", "razboi"), ("valka", "classic"), ("пьяница", "pyanitsa")]:
        page.get_by_role("searchbox").fill(typed)
        assert shown_games(page) == {game}
    page.get_by_role("searchbox").fill("chess")
    assert shown_games(page) == set()
    press(page, "Show all games")
    assert shown_games(page) == set(GAMES)


def test_each_filter_keeps_the_games_that_fit(page):
    page.goto("/")
    games = api(page, "games")["games"]
    for label, choice, fits in [
        ("Players", "8 players", lambda game: game["players"][1] == 8),
        ("Players", "1 player", lambda game: game["id"] == "casino"),
        ("Luck or skill", "Luck", lambda game: not game["choices"]),
        ("Length", "Up to 5 minutes", lambda game: game["minutes"] <= 5),
        ("Country", "Croatia", lambda game: game["id"] in ("sudden-death", "three-wars")),
    ]:
        control = page.get_by_role("combobox", name=label)
        control.select_option(choice)
        assert shown_games(page) == {game["id"] for game in games if fits(game)} != set()
        control.select_option(index=0)


def test_looking_at_a_game_keeps_the_search_and_the_place(page):
    page.goto("/")
    page.get_by_role("searchbox").fill("serbia")
    found = shown_games(page)
    page.get_by_role("link", name="Poker War").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Poker War")
    page.go_back()
    expect(page.get_by_role("link", name="Poker War")).to_be_in_viewport()
    assert shown_games(page) == found


def test_an_unfinished_game_is_continued_or_deleted(page):
    markup = "<img src=x>"
    api(page, "rooms", {"game": "razboi", "seats": [{"name": markup}, {"bot": "random"}]})
    page.goto("/")
    page.locator(".shelf").get_by_role("link", name=markup).click()
    expect(page.locator(".card-table h1")).to_have_text("Război")
    press(page, "Home")
    press(page, "Delete: Război")
    press(page, "Delete")
    expect(page.get_by_role("heading", name="Continue a game")).to_be_hidden()
    assert api(page, "rooms")["rooms"] == []


def choose_record(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Open a saved game")
    chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": content})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_saved_record_opens_and_survives_a_reload(page, encoding):
    rules = find_rules("peace", {"round_limit": 3})
    match = play_between(Match(rules, 2**64 - 1), find_bots(rules, ["random"]))
    record = Record.of(match, [Chair("Čeněk", None), Chair("Ben", None)]).to_dict()
    page.goto("/")
    choose_record(page, json.dumps(record, ensure_ascii=False).encode(encoding))
    expect(page.locator(".card-table")).to_contain_text("Čeněk")
    page.reload()
    expect(page.locator(".card-table h1")).to_have_text("Peace")


def test_a_file_that_is_no_record_is_refused_with_a_reason(devices, page):
    devices.allow("status of 4")
    page.goto("/")
    choose_record(page, b"shopping list")
    expect(page.locator("#toasts")).to_contain_text("not a saved game")


def test_a_dead_link_says_so_and_leads_home(devices, page):
    devices.allow("status of 4")
    for path in ("join/AAAAAA", "room/AAAAAA", "setup/chess", "practice/1", "class/AAAAAA"):
        page.goto(f"/#/{path}")
        expect(page.get_by_role("alert")).not_to_be_empty()
        press(page, "Home")
        expect(page.locator(".hero")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("alert")).not_to_be_empty()
    assert_accessible(page)
