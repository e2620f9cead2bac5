"""Gathering in a lobby from several devices."""

from browser.helpers import api, assert_accessible, press
from playwright.sync_api import expect


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    expect(page.get_by_role("button", name="Just watch")).to_be_visible()


def test_a_guest_a_bot_and_a_spectator_gather_and_start(devices):
    host, guest, spectator = devices.open(), devices.open(), devices.open()
    host.goto("/")
    press(host, "Play together")
    host.locator('.tile[href*="with=devices"]').first.click()  # Home has tiles too
    host.get_by_label("Name for seat 1").fill("Ana")
    press(host, "Add a player")
    press(host, "Start")
    code = host.locator(".invitation .code").inner_text()
    link = host.get_by_label("Link", exact=True).input_value()
    assert link.endswith(f"/#/join/{code}") and host.token not in link
    assert host.get_by_alt_text("QR code").evaluate("qr => qr.decode().then(() => qr.naturalWidth)")
    press(host, "Copy")
    expect(host.locator("#toasts")).to_have_text("The link is copied.")

    guest.goto("/")
    press(guest, "Join by code")
    guest.get_by_label("Code", exact=True).fill(f"Code: {code.lower()}. See you!")
    guest.keyboard.press("Enter")
    guest.get_by_label("Your name").fill("<b>Ben</b>")
    host.get_by_label("Seat 3", exact=True).select_option("Computer")
    expect(guest.locator("[data-kind=bot]")).to_have_count(1)
    press(guest, "Join")
    expect(host.locator(".lobby-seats")).to_contain_text("<b>Ben</b>")
    expect(guest.get_by_role("button", name="Start")).to_have_count(0)

    spectator.goto(link)
    expect(spectator.get_by_text("All seats are taken")).to_be_visible()
    expect(host.get_by_text("Watching: 1")).to_be_visible()
    guest.reload()
    expect(guest.locator(".lobby-seats li", has_text="Ben")).to_contain_text("You")
    press(host, "Start")
    for page in (host, guest, spectator):
        expect(page.locator(".card-table")).to_contain_text("<b>Ben</b>")


def test_seats_are_renamed_given_up_and_freed(devices):
    host, guest = devices.open(), devices.open()
    code = api(host, "rooms", {"game": "classic", "seats": [{"name": ""}, {"open": True}]})["code"]
    host.goto(f"/#/room/{code}")
    guest.goto(f"/#/join/{code}")
    press(host, "Change name")
    host.get_by_role("dialog").get_by_label("Your name").fill("Děda")
    press(host, "Save")
    expect(guest.locator(".lobby-seats")).to_contain_text("Děda")
    assert_accessible(guest)
    sit_down(guest, "Eva")
    press(guest, "Just watch")
    expect(host.locator("[data-kind=open]")).to_have_count(1)
    sit_down(guest, "Eva")
    press(host, "Remove seat 2")
    expect(guest.get_by_label("Your name")).to_be_visible()


def test_a_parent_sets_up_razboi_for_two_phones_and_comes_back(devices, server):
    devices.allow("WebSocket|ERR_CONNECTION")
    parent, child = devices.open(locale="cs"), devices.open(locale="hr")
    parent.goto("/")
    parent.get_by_role("searchbox").fill("razboi")
    parent.locator(".tile:visible").click()
    parent.locator(".seating .choice").last.click()
    parent.locator("summary").last.click()
    parent.locator("details").last.locator("input").fill("1")  # a seed with no war at once
    parent.locator(".start-bar button").click()
    child.goto(parent.locator(".invitation-link input").input_value())
    child.locator("form input").fill("Ema")
    child.keyboard.press("Enter")
    expect(parent.locator(".lobby-seats")).to_contain_text("Ema")
    parent.locator(".primary:visible").click()
    round_number = parent.locator(".round-number")
    expect(round_number).to_contain_text("1")
    first_round = round_number.inner_text()
    for page in (parent, child):
        page.locator(".dock .primary").click()
    expect(round_number).not_to_have_text(first_round)
    left_at = round_number.inner_text()

    for page in (parent, child):
        page.goto("about:blank")
    server.restart()
    for page in (parent, child):
        page.goto("/")
        page.locator(".shelf").get_by_role("link", name="Ema").click()
        expect(page.locator(".dock .primary")).to_be_enabled()
    expect(round_number).to_have_text(left_at)
