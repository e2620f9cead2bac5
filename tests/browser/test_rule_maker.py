"""A family makes up its own War, tries it, prints it, passes it on and plays it."""

import json
import re
from urllib.parse import parse_qs

from browser.helpers import api, assert_accessible, assert_fits_fingers, press
from browser.static_host import StaticHost
from browser.test_setup import start, unfold
from playwright.sync_api import expect


def options_in_address(page):
    return json.loads(parse_qs(page.url.partition("?")[2]).get("options", ["{}"])[0])


def test_rules_are_made_tried_printed_and_passed_on(devices, page):
    devices.allow("status of 400")
    page.goto("/#/setup/classic")
    unfold(page, "House rules")
    for rule in ("Threes beat faces", "King up, queen down", "Close war", "Close war"):
        press(page, rule)
    rules = page.locator(".own-rules li")
    expect(rules).to_have_count(3)

    # By keyboard: a nine that beats itself is explained where it is made.
    page.get_by_role("button", name="Make up a rule").press("Enter")
    page.get_by_role("dialog").get_by_role("button", name="3 beats jack queen king").press("Enter")
    editor = page.get_by_role("dialog", name="Your rule")
    editor.get_by_role("radio", name="8").press("ArrowRight")
    for card in ("9", "ace"):
        editor.get_by_role("checkbox", name=card).press("Space")
    expect(editor.get_by_role("alert")).to_contain_text("9 cannot beat itself")
    assert_fits_fingers(page)
    assert_accessible(page)
    editor.get_by_role("checkbox", name="9").press("Space")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="9 beats ace")).to_be_focused()
    ours = {"beats": "3:JQK 9:A", "bounty": "K:5 Q:-5"}
    assert options_in_address(page).items() >= ours.items()

    # A conflict stands beside the rule that it is about, and outlasts a reload.
    press(page, "Guerra's 40 cards")
    page.reload()
    expect(page.locator(".at-fault .rule")).to_have_text(["9 beats A", "Take out every 8 9 10"])
    expect(rules.last).to_contain_text("The deck has no 9")
    rules.last.get_by_role("button", name="Remove this rule").click()
    expect(rules.first).to_contain_text(re.compile("came up|comes up"))
    expect(page.locator(".findings")).to_contain_text("Are the seats level?")

    press(page, "Share")
    page.get_by_label("Name of these rules").fill("Babiččina & <b>")
    link = page.get_by_label("Link", exact=True)
    expect(link).to_have_value(re.compile("Babi.*%3E"))
    friend = devices.open()
    friend.goto(link.input_value())
    expect(friend.get_by_role("heading", level=2)).to_have_text("Babiččina & <b>")
    expect(friend.locator(".own-rules")).to_contain_text("3 beats J Q K")
    press(friend, "Save")
    expect(friend.locator("#toasts")).to_contain_text("Saved")
    (saved,) = api(friend, "house-rules")["house_rules"]
    assert (saved["name"], saved["options"].items() >= ours.items()) == ("Babiččina & <b>", True)

    press(friend, "Rules")
    expect(friend.get_by_role("dialog")).to_contain_text("The nine beats the ace.")
    assert len(re.findall(rb"/Type\s*/Page\b", friend.pdf(format="Letter"))) == 1
    friend.keyboard.press("Escape")
    with friend.expect_request("**/api/rooms?*") as asked:
        press(friend, "Play")
    assert asked.value.post_data_json["options"] == saved["options"]
    expect(friend.locator(".card-table")).to_be_visible()


def test_rules_that_hardly_end_start_as_a_short_game_unless_people_insist(page):
    page.goto("/#/setup/classic?options=" + json.dumps({"ranks": 5}))
    page.get_by_label("To the last card").check()
    unfold(page, "House rules")
    press(page, "Make up a rule")
    press(page, "In a tie, the better suit wins")
    page.get_by_label("all take their cards back").check()
    press(page, "Done")
    expect(page.locator(".length")).to_contain_text("a short one is best")
    asked = start(page)
    assert (asked["short"], asked["options"]["ties"]) == (True, "home")
    page.go_back()
    expect(page.locator(".length")).to_contain_text("a short one is best")
    page.get_by_label("To the last card").check()
    assert start(page)["short"] is False


def test_the_offline_app_tries_rules_out_and_passes_them_on(chromium, site):
    with StaticHost(site) as host, chromium.new_context(locale="en-GB") as context:
        context.set_default_timeout(120_000)  # for Python to start on a busy machine
        page = context.new_page()
        page.goto(f"{host.url}/#/setup/classic")
        press(page, "Threes beat faces")
        page.locator(".own-rules .finding", has_text=re.compile("came up|comes up")).wait_for()
        press(page, "Share")
        link = page.get_by_label("Link", exact=True).input_value()
        assert link.startswith(f"{host.url}/#/rules/classic?options=")

        # A link to another family's home server is pasted. One that was cut short is refused.
        theirs = link.replace(host.url, "http://their-computer.invalid:8000")
        for pasted in (theirs[:-9], f"Try these ({theirs})."):
            page.goto(f"{host.url}/#/")
            press(page, "Open shared rules")
            page.get_by_label("Link", exact=True).fill(pasted)
            page.keyboard.press("Enter")
            if pasted in theirs:
                expect(page.locator("main")).to_contain_text("not a whole link")
        press(page, "Play")
        expect(page.locator(".card-table")).to_contain_text("The three beats the jack")
