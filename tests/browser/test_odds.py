"""The page "What are the odds?"."""

import re

import pytest
from browser.helpers import DESKTOP, assert_accessible, assert_fits_fingers, press
from playwright.sync_api import expect

import warcards

COMPILING_MS = 240_000
ODDS = re.compile(r"/api/odds(\?|$)")


def find_out(page):
    page.get_by_label("1,000", exact=True).check()
    with page.expect_response(ODDS, timeout=COMPILING_MS) as answer:
        press(page, "Find out")
    found = answer.value.json()
    expect(page.locator(".odds-results")).to_contain_text(f"Seed: {found['seed']}")
    return found


def test_two_sets_of_rules_are_compared_on_the_same_deals(page):
    page.goto("/#/setup/classic")
    press(page, "Odds")
    press(page, "Compare with other rules")
    second = page.locator(".odds-picker[data-side=B]")
    second.get_by_text("House rules").click()
    second.get_by_text("Deck, wars and winning").click()
    second.get_by_label("Face-down cards in a war").select_option("5")
    press(second, "Threes beat faces")
    page.get_by_text("Your cards", exact=True).click()
    for _ in range(4):
        press(page, "Add A")
    found = find_out(page)
    a, b = found["variants"]
    assert b["options"] == {"hostages": 5, "beats": "3:JQK"}
    assert a["holds"] == b["holds"] == "A A A A"  # though it was picked after Compare
    assert a["seed"] == b["seed"] and a["median_rounds"] > b["median_rounds"]
    medians = page.get_by_role("row", name="Typical rounds").get_by_role("cell").all_inner_texts()
    assert medians[:2] == [f"{odds['median_rounds']:g}" for odds in (a, b)]
    mine = page.locator(".odds-both .paired").first
    expect(mine).to_contain_text("You win")
    shown = [float(text.rstrip("%")) for text in mine.locator("b").all_inner_texts()]
    assert shown == pytest.approx([odds["wins"][0] / 10 for odds in (a, b)], abs=0.06)
    scales = []
    for report, odds in zip(page.locator(".odds-report").all(), (a, b), strict=True):
        heights = report.locator(".plot-bar").evaluate_all("all => all.map(b => b.offsetHeight)")
        counts = odds["histogram"]["counts"]
        assert heights[counts.index(max(counts))] == max(heights) > 30
        scales.append(report.locator(".plot-x, .plot-y, figcaption").all_inner_texts())
    assert scales[0] == scales[1]
    expect(page.locator(".odds-topics dd[data-side=B]").first).to_be_visible()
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
    for _ in range(4):
        page.get_by_role("button", name="Take back A").first.click()
    page.get_by_label("Seed").fill("2")
    assert "sizes" not in find_out(page)  # the pile of four went with its cards
    expect(mine).to_contain_text("Player 1 wins")


def test_first_figures_are_replaced_once_the_kernel_is_ready_and_a_short_run_says_so(page):
    changes = iter([{"warming": True}, {"asked": 10_000}])

    def answer(route):
        route.fulfill(json=route.fetch(timeout=COMPILING_MS).json() | next(changes))

    page.route(ODDS, answer)
    page.goto("/#/odds/classic")
    find_out(page)
    expect(page.locator(".odds-short")).to_contain_text("first figures")
    expect(page.locator(".odds-short")).to_contain_text("1,000 of 10,000")


def test_a_refused_rule_is_marked_on_its_own_side_until_it_is_mended(devices, page):
    devices.allow("status of 400")
    page.goto("/#/odds/classic")
    press(page, "Compare with other rules")
    second = page.locator(".odds-picker[data-side=B]")
    for fold in "House rules", "Deck, wars and winning", "More rules":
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
