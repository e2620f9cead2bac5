"""Setting up a game: seats, length, house rules and the seed."""

import re
import tomllib

from browser.helpers import api, downloaded, press
from playwright.sync_api import expect


def unfold(page, *headings):
    for heading in headings:
        page.locator("summary", has_text=heading).click()


def start(page):
    """Press Start, and return what the page asked the server for."""
    with page.expect_request("**/api/rooms?*") as asked:
        press(page, "Start")
    expect(page.locator(".card-table")).to_be_visible()
    return asked.value.post_data_json


def import_file(page, text):
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files({"name": "a.toml", "mimeType": "text/plain", "buffer": text.encode()})


def test_seats_length_and_seed_reach_the_table(page):
    page.goto("/#/setup/psycho")
    page.get_by_label("On this device").check()
    page.get_by_label("Name for seat 1").fill("Ana")
    page.get_by_label("Name for seat 2").fill("Ben")
    press(page, "Add a player")
    page.get_by_label("Seat 3", exact=True).select_option("Gentle bot")
    page.get_by_label("To the last card").check()
    unfold(page, "Repeat a deal")
    page.get_by_label("Seed").fill("0xffffffffffffffff")
    asked = start(page)
    assert asked["seats"] == [{"name": "Ana"}, {"name": "Ben"}, {"bot": "gentle"}]
    assert (asked["short"], asked["seed"]) == (False, "0xffffffffffffffff")
    assert api(page, "rooms")["rooms"][0]["names"] == ["Ana", "Ben", "Gentle bot"]
    for typed in ("", "Ana"):  # one game without a name does not forget it
        page.goto("/#/setup/classic")
        expect(page.get_by_label("Name for seat 1")).to_have_value("Ana")
        page.get_by_label("Name for seat 1").fill(typed)
        start(page)


