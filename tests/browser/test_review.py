"""A saved game's review: the graph, the moves, the replay, and trying a move again."""

import json

from browser.helpers import assert_accessible, assert_fits_fingers, press
from coach.helpers import kings_thrown_away
from playwright.sync_api import expect


def test_a_saved_game_is_reviewed_watched_and_tried_again(page, tmp_path):
    (file := tmp_path / "game.json").write_text(json.dumps(kings_thrown_away()))
    page.goto("/")
    with page.expect_file_chooser() as chooser:
        press(page, "Open a saved game")
    chooser.value.set_files(file)

    slider = page.get_by_role("slider")
    expect(slider).to_have_attribute("aria-valuetext", "The deal: Ana 50%, Ben 50%")
    page.get_by_role("button", name="Ana loses 5 cards in a war").click()
    expect(slider).to_have_attribute("aria-valuetext", "Round 1: Ana 0%, Ben 100%")
    expect(page.get_by_role("rowheader", name="Own choices")).to_be_visible()
    worst = page.locator(".move").first
    expect(worst).to_contain_text("Chosen: K")
    assert_accessible(page)
    assert_fits_fingers(page)

    worst.get_by_role("button", name="Watch").click()
    page.get_by_label("Cards to show").select_option(label="All cards")
    slider.press("End")
    expect(page.locator(".card-table")).to_have_attribute("data-step", "12")
    page.go_back()
    worst.get_by_role("button", name="Try again from here").click()
    page.wait_for_url("**/room/*")
    expect(page.locator(".card-table")).to_contain_text("Sensible bot")
