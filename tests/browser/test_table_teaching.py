"""The table explains itself: pointers, the last round, paused replays, and what is hard to read."""

import re

import pytest
from browser.helpers import api, assert_accessible, assert_fits_fingers
from browser.table_play import (
    assert_all_in_view,
    button,
    faces,
    from_menu,
    move,
    play_ahead,
    play_until,
    sit_down,
    state,
    visit,
)
from playwright.sync_api import expect

CLIPPED = """() => {
  const boxes = [...document.querySelectorAll(".label")].map((label) => {
    const words = document.createRange();
    words.selectNodeContents(label);
    return [words.getBoundingClientRect(), label.textContent];
  });
  const cut = [...document.querySelectorAll(".label, .total, h1, .pill, .actions .button")]
    .filter((one) => getComputedStyle(one).overflowX !== "visible")
    .filter((one) => one.scrollWidth > one.clientWidth + 1
      || one.scrollHeight > one.clientHeight + 3);
  const crossed = boxes.filter(([a], i) => a.left < 0 || a.right > innerWidth || boxes.slice(0, i)
    .some(([b]) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom));
  return [...cut.map((one) => one.textContent), ...crossed.map(([, text]) => text)];
}"""


# Those that are cut short, or that take more lines than they have words.
BROKEN_NAMES = """() => [...document.querySelectorAll(".name > bdi")].filter((name) => {
  const words = document.createRange();
  words.selectNodeContents(name);
  const lines = new Set([...words.getClientRects()].map(({ y }) => y)).size;
  return name.scrollWidth > name.clientWidth || lines > name.textContent.split(" ").length;
}).map((name) => name.textContent)"""
COVERED_NAMES = """() => [...document.querySelectorAll(".name > bdi")].filter((name) => {
  const { right, y, height } = name.getBoundingClientRect();
  return [...document.querySelectorAll(".seal")].map((seal) => seal.getBoundingClientRect())
    .some((seal) => seal.left < right && right < seal.right + 8
      && seal.top < y + height * 0.75 && y < seal.bottom);
}).map((name) => name.textContent)"""
NOTE_BANNERS = """() => {
  window.banners = [];
  const note = () => banners.push(document.querySelector(".banner.special")?.textContent);
  new MutationObserver(() => document.querySelector(".banner.special") && note())
    .observe(document.body, { subtree: true, childList: true });
}"""


def full(*values):
    return [pytest.param(value, marks=pytest.mark.full) for value in values]


def in_round(page, number):
    return lambda: page.locator(".round-number").inner_text().split()[1] == str(number)


def test_pointers_show_once_and_can_be_had_again(page):
    sit_down(page, "arneson")
    tip = page.locator(".tip")
    expect(tip).to_contain_text("hold three cards")
    assert_accessible(page)
    assert_fits_fingers(page)
    button(page, "Next").click()
    expect(tip).to_contain_text("Tap a card with a gold edge. Open with your weakest card")
    assert_all_in_view(page)
    button(page, "Show me").click()
    expect(page.locator('.card[data-choice="lifted"]')).to_have_count(1)
    page.reload()
    assert state(page) == "question"
    expect(tip).to_have_count(0)
    from_menu(page, "Show the pointers again")
    button(page, "No more pointers").click()
    move(page)
    assert state(page) == "question"
    expect(tip).to_have_count(0)


@pytest.mark.parametrize("game", ["duel-of-kings", *full("fire", "steal", "casino", "classic")])
def test_the_last_round_stays_with_its_cards(page, game):
    sit_down(page, game)
    play_until(page, in_round(page, 2))
    caption = page.locator(".caption")
    expect(caption).to_be_visible()
    expect(caption).to_contain_text(re.compile(r"takes \d cards|(wins|loses) 10 chips"))
    assert caption.locator(".card-word").count() >= 2
    assert caption.get_attribute("data-more") is None
    said = caption.inner_text()
    page.reload()
    state(page)
    assert caption.inner_text() == said