def test_the_length_and_the_rules_sheet_follow_the_house_rules(page):
    page.goto("/#/setup/classic")
    usual = page.locator(".length > .soft")
    expect(usual).to_contain_text("Usually about 220 rounds")
    unfold(page, "House rules", "Deck, wars and winning")
    expect(page.get_by_label("Ranks in the deck")).to_be_hidden()
    unfold(page, "More rules")
    page.get_by_label("Ranks in the deck").select_option("4")
    expect(usual).to_contain_text(re.compile(r"Usually (about |\d+–)\d\d? rounds"))
    page.get_by_label("Round limit").fill("7")
    press(page, "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("only these ranks: J Q K A")
    page.keyboard.press("Escape")
    start(page)
    expect(page.locator(".round-number")).to_have_text("Round 1 of 7")


def test_house_rules_are_saved_exported_and_imported(devices, page):
    page.goto("/#/setup/razboi")
    press(page, "Add a player")
    unfold(page, "House rules", "Deck, wars and winning")
    page.get_by_label("Jokers", exact=True).select_option("2")
    page.get_by_label("Weakest beats strongest").select_option("Yes")
    press(page, "Save")
    page.get_by_label("Name of these rules").fill('Babiččina "válka"')
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    exported = downloaded(page, "Export")
    assert tomllib.loads(exported)["game"] == "razboi"

    press(page, "Home")
    page.get_by_role("link", name="Babiččina").click()
    expect(page.locator("summary").first).to_contain_text("Jokers: 2")

    friend = devices.open()
    friend.goto("/#/setup/classic")
    unfold(friend, "House rules")
    import_file(friend, exported)
    expect(friend.get_by_role("heading", level=1)).to_have_text("Război")
    friend.reload()
    asked = start(friend)
    assert asked["name"] == 'Babiččina "válka"'
    assert asked["options"] == {"players": 3, "jokers": 2, "upset": True, "pickup": "random"}
    assert len(asked["seats"]) == 3


def test_rules_that_cannot_be_played_are_explained_and_kept(devices, page):
    devices.allow("status of 4")
    page.goto("/#/setup/classic")
    unfold(page, "House rules", "Deck, wars and winning", "More rules")
    page.get_by_label("Round limit").fill("soon")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("soon")
    import_file(page, 'game = "chess"')
    expect(page.locator("#toasts")).to_contain_text("chess")
    expect(page.get_by_label("Round limit")).to_have_value("soon")
    import_file(page, 'game = "rat"')
    press(page, "Cancel")
    press(page, "Reset")
    expect(page.get_by_role("dialog")).to_contain_text("not saved")
    expect(page.get_by_label("Round limit")).to_have_value("soon")
    press(page, "Drop them")
    expect(page.locator("summary").first).to_contain_text("None")
    assert start(page)["options"] == {}


def test_orders_by_seat_and_a_ranking_of_ones_own_are_shown_and_kept(page):
    ours = {"pickup": "high-first/random", "ranking": "2-3-4-5-6-8-9-10-J-Q-K-A-7"}
    page.goto("/#/setup/classic")
    unfold(page, "House rules")
    import_file(page, 'game = "classic"\npickup = "{pickup}"\nranking = "{ranking}"'.format(**ours))
    expect(page.locator("[name=pickup] :checked")).to_have_text("Strongest cards first / Shuffled")
    expect(page.locator("[name=ranking] :checked")).to_contain_text("K < A < 7")
    assert start(page)["options"].items() >= ours.items()


def test_seats_and_length_outlast_import_reset_and_back_from_the_lobby(page):
    page.goto("/")
    press(page, "Play together")
    page.locator('.tile[href^="#/setup/psycho"][href*="with="]').click()
    page.get_by_label("Name for seat 1").fill("Ana")
    press(page, "Add a player")
    page.locator(".length input").last.check()
    unfold(page, "House rules")
    import_file(page, 'game = "razboi"\njokers = 2')
    expect(page.get_by_label("Jokers", exact=True)).to_have_value("2")
    press(page, "Reset")
    expect(page.get_by_label("Jokers", exact=True)).not_to_have_value("2")
    for _ in range(2):
        with page.expect_request("**/api/rooms?*") as asked:
            press(page, "Start")
        set_up = asked.value.post_data_json
        assert set_up["seats"] == [{"name": "Ana"}, {"open": True}, {"open": True}]
        assert (set_up["game"], set_up["short"]) == ("razboi", False)
        expect(page.locator(".lobby-seats")).to_be_visible()
        page.go_back()


def test_saving_under_a_used_name_asks_first(devices, page):
    devices.allow("status of 409")
    api(page, "house-rules", {"game": "rat", "name": "Ours", "options": {"hostages": 5}})
    page.goto("/#/setup/rat")
    unfold(page, "House rules")
    press(page, "Save")
    page.get_by_label("Name of these rules").fill("Ours")
    page.keyboard.press("Enter")
    press(page, "Keep both")
    expect(page.locator("summary").first).to_contain_text("Ours (2)")
    saved = api(page, "house-rules")["house_rules"]
    assert [rules["options"] for rules in saved] == [{"hostages": 5}, {}]


def test_an_error_marks_its_field_and_stays_behind(devices, page):
    devices.allow("status of 4")
    page.goto('/#/setup/classic?options={"round_limit":"soon"}')
    expect(page.get_by_role("alert")).to_contain_text("“Round limit” cannot be 'soon'")
    press(page, "Start")
    expect(page.locator('[aria-invalid="true"]')).to_be_focused()
    page.get_by_label("Round limit").fill("5")
    page.keyboard.press("Tab")
    expect(page.locator('[aria-invalid="true"]')).to_have_count(0)
    import_file(page, "nonsense")
    expect(page.locator("#toasts")).not_to_be_empty()
    start(page)
    assert page.locator("#toasts").inner_text() == ""


def test_a_third_player_brings_any_order_pick_up_which_can_be_switched_off(page):
    page.goto("/#/setup/classic")
    any_order = page.get_by_label("pick up won cards in any order")
    expect(page.get_by_text("an endless game is very rare")).to_be_visible()
    expect(any_order).to_be_hidden()
    press(page, "Add a player")
    expect(any_order).to_be_checked()
    expect(any_order).to_have_accessible_description(re.compile(r"about 5\d% of games never end"))
    assert start(page)["options"] == {"players": 3, "pickup": "random"}
    page.go_back()
    any_order.uncheck()
    expect(page.get_by_text(re.compile(r"With these rules, about 5\d%"))).to_be_visible()
    page.reload()
    expect(any_order).not_to_be_checked()
    unfold(page, "House rules")
    press(page, "Save")
    page.get_by_label("Name of these rules").fill("In order")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert start(page)["options"] == {"players": 3}

    page.goto("/")
    page.locator('a[href^="#/setup/classic?"]').click()
    expect(any_order).not_to_be_checked()
    assert start(page)["options"] == {"players": 3}
    page.goto("/#/setup/rat")
    unfold(page, "House rules")
    import_file(page, 'game = "classic"\nplayers = 3')
    expect(any_order).not_to_be_checked()
    assert start(page)["options"] == {"players": 3}


def test_a_screen_that_is_being_left_does_not_take_the_address_back(page):
    page.goto("/#/setup/classic")
    page.get_by_role("button", name="Add a player").evaluate(
        "add => { location.hash = '/lessons'; add.click(); }"
    )
    expect(page.locator(".lesson-choices").first).to_be_visible()
