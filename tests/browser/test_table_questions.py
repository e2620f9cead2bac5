"""Each kind of question, by pointer and by keyboard. The record shows what the server was told."""

import re

import pytest
from browser.helpers import PHONE, assert_accessible, assert_fits_fingers
from browser.table_play import (
    SIDEWAYS,
    answers_of,
    assert_all_in_view,
    button,
    count,
    faces,
    move,
    play_ahead,
    play_until,
    sit_down,
    state,
    visit,
)
from playwright.sync_api import expect

from warcards.engine.cards import card


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def tray_order(page):
    cards = page.locator(".tray-card").evaluate_all("all => all.map((one) => ({...one.dataset}))")
    return [one["face"] for one in sorted(cards, key=lambda one: int(one["at"]))]


def test_a_card_is_chosen_by_touch_and_by_keyboard(devices):
    page = devices.open(has_touch=True)
    code = sit_down(page, "psycho")
    assert state(page) == "question"
    assert_accessible(page)
    assert_fits_fingers(page)
    lowest = page.locator(".target").first
    touched = int(lowest.get_attribute("data-place"))
    hand = faces(page, "hand:1")
    lowest.tap()
    state(page)
    [played] = set(hand) - set(faces(page, "hand:1"))
    assert card(played).rank == 14  # aces are lowest here

    second = int(page.locator(".target").nth(1).get_attribute("data-place"))
    press(page, "ArrowRight", "Enter")
    state(page)
    assert answers_of(page, code) == [touched, second]


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_several_cards_are_chosen(page, by):
    code = sit_down(page, "hundred-years")
    button(page, "Declare war").click()
    state(page)
    lay, cards = button(page, "Play these cards"), page.locator(".target")
    places = sorted(int(cards.nth(i).get_attribute("data-place")) for i in (0, 2))
    expect(lay).to_be_disabled()
    if by == "mouse":
        for i in (0, 1, 1, 2):
            cards.nth(i).click()
        assert_accessible(page)
        assert_fits_fingers(page)
        lay.click()
    else:
        press(page, "Space", "ArrowRight", "ArrowRight", "Space", "Tab", "Enter")
    state(page)
    assert answers_of(page, code)[1] == places


def test_cards_are_arranged_by_dragging_tapping_and_keyboard(page):
    code = sit_down(page, "little-wars")
    state(page)
    assert_accessible(page)
    assert_fits_fingers(page)
    dealt = tray_order(page)
    cards = page.locator(".tray-card")

    press(page, "Space", "ArrowRight", "ArrowRight", "Space")
    assert tray_order(page)[:4] == [dealt[i] for i in (1, 2, 0, 3)]
    cards.nth(14).drag_to(cards.nth(1))
    assert tray_order(page)[:4] == [dealt[i] for i in (14, 1, 2, 0)]
    cards.nth(7).click()
    cards.nth(2).click()
    order = [14, 1, 7, 2, 0, 3, 4, 5, 6, *range(8, 14)]
    assert tray_order(page) == [dealt[i] for i in order]
    button(page, "Done").click()
    state(page)
    assert answers_of(page, code) == [order]


def test_cards_are_sorted_and_shuffled(page):
    sit_down(page, "napoleon")
    button(page, "Sort").click()
    ranks = [card(one).rank for one in tray_order(page)]
    assert ranks[::2] == [2, *range(14, 2, -1)]
    expect(page.locator(".ranking")).to_contain_text("3 4 5 6 7 8 9 10 J Q K A 2")
    button(page, "Sort").click()
    rising = tray_order(page)
    assert [card(one).rank for one in rising] == ranks[::-1]
    button(page, "Shuffle").click()
    assert tray_order(page) != rising
    assert sorted(tray_order(page)) == sorted(rising)


def test_a_stake_is_set_by_buttons_and_by_typing(page):
    code = sit_down(page, "casino")
    state(page)
    assert_accessible(page)
    assert_fits_fingers(page)
    for name in ("More", "More", "Less", "OK"):
        button(page, name).click()
    expect(page.locator('[data-counter="stake:1"]')).to_have_text("Stake 12")
    state(page)
    amount = page.get_by_role("spinbutton")
    amount.fill("99999")
    press(page, "Enter")
    expect(amount).to_have_value("988")
    amount.fill("7")
    press(page, "Enter")
    state(page)
    assert answers_of(page, code) == [12, 7]