def test_a_paused_replay_shows_the_round_and_the_log_so_far(page):
    code = sit_down(page, "classic")
    play_until(page, in_round(page, 4))
    from_menu(page, "Finish now")
    button(page, "Yes").click()
    button(page, "Review").click()
    frames = api(page, "replay", api(page, f"rooms/{code}/record"))["frames"]
    button(page, "Replay").click()
    replay = page.locator('[data-state="replay"]')
    slider = page.get_by_role("slider")
    forward = button(page, "Step forward").click
    for act, step, shown in [(lambda: slider.fill("2"), 2, 2), (forward, 3, 3), (forward, 4, 3)]:
        act()
        expect(replay).to_have_attribute("data-step", str(step))
        [attacks] = [event["attacks"] for event in frames[shown]["events"] if "attacks" in event]
        assert [faces(replay, f"laid:{seat}") for seat in (1, 2)] == [a["cards"] for a in attacks]
        button(page, "What has happened").click()
        expect(page.locator(".table-log li", has_text="takes")).to_have_count(shown)
        page.keyboard.press("Escape")


def test_five_seats_of_the_hundred_years_war_can_be_read_on_a_phone(page):
    sit_down(page, "hundred-years", players=5)
    expect(page.locator(".holdings")).to_have_attribute("aria-label", re.compile("1: 0 points"))
    button(page, "Declare war").click()
    play_until(page, lambda: "only pass" in page.locator(".prompt").inner_text())
    expect(button(page, "Play these cards")).to_have_count(0)
    assert_all_in_view(page)
    widths = page.locator(".card").evaluate_all("all => all.map((card) => card.offsetWidth)")
    assert min(widths) >= 35


def test_games_say_what_is_odd_about_them(page):
    sit_down(page, "speed")
    expect(page.locator(".tip")).to_contain_text("doomed rank")

    seats = [{"name": "Annamaria"}, *[{"bot": "sensible"}] * 7]
    sit_down(page, "space", seats=seats)
    expect(page.locator(".tip")).to_contain_text("Any two cards of one rank")
    move(page), state(page)
    tied = page.locator('.card[data-mark="tied"]').evaluate_all("c => c.map((c) => c.dataset.face)")
    assert sorted(face[0] for face in tied) == ["9", "9", "T", "T"]
    expect(page.locator(".caption")).to_contain_text("because their colours match")
    assert page.evaluate(BROKEN_NAMES) == page.evaluate(COVERED_NAMES) == []

    sit_down(page, "classic", beats="5:K")
    page.evaluate(NOTE_BANNERS)
    play_until(page, in_round(page, 3))
    assert "beats the king" in page.evaluate("banners")[0]

    visit(page, play_ahead(page, "hundred-years", 2, 1, lambda asked: asked["topic"] == "spoils"))
    play_until(
        page, lambda: state(page) == "pass" and "+?" in page.locator(".holdings").inner_text(), 3
    )
    expect(page.get_by_text("+? is for points in face-down cards")).to_be_visible()


def test_a_name_in_hebrew_keeps_its_place_in_a_sentence(page):
    sit_down(page, "classic", seats=[{"name": "דנה"}, {"name": "שרה"}])
    move(page)
    state(page)
    lefts = page.locator(".caption p").evaluate(
        """(line) => {
          const name = document.createRange();
          name.setStart(line.firstChild, 1);
          name.setEnd(line.firstChild, 4);
          const card = line.querySelector(".card-word");
          return [name, card].map((one) => one.getBoundingClientRect().x);
        }"""
    )
    assert lefts == sorted(lefts)


@pytest.mark.parametrize(
    "game", ["steal", *full("napoleon", "hundred-years", "casino", "knockout")]
)
def test_no_label_is_clipped(devices, game):
    page = devices.open(locale="cs")
    sit_down(page, game)
    for _ in range(3):
        state(page)
        page.locator(".actions .primary:enabled, .target").last.click()
    state(page)
    assert page.locator(".label").count() > 0
    assert page.evaluate(CLIPPED) == []
