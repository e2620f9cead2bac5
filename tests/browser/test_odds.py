"""The page "What are the odds?"."""

from browser.helpers import DESKTOP, assert_accessible, assert_fits_fingers, press
from playwright.sync_api import expect

COMPILING_MS = 240_000


def test_two_sets_of_rules_are_compared_on_the_same_deals(page):
    answers = []
    page.on("response", lambda reply: "/api/odds" in reply.url and answers.append(reply))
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
    expect(page.locator(".odds-report")).to_contain_text("1,000 games · Hands to play: 3")
    expect(page.locator(".odds-results")).to_contain_text("Seed: 0xffffffffffffffff")
