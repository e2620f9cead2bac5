"""The table's own features: wars, sharing a device, ways to end, the end screen and the replay."""

import json
import re
from pathlib import Path

from browser.helpers import DESKTOP, api, assert_accessible, assert_fits_fingers
from browser.table_play import (
    button,
    count,
    faces,
    from_menu,
    headline,
    move,
    play_ahead,
    play_to_the_end,
    play_until,
    replayed,
    sit_down,
    state,
    table_in_words,
    visit,
)
from playwright.sync_api import expect

import warcards

TWO_PEOPLE = [{"name": "Ana"}, {"name": "Ben"}]
WAR_AT_ONCE = 54  # a seed whose first round of classic is a single war
ENDLESS = {"seed": 1645944475, "hostages": 0, "pickup": "seat-order"}


def test_a_war_is_shown_card_by_card(devices):
    page = devices.open(reduced_motion="no-preference")
    sit_down(page, "classic", seed=WAR_AT_ONCE, patient=True)
    state(page)
    page.evaluate(
        """() => {
          window.seen = [];
          const found = (selector) => document.querySelectorAll(selector).length;
          const look = () => seen.push({
            banner: document.querySelector(".banner")?.textContent,
            crowns: found(".seal .icon-crown"),
            up: found('.card[data-zone^="laid"][data-face]'),
            laid: found('.card[data-zone^="laid"]'),
            delays: [...document.querySelectorAll('.card[data-zone="laid:1"]')]
              .flatMap((card) => card.getAnimations())
              .map((slide) => slide.effect.getTiming().delay),
          });
          const all = { subtree: true, childList: true };
          new MutationObserver(look).observe(document.querySelector(".board"), all);
        }"""
    )
    page.locator('.target[data-zone="pile:1"]').click()
    state(page)
    expect(page.locator(".seal .icon-swords")).to_have_count(2)
    page.keyboard.press("Space")
    state(page)

    seen = page.evaluate("seen")
    assert "War!" in [moment["banner"] for moment in seen]
    assert any(len(set(moment["delays"])) == 2 for moment in seen)
    stages = [(moment["laid"], moment["up"], moment["crowns"]) for moment in seen]
    assert stages.index((6, 4, 0)) < stages.index((6, 4, 1)) < stages.index((6, 6, 1))
    assert sorted([count(page, "pile:1"), count(page, "pile:2")]) == [23, 29]
    expect(page.locator(".holdings")).to_have_attribute("aria-label", re.compile("29 cards"))
    expect(page.locator("#announcer")).to_contain_text(re.compile("of (spades|hearts|diam|clubs)"))


def test_a_reload_in_mid_war_loses_nothing(page):
    sit_down(page, "classic", seed=WAR_AT_ONCE)
    move(page)
    state(page)
    before = table_in_words(page)
    page.reload()
    assert state(page) == "turn"
    assert table_in_words(page) == before
    expect(page.locator(".at-war .seal")).to_have_count(2)
    assert_accessible(page)
    assert_fits_fingers(page)
    move(page)
    state(page)
    assert sorted([count(page, "pile:1"), count(page, "pile:2")]) == [23, 29]


def test_two_people_each_turn_their_own_pile(page):
    sit_down(page, "classic", seats=TWO_PEOPLE, round_limit=4)
    button(page, "Turn a card: Ben").click()
    expect(page.locator('.plate-holder[data-seat="2"]').get_by_label("Ready")).to_be_visible()
    assert count(page, "pile:2") == 26
    button(page, "Turn a card: Ana").click()
    expect(page.locator(".round-number")).to_have_text("Round 2 of 4")
    expect(page.locator(".track")).to_have_css("--done", "25%")
    from_menu(page, "Show the chances")
    expect(page.locator(".chances")).to_have_text(
        re.compile(r"Chance to win: .?Ana.? \d+% · .?Ben.? \d+%")
    )


def test_a_shared_device_shows_each_hand_only_to_its_owner(page):
    sit_down(page, "arneson", seats=TWO_PEOPLE, round_limit=2)
    state(page)
    assert_accessible(page)
    for name, own, other in [("Ana", 1, 2), ("Ben", 2, 1), ("Ben", 2, 1), ("Ana", 1, 2)]:
        assert state(page) == "pass"
        expect(page.locator(".curtain")).to_contain_text(name)
        assert faces(page, "hand:1") == faces(page, "hand:2") == []
        move(page)
        assert state(page) == "question"
        assert (len(faces(page, f"hand:{own}")), faces(page, f"hand:{other}")) == (3, [])
        page.locator(".target").nth(own).click()
    assert state(page) == "over"


def test_auto_play_runs_to_the_end_and_a_rematch_deals_again(page):
    sit_down(page, "classic", round_limit=6)
    button(page, "Auto-play").click()
    assert_ends(page)
    assert page.locator(".ending button").all_inner_texts() == ["Play again", "Review"]
    assert_accessible(page)
    assert_fits_fingers(page)
    page.evaluate("document.querySelector('.ending').id = 'first'")
    button(page, "Play again").click()
    expect(page.locator("#first")).to_have_count(0)
    play_to_the_end(page)


