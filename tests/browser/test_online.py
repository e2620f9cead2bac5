"""Whole games on several devices, through lost connections and a restart of the server."""

import json

import pytest
from browser.helpers import api, assert_accessible
from browser.table_play import (
    answer,
    button,
    count,
    faces,
    from_menu,
    headline,
    move,
    play_to_the_end,
    replayed,
    state,
    table_in_words,
    visit,
)
from playwright.sync_api import expect

LOST = "The connection is lost"


class Wire:
    """Stands between a page and its socket, to lose what is sent, or to cut the line."""

    def __init__(self, page):
        self.loses = None  # "moves" or "replies"
        self.sent = []
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, near):
        self.ends = near, far = near, near.connect_to_server()

        def from_page(text):
            self.sent.append(json.loads(text))
            if self.loses != "moves":
                far.send(text)

        near.on_message(from_page)
        far.on_message(lambda text: self.loses == "replies" or near.send(text))

    def cut(self):
        ends, self.loses = self.ends, None
        for end in ends:
            end.close()


def gather(pages, game, **options):
    """The first page hosts, the others sit down, and the game starts."""
    host, *guests = pages
    seats = [{"name": "Ana"}, *({"open": True} for _ in guests)]
    code = api(host, "rooms", {"game": game, "options": options, "seed": "1", "seats": seats})[
        "code"
    ]
    visit(host, code)
    for guest, name in zip(guests, ("Ben", "Eva"), strict=False):
        visit(guest, code)
        guest.get_by_label("Your name").fill(name)
        guest.get_by_label("Your name").press("Enter")
        expect(host.get_by_text(name, exact=True)).to_be_visible()
    button(host, "Start").click()
    for page in pages:
        state(page)
    return code


def restart(devices, pages):
    devices.allow("WebSocket")
    devices.server.kill()
    for page in pages:
        expect(page.locator(".notices")).to_contain_text(LOST)
    devices.server.start()
    for page in pages:
        expect(page.locator(".notices")).to_be_empty()


def in_round(pages, number):
    for page in pages:
        expect(page.locator(".round-number")).to_contain_text(f"Round {number} ")
        state(page)


def test_two_devices_play_through_a_disconnect_and_a_restart(devices):
    ana, ben = pages = devices.open(), devices.open()
    wire = Wire(ben)
    code = gather(pages, "classic", round_limit=5)

    move(ana)
    expect(ana.locator(".waiting")).to_have_text("Waiting for: Ben")
    assert count(ana, "pile:1") == 26
    wire.loses = "moves"
    move(ben)
    wire.cut()
    in_round(pages, 2)
    assert [sent["type"] for sent in wire.sent].count("tap") == 2
    assert [sent for sent in wire.sent if sent["type"] == "hello"][-1]["since"] > 0

    # This tap arrives, but its acknowledgement does not: sent again, it must not count again.
    move(ana)
    wire.loses = "replies"
    move(ben)
    in_round([ana], 3)
    wire.cut()
    in_round(pages, 3)
    move(ana)
    expect(ana.locator(".waiting")).to_have_text("Waiting for: Ben")

    before = table_in_words(ana)
    restart(devices, pages)
    assert table_in_words(ana) == table_in_words(ben) == before
    play_to_the_end(*pages)
    assert headline(ana) == headline(ben)
    assert replayed(ana, code).result.rounds == 5

    button(ana, "Play again").click()
    expect(ben.locator(".notices")).to_contain_text("Votes to play again: Ana")
    ben.reload()
    button(ben, "No").click()
    expect(ana.locator(".notices")).to_have_text("No to playing again, from: Ben")
    button(ana, "Play again").click()
    button(ben, "Agree").click()
    in_round(pages, 1)


@pytest.mark.full
def test_three_devices_make_sealed_choices_through_a_reload_and_a_restart(devices):
    ana, ben, eva = pages = [devices.open() for _ in range(3)]
    code = gather(pages, "psycho", round_limit=2)
    for seat, page in enumerate(pages, 1):
        assert [bool(faces(page, f"hand:{s}")) for s in (1, 2, 3)] == [s == seat for s in (1, 2, 3)]

    before = table_in_words(ben)
    chosen = int(ana.locator(".target").first.get_attribute("data-place"))
    answer(ana)
    expect(ana.locator(".waiting")).to_have_text("Waiting for: Ben and Eva")
    assert table_in_words(ben) == before
    expect(ana.locator('.card[data-mark="sealed"]')).to_have_count(1)
    expect(ben.locator('.plate-holder[data-seat="1"]').get_by_label("Ready")).to_be_visible()
    eva.reload()
    assert state(eva) == "question"
    restart(devices, pages)
    assert state(ana) == "waiting"

    play_to_the_end(*pages)
    assert len({headline(page) for page in pages}) == 1
    assert replayed(ana, code).answers[0] == (1, chosen)


