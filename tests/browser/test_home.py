"""Home: Play, the gallery, unfinished games, codes and saved records."""

import json
import re

from browser.helpers import api, assert_accessible, press
from playwright.sync_api import expect
from server.visitors import Visitor, leave

from warcards.bots.seating import find_bots, play_between
from warcards.engine.record import Chair, Record
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import GAMES, find_rules


def shown_games(page):
    links = page.locator(".tile:visible").evaluate_all("tiles => tiles.map(tile => tile.hash)")
    return {link.rsplit("/", 1)[1] for link in links}


def test_a_child_is_turning_cards_within_two_taps(devices):
    page = devices.open(has_touch=True)
    page.add_init_script("""localStorage.setItem("war.1.name", '"Ana"')""")
    page.goto("/")
    play = page.get_by_role("button", name="Play", exact=True)
    expect(play).to_be_in_viewport(ratio=1)
    play.tap()
    expect(page.locator(".round-number")).to_contain_text("Round 1 of")
    page.locator(".dock .primary").tap()
    expect(page.get_by_role("log")).to_contain_text(" of ")
    [room] = api(page, "rooms")["rooms"]
    assert (room["game"], room["names"]) == ("classic", ["Ana", "Computer"])
    press(page, "Home")
    expect(page.locator(".go-on .track")).to_be_in_viewport(ratio=1)
    page.locator(".go-on").tap()
    expect(page).to_have_url(re.compile(room["code"]))


def test_losing_the_network_just_after_play_is_said_in_the_apps_words(devices):
    page = devices.open(locale="cs")
    devices.allow("ERR_FAILED|dynamically imported")
    page.route("**/rooms/room.js", lambda route: route.abort())
    page.goto("/")
    page.locator(".hero .play").click()
    expect(page.get_by_role("alert")).to_contain_text("aplikace")


def test_home_keeps_up_with_whose_turn_it_is(page, server):
    page.clock.install()
    host = Visitor(server).play(seats=[{"name": "Baba"}, {"open": True}], seed=1)
    guest = Visitor(server, page.token).enter(host.code).do("sit", name="Ana")
    host.do("start"), guest.catch_up().step().close()
    api(page, "rooms", {"game": "rat"})
    page.goto("/")
    games = page.locator(".shelf li")
    expect(games.last).to_contain_text(re.compile("Waiting for: .Baba"))
    host.catch_up().step()
    page.clock.fast_forward(5000)
    expect(games.first).to_contain_text("Classic WarYour turn")
    expect(page).to_have_title("(1) Your turn · War")
    assert_accessible(page)

    press(page, "Join by code")
    page.get_by_label("Code", exact=True).fill(f"{host.room['link']}, come and play!")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(f"room/{host.code}"))
    host.visitor.http.delete(f"/rooms/{host.code}")
    press(page, "Home")
    expect(games.first).to_contain_text("The host has ended this game.")
    host.close()


def test_home_tells_of_a_stand_in_and_of_the_end_that_came_meanwhile(page, server):
    page.clock.install()
    host = Visitor(server).play(seats=[{"name": "Ana"}, {"open": True}], seed=1)
    guest = Visitor(server, page.token).enter(host.code).do("sit", name="Baba")
    leave(guest, seen_by=host.do("start"))
    host.do("stand-in", seat=2, bot="sensible").step()
    page.goto("/")
    game = page.locator(".shelf li")
    expect(game).to_contain_text("A bot plays for you.")
    host.vote("finish").close()
    page.clock.fast_forward(5000)
    expect(game.get_by_text("Not in the tally")).to_be_visible()
    expect(game).to_have_count(1)
    whole = "p => p.scrollWidth <= p.clientWidth && p.scrollHeight <= p.clientHeight + 1"
    assert game.get_by_text("Not in the tally").evaluate(whole)


def test_the_gallery_is_searched_by_any_name_and_filtered(page):
    page.goto("/")
    expect(page.locator(".tile")).to_have_count(len(GAMES))
    for typed, game in [("RAZBOI", "razboi"), ("valka", "classic"), ("пьяница", "pyanitsa")]:
        page.get_by_role("searchbox").fill(typed)
        assert shown_games(page) == {game}
    page.get_by_role("searchbox").fill("chess")
    assert shown_games(page) == set()
    press(page, "Show all games")
    assert shown_games(page) == set(GAMES)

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


def test_a_saved_record_opens_and_survives_a_reload(page):
    rules = find_rules("peace", {"round_limit": 3})
    match = play_between(RecordedRun(rules, 2**64 - 1), find_bots(rules, ["random"]))
    record = Record.of(match, [Chair("Čeněk", None), Chair("Ben", None)]).to_dict()
    for encoding in ("utf-8-sig", "utf-16"):
        page.goto("/#/")
        choose_record(page, json.dumps(record, ensure_ascii=False).encode(encoding))
        expect(page.locator(".facts")).to_contain_text("Čeněk")
    page.reload()
    expect(page.locator(".facts h2")).to_have_text("Peace")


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
