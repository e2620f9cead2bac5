"""What holds for every page: languages, themes, size, keyboard, axe and touch targets."""

import math
import re

import pytest
from browser.helpers import api, assert_accessible, assert_fits_fingers, press
from browser.table_play import play_to_the_end, sit_down
from playwright.sync_api import expect

from warcards.language import LANGUAGES


def screens(page):
    """Brings up each screen and dialog in turn, in any language, and yields its name."""
    lesson = {"game": "multiplication", "largest": 20, "questions": 1}
    seats = [{"name": "W" * 24}, {"open": True}, {"bot": "random"}]
    room = api(page, "rooms", {"game": "psycho", "seats": seats})["code"]
    group = api(page, "classes", {**lesson, "name": "2. B"})["code"]
    on_path = api(page, "classes", {"path": ["addition", "division"], "name": "1. A"})["code"]
    api(page, "house-rules", {"game": "rat", "options": {"jokers": 2}, "name": "Ours"})

    def visit(path, ready):
        page.goto(f"/#/{path}")
        page.locator(ready).first.wait_for()

    def click(control, ready):
        page.locator(control).last.click()
        page.locator(ready).first.wait_for()

    def first_card(code):
        api(page, f"classes/{code}/children", {"names": ["W" * 24]})
        return api(page, f"classes/{code}/cards", {})["cards"][0]["card"]

    def practise(code, card, ready):
        """A teacher's request from this device would end the child's turn."""
        api(page, f"classes/{code}/sign-in", {"card": card})
        practice = api(page, "practice", {"class": code, "lesson_id": code, "cards": [card]})
        visit(f"practice/{practice['id']}", ready)
        return practice

    card, path_card = first_card(group), first_card(on_path)
    visit("", ".tile")
    yield "home"
    click(".hero > button", "dialog")
    yield "settings"
    page.keyboard.press("Escape")
    click(".hero-more button", "dialog form")
    yield "join"
    visit("setup/addition?with=devices", ".start-bar")
    page.locator("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    click(".seating > button", ".seating li:nth-child(3)")
    yield "set-up"
    click(".introduction button:first-child", ".rules-sheet")
    yield "rules"
    visit(f"room/{room}", ".lobby-seats li")
    yield "lobby"
    sit_down(page, "classic", round_limit=1, patient=True)
    play_to_the_end(page)
    click(".ending button:has(.icon-chart)", ".facts")
    yield "review"
    visit("lessons", ".lesson-choices")
    yield "lessons"
    visit(f"join/{group}", ".welcome")
    yield "welcome"
    practise(on_path, path_card, ".path-picture")
    yield "the child's path"
    click("dialog .primary", ".keypad")
    page.keyboard.type("99\n")
    page.locator(".dots").wait_for()
    yield "practice on the path"
    practice = practise(group, card, ".practice:not(.hinting) .keypad")
    page.keyboard.type("0\n")
    page.locator(".dots").wait_for()
    yield "keypad"
    mine, theirs = (practice["question"][side]["numbers"] for side in ("mine", "theirs"))
    page.keyboard.type(f"{mine[0] * mine[1]}\n")
    page.locator(".winner-keys").wait_for()
    yield "who wins"
    lead = mine[0] * mine[1] - theirs[0] * theirs[1]
    click(f".winner-keys :nth-child({1 if lead > 0 else 2 if lead else 3} of button)", ".facts")
    yield "summary"
    visit(f"class/{group}", ".pupils li")
    yield "class"
    click(".class-page button:has(.icon-eye)", ".on-board")
    yield "class on the board"
    tabs = {"children": ".roster", "lessons": ".plans", "facts": ".learners", "cards": ".picture"}
    for tab, ready in tabs.items():
        visit(f"class/{group}?tab={tab}", ready)
        yield f"the class's {tab}"
    visit(f"class/{on_path}", ".board-paths .walker")
    yield "everyone's step"
    click(".board-paths .walker", "dialog form")
    yield "moving a child"
    visit("deck/subtraction?step=12", ".paper-cards")
    yield "a deck to cut out"
    visit("odds", ".odds-run")
    yield "odds"


def test_every_screen_passes_axe_in_both_themes_and_fits_fingers(page):
    for _ in screens(page):
        assert_accessible(page)
        assert_fits_fingers(page)


@pytest.mark.parametrize(
    "code", ["hr", *(pytest.param(code, marks=pytest.mark.full) for code in ("sr", "cs"))]
)
def test_every_screen_follows_the_browsers_language(devices, code):
    lang = LANGUAGES[code]
    strings = lang.browser_strings()["strings"]
    page = devices.open(locale=lang.tag)
    for screen in screens(page):
        lines = {line.strip() for line in page.locator("body").inner_text().splitlines()}
        assert not [line for line in lines if strings.get(line, line) != line], screen
        assert not [line for line in lines if "{" in line or "undefined" in line], screen
        assert_fits_fingers(page)
    expect(page.locator("html")).to_have_attribute("lang", lang.tag)
    assert page.title() == strings["What are the odds?"] != "What are the odds?"


def test_language_and_theme_are_switched_and_remembered(devices):
    page = devices.open(color_scheme="dark")
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Language and theme").click()
    page.get_by_label("Light").check()
    page.get_by_label("Čeština").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Válka")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    for search, count in [("", "35 her"), ("chorvatsko", "2 hry"), ("razboi", "1 hra")]:
        page.get_by_role("searchbox").fill(search)
        expect(page.locator(".gallery-head p")).to_have_text(count)


def test_a_game_is_found_and_started_by_keyboard_alone(page):
    def tab_to(target):
        for _ in range(40):
            page.keyboard.press("Tab")
            if target.evaluate("target => target === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {target}")

    page.goto("/")
    tab_to(page.get_by_role("searchbox"))
    page.keyboard.type("peace")
    tab_to(page.get_by_role("link", name="Peace"))
    page.keyboard.press("Enter")
    tab_to(page.get_by_role("button", name="Start"))
    page.keyboard.press("Enter")
    expect(page.locator(".card-table h1")).to_have_text("Peace")


def test_the_first_load_is_under_300_kb_up_to_the_first_card(devices):
    page = devices.open(locale="cs")
    page.goto("/")
    page.locator(".tile").first.wait_for()
    page.locator(".play").click()
    page.locator(".dock .primary").wait_for()
    sizes = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    print(f"{sum(sizes)} bytes")
    assert 50_000 < sum(sizes) < 300_000


def test_the_app_works_where_the_browser_stores_nothing(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.goto("/")
    page.evaluate("localStorage.clear()")
    press(page, "Play")
    expect(page.locator(".dock .primary")).to_be_enabled()


@pytest.mark.parametrize("lang", LANGUAGES.values(), ids=list(LANGUAGES))
def test_the_summary_of_the_widest_facts_fits_a_phone(devices, lang):
    page = devices.open(locale=lang.tag)
    lesson = {"game": "multiplication", "largest": 20, "tables": [20], "questions": 2, "seed": 1}
    practice = api(page, "practice", lesson)
    while question := practice["question"]:
        mine, theirs = (math.prod(question[side]["numbers"]) for side in ("mine", "theirs"))
        winner = "mine" if mine > theirs else "theirs" if mine < theirs else "tie"
        for answer in (0, mine, winner):
            given = {"at": practice["question"]["at"], "answer": answer}
            practice = api(page, f"practice/{practice['id']}", given)
    page.goto(f"/#/practice/{practice['id']}")
    expect(page.locator(".facts tbody")).to_contain_text(re.compile(r"\d\d × \d\d = \d\d\d"))
    assert_fits_fingers(page)
