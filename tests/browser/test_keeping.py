"""Nothing is lost: the history, other devices, the key, the backup, and what the bin does."""

import json
import re
from pathlib import Path

import pytest
from browser.helpers import api, assert_accessible, assert_fits_fingers, downloaded, press
from playwright.sync_api import expect
from server.visitors import Visitor

STORAGE_1 = Path(__file__).parents[1] / "released" / "browser-storage-1.json"


def play_a_game(devices, page, *names):
    """The first to be named wins."""
    seats = [{"name": name} for name in names]
    table = Visitor(devices.server, page.token).play("razboi", seats=seats)
    table.step().do("resign", seat=2).close()


def enter_code(page, code):
    page.goto("/")
    press(page, "Join by code")
    page.get_by_label("Code", exact=True).fill(code)
    page.keyboard.press("Enter")
    press(page, "Link this device")


def test_finished_games_are_tallied_replayed_downloaded_and_deleted(devices, page):
    for names in [("Ana", "Ben"), ("Ben", "Ana"), ("Ana", "Ben")]:
        play_a_game(devices, page, *names)
    page.goto("/")
    page.get_by_role("link", name="Ben wins!").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Review")
    expect(page.get_by_role("heading", name="Război")).to_be_visible()
    page.go_back()
    press(page, "All finished games, and who has won most")
    expect(page.locator(".tally")).to_have_text("Ana2Ben13 games")
    assert_accessible(page)
    assert_fits_fingers(page)
    page.locator("li", has_text="Ben wins!").get_by_role("button", name="Delete").click()
    press(page, "Delete")
    expect(page.locator(".tally")).to_have_text("Ana2Ben02 games")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").first.click()
    assert json.loads(download.value.path().read_bytes())["seats"][0]["name"] == "Ana"


def test_a_code_and_a_key_bring_everything_to_other_devices(devices, page):
    devices.allow("status of 404")
    tablet, after_clearing = devices.open(), devices.open()
    play_a_game(devices, page, "Ana", "Ben")
    play_a_game(devices, tablet, "Eva", "Ben")
    page.goto("/#/me")
    press(page, "Link another device")
    enter_code(tablet, page.locator("p.code").inner_text())
    expect(tablet.get_by_role("link", name=re.compile("(Ana|Eva) wins"))).to_have_count(2)
    expect(page.locator(".devices li")).to_have_count(2)
    assert_accessible(page)
    assert_fits_fingers(page)

    press(page, "Make a key")
    key = page.locator(".recovery-key .code").inner_text()
    assert key in downloaded(page, "Download")
    press(page, "Close")
    enter_code(after_clearing, key.lower())
    expect(after_clearing.get_by_role("link", name="wins!")).to_have_count(2)

    page.get_by_role("button", name="Unlink").nth(1).click()
    page.get_by_role("dialog").get_by_role("button", name="Unlink").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator(".devices li", has_text="This device")).to_be_visible()
    press(page, "Revoke")
    page.get_by_role("dialog").get_by_role("button", name="Revoke the key").click()
    expect(page.get_by_role("button", name="Make a key")).to_be_visible()
    enter_code(tablet, key)
    expect(tablet.get_by_role("alert")).to_contain_text("revoked")
    assert api(tablet, "history")["games"] == []


def test_a_backup_is_restored_on_another_device_in_pieces(devices, page):
    devices.allow("status of 400")
    play_a_game(devices, page, "Ana", "Ben")
    page.goto("/#/me")
    *head, game, tail = re.split(r'(\{"id".*)', downloaded(page, "Download a backup"))
    expect(page.get_by_role("dialog")).to_contain_text("Finished games: 1")
    assert_accessible(page)
    copies = [json.dumps(json.loads(game) | {"id": f"{number:016}"}) for number in range(300)]
    file = "".join([*head, ",\n".join(copies), tail]).encode()

    other, pieces = devices.open(), []
    other.on("request", lambda request: "/backup?" in request.url and pieces.append(request))
    other.goto("/#/me")
    for content, words in [(b"Dear Grandma", "not a backup"), (file, "Finished games: 300")]:
        other.keyboard.press("Escape")
        with other.expect_file_chooser() as chooser:
            press(other, "Restore a backup")
        chooser.value.set_files({"name": "b.json", "mimeType": "text/plain", "buffer": content})
        expect(other.get_by_role("dialog")).to_contain_text(words)
    assert len(pieces) > 2
    other.get_by_role("dialog").get_by_role("button", name="Home").click()
    press(other, "All finished games, and who has won most")
    expect(other.locator(".tally")).to_contain_text("300 games")


@pytest.mark.full
def test_the_bin_says_what_it_does_to_the_others(devices, page):
    guest = devices.open()
    table = Visitor(devices.server, page.token).play("razboi", seats=[{}, {"open": True}])
    Visitor(devices.server, guest.token).enter(table.code).do("sit", name="Ben").close()
    table.do("start").close()
    for device, verb, words in [
        (guest, "Leave the game", "A bot takes your seat"),
        (page, "End for everyone", "ends the game for everyone"),
    ]:
        assert api(device, "rooms")["rooms"]
        device.goto("/")
        press(device, f"{verb}: Război")
        expect(device.get_by_role("dialog")).to_contain_text(words)
        press(device, verb)
        expect(device.get_by_role("heading", name="Continue a game")).to_be_hidden()
        assert not api(device, "rooms")["rooms"]


def test_what_a_browser_kept_in_format_1_is_still_there(devices):
    kept = json.loads(STORAGE_1.read_bytes())
    page = devices.open()
    page.add_init_script(f"if (location.host) Object.assign(localStorage, {json.dumps(kept)})")
    with page.expect_request(lambda request: "authorization" in request.headers) as asked:
        page.goto("/")
    assert json.loads(kept["war.1.token"]) in asked.value.headers["authorization"]
    expect(page.locator("html")).to_have_attribute("lang", "cs")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    practice = json.loads(kept["war.1.practice"])
    expect(page.locator(f"a[href$='/practice/{practice['id']}']")).to_contain_text("1 z 20")
    page.goto("/#/setup/classic")
    expect(page.get_by_role("textbox").first).to_have_value("Žofie")
    page.goto("/#/replay")
    expect(page.get_by_text("Žofie").first).to_be_visible()
    assert page.evaluate("({...localStorage})") == kept