def test_an_offer_is_made_and_answered(page):
    code = sit_down(page, "prisoners", seats=[{"name": "Ana"}, {"name": "Ben"}])
    play_until(page, button(page, "Offer an exchange…").count)
    camp = page.locator(".target").first.get_attribute("data-zone")
    prisoners = count(page, camp)
    button(page, "Offer an exchange…").click()
    page.get_by_role("dialog").get_by_role("button", name="Ask for").first.click()
    button(page, "Accept").focus()
    press(page, "Enter")
    state(page)
    assert count(page, camp) == prisoners - 1
    assert answers_of(page, code, seat=int(camp[-1]))[-1] == 1


def test_a_pile_is_cut_in_the_order_that_it_was_given_and_then_picked(page):
    visit(page, play_ahead(page, "napoleon", 2, 1, lambda asked: asked["kind"] == "amount"))
    play_until(page, lambda: state(page) == "question")
    order = tray_order(page)
    in_words = page.locator('.zone[data-zone="hand:1"]').get_attribute("aria-label")
    labels = page.locator(".tray-card").evaluate_all("all => all.map((one) => one.ariaLabel)")
    assert in_words.split(", ")[2:] == [label.split(": ")[1] for label in labels]
    page.locator(".tray-card").nth(9).click()
    button(page, "Less").click()
    expect(page.locator("[data-cut]")).to_have_attribute("data-at", "9")
    assert_all_in_view(page)
    button(page, "OK").click()
    play_until(page, page.locator('.target[data-zone="second-pile:1"]').count)
    assert (count(page, "pile:1"), count(page, "second-pile:1")) == (9, len(order) - 9)
    page.locator('.target[data-zone="second-pile:1"]').click()
    play_until(page, lambda: count(page, "laid:1") or count(page, "second-pile:1") < len(order) - 9)
    assert (count(page, "pile:1"), count(page, "second-pile:1")) == (9, len(order) - 10)


@pytest.mark.full
def test_one_of_many_demands_is_chosen_from_a_list(page):
    sit_down(page, "hundred-years", seed=1)  # deals Player 1 a two, the Dog of War
    button(page, "Declare war").click()
    page.get_by_role("button", name=re.compile("^2 of")).first.click()
    page.locator('.target[aria-pressed="false"]').last.click()
    button(page, "Play these cards").click()
    button(page, "Demand a rank…").click()
    assert_accessible(page)
    assert_fits_fingers(page)
    button(page, "Sensible bot: demand king").click()
    expect(page.locator("#announcer")).to_contain_text(re.compile("Player 1 demands a rank: king"))


@pytest.mark.parametrize(
    "game",
    ["arneson", *(pytest.param(g, marks=pytest.mark.full) for g in ("casino", "little-wars"))],
)
def test_a_hint_shows_an_answer_without_giving_it(page, game):
    code = sit_down(page, game)
    button(page, "Hint").click()
    expect(page.locator(".prompt")).to_contain_text("Hint: ")
    if game == "arneson":
        expect(page.locator('.card[data-choice="lifted"]')).to_have_count(1)
    assert answers_of(page, code) == []


def test_a_card_is_picked_from_the_spread(page):
    sit_down(page, "one-battle")
    state(page)
    assert page.locator(".target").count() == count(page, "spread") == 55
    assert_accessible(page)
    for viewport in (SIDEWAYS, PHONE):
        page.set_viewport_size(viewport)
        assert_all_in_view(page)
        assert_fits_fingers(page)
    move(page)
    state(page)
    assert count(page, "spread") == 53


def test_a_finger_drags_a_card(devices):
    page = devices.open(has_touch=True, is_mobile=True)
    sit_down(page, "napoleon")
    state(page)
    assert_all_in_view(page)
    dealt = tray_order(page)
    boxes = [page.locator(".tray-card").nth(i).bounding_box() for i in (0, 7, 14)]
    path = [[{"x": box["x"] + 20, "y": box["y"] + 30}] for box in boxes]
    screen = page.context.new_cdp_session(page)
    for kind, points in zip(("Start", "Move", "Move", "End"), [*path, []], strict=True):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(page.locator(".tray-card").first).to_have_attribute("data-at", "15")
    assert tray_order(page) == [*dealt[1:15], dealt[0], *dealt[15:]]