def test_the_host_hands_an_absent_seat_to_a_bot_and_it_is_taken_back(devices):
    ana, ben = pages = devices.open(), devices.open()
    code = gather(pages, "classic", round_limit=9)
    button(ben, "Home").click()
    expect(ana.locator(".notices")).to_contain_text("Ben is away.")
    assert_accessible(ana)
    button(ana, "Let a bot play").click()
    button(ana, "Yes").click()
    expect(button(ana, "Give the seat back")).to_be_visible()
    move(ana)
    in_round([ana], 2)

    visit(ben, code)
    expect(ben.get_by_role("dialog", name="While you were away")).to_contain_text("Ben (bot): ")
    button(ben, "OK").click()
    expect(ben).to_have_title("Your turn · Classic War")
    expect(ana.locator(".notices")).to_be_empty()
    move(ana)
    expect(ana.locator(".waiting")).to_have_text("Waiting for: Ben")
    button(ben, "Auto-play").click()
    in_round(pages, 3)

    for name in ("Home", "Leave the game: Classic War", "Leave the game"):
        button(ben, name).click()
    expect(ana.locator(".notices")).to_contain_text("Ben has left the game.")


@pytest.mark.full
def test_a_spectator_sees_only_what_is_public(devices):
    ana, ben, guest = [devices.open() for _ in range(3)]
    code = gather([ana, ben], "arneson", round_limit=1)
    visit(guest, code)
    assert state(guest) == "waiting"
    expect(guest.locator(".notices")).to_contain_text("The game has started without you.")
    assert count(guest, "hand:1") == 3
    assert guest.locator(".card[data-face]").count() == 0
    assert_accessible(guest)
    from_menu(ana, "Players")
    expect(ana.get_by_role("dialog")).to_contain_text("1 person is watching.")
    assert_accessible(ana)
    ana.keyboard.press("Escape")
    play_to_the_end(ana, ben, guest)
    assert headline(guest) == headline(ana)
    expect(button(guest, "Play again")).to_have_count(0)


@pytest.mark.full
def test_another_players_answer_does_not_undo_a_half_made_one(devices):
    ana, ben = pages = devices.open(), devices.open()
    gather(pages, "little-wars")
    ben.locator(".tray-card").nth(5).click()
    answer(ana)
    expect(ben.locator('.plate[data-status="awaited"]')).to_have_count(1)
    expect(ben.locator(".tray-card").nth(5)).to_have_attribute("aria-pressed", "true")


@pytest.mark.full
def test_a_latecomer_is_told_why_and_given_a_seat_and_a_resignation_is_announced(devices):
    ana, ben, eva = [devices.open() for _ in range(3)]
    seats = [{"name": "Ana"}, {"open": True}, {"open": True}]
    code = api(ana, "rooms", {"game": "psycho", "seats": seats})["code"]
    visit(ana, code), visit(ben, code)
    button(ben, "Join").click()
    button(ana, "Remove seat 2").click()
    expect(ben.get_by_text("The host has taken your seat away.")).to_be_visible()
    button(ben, "Join").click()
    expect(button(ana, "Remove seat 2")).to_be_visible()
    button(ana, "Start").click()

    visit(eva, code)
    expect(eva.locator(".notices")).to_contain_text("The game has started without you.")
    button(eva, "Ask for a seat").click()
    eva.get_by_label("Your name").fill("Eva")
    eva.keyboard.press("Enter")
    expect(ana.locator(".notices")).to_contain_text("Eva would like to play.")
    button(ana, "Give a seat").click()
    expect(eva.locator('.card[data-zone="hand:3"][data-face]')).to_have_count(13)

    from_menu(eva, "Resign")
    button(eva, "Yes").click()
    expect(ben.locator(".notices")).to_contain_text("Eva resigns.")
    expect(button(eva, "Play on myself")).to_have_count(0)
    button(ben, "Close").click()
    expect(ben.locator(".notices")).to_be_empty()


def test_a_room_says_so_while_the_server_is_away(page):
    code = api(page, "rooms", {"game": "classic"})["code"]
    away = [True]
    page.route_web_socket("**/socket", lambda ws: ws.close() if away else ws.connect_to_server())
    visit(page, code, patient=True)
    expect(page.get_by_text("The server does not answer. Trying again…")).to_be_visible()
    away.clear()
    assert state(page) == "turn"