def test_speed_and_mute_are_remembered(page):
    sit_down(page, "classic", patient=True)
    button(page, "Mute").click()
    button(page, "Auto-play").click()
    button(page, "Speed: 1×").click()
    page.reload()
    expect(button(page, "Speed: 2×")).to_be_visible()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    button(page, "Auto-play").click()
    expect(page.locator('.card-table[data-state="turn"]')).to_be_visible()


def test_the_menu_has_the_rules_the_log_and_resigning(page):
    sit_down(page, "classic")
    move(page)
    state(page)
    button(page, "Menu").click()
    assert_accessible(page)
    button(page, "Rules").click()
    expect(page.locator(".rules-sheet")).to_contain_text("face down")
    page.keyboard.press("Escape")
    from_menu(page, "What has happened")
    expect(page.locator(".table-log li").first).to_contain_text("takes 2 cards")
    assert_accessible(page)
    page.keyboard.press("Escape")
    from_menu(page, "Resign")
    button(page, "Yes").click()
    assert headline(page) == "Computer wins!"


def test_the_log_reaches_back_to_the_deal(page):
    visit(page, play_ahead(page, "kingdom", 2, 5, lambda asked: len(asked.get("cards", ())) >= 48))
    state(page)
    rounds = int(page.locator(".round-number").inner_text().split()[1])
    from_menu(page, "What has happened")
    expect(page.locator(".table-log li").last).to_have_attribute("value", "1")
    numbers = page.locator(".table-log li").evaluate_all("all => all.map((li) => li.value)")
    assert numbers[-(rounds - 1) :] == list(range(rounds - 1, 0, -1)) and rounds > 60


def test_an_endless_game_is_announced_and_settled(page):
    code = sit_down(page, "classic", **ENDLESS)
    from_menu(page, "Skip to the end")
    button(page, "Yes").click()
    expect(button(page, "Settle by cards held")).to_be_visible()
    assert replayed(page, code).result.outcome == "endless"
    assert_accessible(page)
    announced = headline(page)
    button(page, "Settle by cards held").click()
    expect(page.locator(".ending h2")).not_to_have_text(announced)
    assert replayed(page, code).result.cut_short == "finish"


def test_a_replay_is_stepped_through_downloaded_and_opened_again(devices):
    page = devices.open(viewport=DESKTOP)
    code = sit_down(page, "classic", seed=WAR_AT_ONCE, round_limit=2)
    play_until(page, page.locator(".at-war").count)
    in_the_war = table_in_words(page)
    play_to_the_end(page)
    button(page, "Review").click()
    expect(page.locator(".biggest-war")).to_contain_text("6 cards")
    with page.expect_download() as download:
        button(page, "Download").click()
    saved = download.value.path()
    assert json.loads(Path(saved).read_bytes()) == api(page, f"rooms/{code}/record")

    button(page, "Replay").click()
    step_with(page, "Play back", 4)
    assert_accessible(page)
    button(page, "Close").click()
    expect(page.locator(".biggest-war")).to_be_visible()
    page.go_back()
    expect(button(page, "Play again")).to_be_visible()

    button(page, "Home").click()
    with page.expect_file_chooser() as chooser:
        button(page, "Open a saved game").click()
    chooser.value.set_files(saved)
    button(page, "Replay").click()
    for name, step in [("Step forward", 1), ("Step forward", 2), ("Step back", 1)]:
        step_with(page, name, step)
    assert table_in_words(page) == in_the_war
    page.get_by_role("slider").press("Home")
    expect(page.locator('.zone[data-zone="pile:1"]')).to_have_attribute("data-count", "26")


def test_a_name_is_only_ever_text_and_the_largest_seed_is_kept_whole(page):
    name, seed = "<img src=x>&amp;", "0xffffffffffffffff"
    code = sit_down(page, "classic", seed=seed, seats=[{"name": name}, {}], round_limit=3)
    expect(page.locator('.plate-holder[data-seat="1"] .name')).to_have_text(name)
    play_to_the_end(page)
    button(page, "Review").click()
    expect(page.locator(".facts")).to_contain_text(name)
    expect(page.locator(".facts")).to_contain_text(seed)
    assert page.locator("img").count() == 0
    by_seed = warcards.run("classic", seed=2**64 - 1, options={"round_limit": 3})
    assert replayed(page, code).result == by_seed


def luminance(colour):
    parts = [part / 255 for part in bytes.fromhex(colour[1:])]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_a_card_has_its_pips_and_its_letters_stand_out_from_its_paper(page):
    """axe cannot judge the letters, so `assert_accessible` leaves them out."""
    page.goto("/#/")
    pips = """async (code) => (await import("./cards/cards.js")).drawCard(code)
        .querySelectorAll(":scope > path").length"""
    codes = ["7H", "TS", "1D", "10C", "9"]
    assert [page.evaluate(pips, code) for code in codes] == [7, 10, 1, 10, 9]
    fills = """async (code) => {
        const card = (await import("./cards/cards.js")).drawCard(code);
        return ["rect", "text"].map((shape) => card.querySelector(shape).getAttribute("fill"));
    }"""
    for code in ("10H", "10S", "17"):
        paper, ink = map(luminance, page.evaluate(fills, code))
        assert (paper + 0.05) / (ink + 0.05) >= 4.5


def assert_ends(page):
    expect(page.locator(".ending")).to_be_visible()


def step_with(page, name, step):
    button(page, name).click()
    expect(page.locator('[data-state="replay"]')).to_have_attribute("data-step", str(step))
