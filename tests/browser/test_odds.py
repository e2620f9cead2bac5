"""The page "What are the odds?"."""

import json
import re

import pytest
from browser.helpers import DESKTOP, assert_accessible, assert_fits_fingers, press
from playwright.sync_api import expect

import warcards

COMPILING_MS = 240_000
ODDS = re.compile(r"/api/odds(\?|$)")


def test_two_sets_of_rules_are_compared_on_the_same_deals(page):
    answers = []
    page.on("response", lambda reply: ODDS.search(reply.url) and answers.append(reply))
    page.goto("/#/setup/classic")
    press(page, "Odds")
    press(page, "Compare with other rules")
    second = page.locator(".odds-picker[data-side=B]")
    second.get_by_text("House rules").click()
    second.get_by_label("Face-down cards in a war").select_option("5")
    page.get_by_label("1,000", exact=True).check()
    press(page, "Find out")
    expect(page.locator(".odds-report")).to_have_count(2, timeout=COMPILING_MS)

    a, b = (answer.json() for answer in answers)
    assert a["seed"] == b["seed"] and a["median_rounds"] > b["median_rounds"]
    medians = page.get_by_role("row", name="Typical rounds").get_by_role("cell").all_inner_texts()
    assert medians[:2] == [f"{odds['median_rounds']:g}" for odds in (a, b)]
    for report, odds in zip(page.locator(".odds-report").all(), (a, b), strict=True):
        shown = report.locator(".outcomes b").first.inner_text()
        assert abs(float(shown.rstrip("%")) - 100 * odds["wins"][0]["share"]) < 0.06
        heights = report.locator(".plot-bar").evaluate_all("all => all.map(b => b.offsetHeight)")
        counts = odds["histogram"]["counts"]
        assert heights[counts.index(max(counts))] == max(heights) > 50
    assert_accessible(page)
    assert_fits_fingers(page)

    page.get_by_role("button", name="Watch the longest game").last.click()
    expect(page.locator(".card-table h1")).to_have_text("Classic War")
    press(page, "Close")
    expect(page.locator(".odds-report")).to_have_count(2)


@pytest.mark.full
def test_a_game_against_the_house_has_odds_too(devices):
    page = devices.open(DESKTOP)
    page.goto('/#/odds/casino?options={"hands":3}')
    page.get_by_label("1,000", exact=True).check()
    page.get_by_label("Seed").fill("no seed")
    devices.allow("status of 400")
    press(page, "Find out")
    expect(page.get_by_role("alert")).to_contain_text("no seed")
    page.get_by_label("Seed").fill(" 0xffffffffffffffff ")
    press(page, "Find out")
    expect(page.locator(".outcomes")).to_contain_text("The house wins", timeout=COMPILING_MS)
    expect(page.locator(".odds-report")).to_contain_text("games · Hands to play: 3")
    expect(page.locator(".odds-results")).to_contain_text("Seed: 0xffffffffffffffff")
    expect(page.get_by_text("Your cards", exact=True)).to_have_count(0)
    axis = [int(tick.rstrip("%")) for tick in page.locator(".plot-y").all_inner_texts()]
    assert max(axis) == 100


def test_a_hand_is_picked_and_its_result_outlives_a_reload(page):
    page.goto("/#/odds/classic")
    page.get_by_text("Your cards", exact=True).click()
    for card in "A", "A", "K", "A", "A":
        press(page, f"Add {card}")
    page.get_by_role("button", name="Add A").click(force=True)  # the deck has no fifth
    press(page, "Take back K")
    press(page, "Only these cards")
    page.get_by_label("1,000", exact=True).check()
    page.get_by_label("Seed").fill("1")
    press(page, "Find out")
    won = warcards.odds("classic", holds="A A A A", cards=4, games=1000, seed=1).wins[0]
    mine = page.locator(".outcomes li").first
    expect(mine).to_contain_text(f"You win{won / 10:.1f}%", timeout=COMPILING_MS)
    expect(page.locator(".odds-short")).to_have_count(0)
    assert_accessible(page)
    assert_fits_fingers(page)

    page.reload()
    expect(mine).to_contain_text(f"You win{won / 10:.1f}%")
    expect(page.get_by_role("button", name="Take back A")).to_have_count(4)
    press(page, "Watch the longest game")
    expect(page.locator(".card-table h1")).to_have_text("Classic War")


@pytest.mark.full
def test_a_run_that_is_cut_short_says_so_and_is_compared_on_as_many_games(page):
    asked = []

    def slow_second_side(route):
        question = route.request.post_data_json
        asked.append(question["games"])
        games = 304 if len(asked) == 2 else question["games"]
        route.continue_(post_data=json.dumps(question | {"games": games}))

    page.route(ODDS, slow_second_side)
    page.goto("/#/odds/classic")
    press(page, "Compare with other rules")
    expect(page.locator(".odds-picker")).to_have_count(2)
    press(page, "Find out")
    expect(page.locator(".odds-short")).to_contain_text("304 of 10,000", timeout=COMPILING_MS)
    assert asked == [10_000, 10_000, 304]
    longest = page.get_by_role("row", name="longest game").get_by_role("cell").all_inner_texts()
    assert longest[0] == longest[1]


@pytest.mark.full
def test_a_refused_rule_is_marked_on_its_own_side_until_it_is_mended(devices, page):
    devices.allow("status of 400")
    page.goto("/#/odds/classic")
    press(page, "Compare with other rules")
    second = page.locator(".odds-picker[data-side=B]")
    for fold in "House rules", "More rules":
        second.get_by_text(fold).click()
    limit = second.locator("[name=round_limit]")
    limit.fill("soon")
    second.get_by_text("House rules").click()
    page.get_by_label("1,000", exact=True).check()
    press(page, "Find out")
    expect(page.get_by_role("alert")).to_contain_text("soon", timeout=COMPILING_MS)
    expect(limit).to_be_focused()
    expect(page.locator("[aria-invalid=true]")).to_have_count(1)
    expect(limit).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_role("alert")).to_be_in_viewport()

    limit.fill("100")
    press(page, "Find out")
    expect(page.locator(".odds-report")).to_have_count(2, timeout=COMPILING_MS)
    expect(page.locator("[aria-invalid=true]")).to_have_count(0)
