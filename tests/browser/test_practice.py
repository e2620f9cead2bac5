"""Practice mode, alone and in a class."""

import csv
import operator
import re

import pytest
from browser.helpers import DESKTOP, PHONE, api, downloaded, press
from playwright.sync_api import expect

SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul}


def read_sum(page, side=0):
    """The sum under one side's cards: its text, its two numbers and its result."""
    text = page.locator(".practice-sum span").nth(side).inner_text()
    a, sign, b = text.split()
    return text, int(a), int(b), SIGNS[sign](int(a), int(b))


def enter(page, number):
    for digit in str(number):
        press(page, digit)
    press(page, "Check")


def verdicts(page):
    """The keys for who wins, with the right one first."""
    mine, theirs = read_sum(page)[3], read_sum(page, 1)[3]
    fits = {"I win": mine > theirs, "Computer wins": mine < theirs, "It is a tie": mine == theirs}
    return sorted(fits, key=fits.get, reverse=True)


def answer_question(page, number, slip=False):
    """Returns the fact that was asked."""
    expect(page.get_by_text(f"Question {number} of")).to_be_visible()
    text, _, _, result = read_sum(page)
    if slip:
        enter(page, result + 1)
        expect(page.locator(".dots")).to_be_visible()
    enter(page, result)
    press(page, verdicts(page)[0])
    return f"{text} = {result}"


def rows_of(text):
    return list(csv.reader(text.splitlines()))[1:]


def test_a_link_opens_the_teachers_set_up_and_ends_in_a_summary(devices):
    teacher, child = devices.open(DESKTOP), devices.open()
    teacher.goto("/")
    press(teacher, "Maths practice")
    teacher.get_by_label("Multiplication War").check()
    teacher.get_by_label("12", exact=True).check()
    expect(teacher.get_by_text("Largest result that can come up: 144")).to_be_visible()
    expect(teacher.get_by_label("Number of questions")).to_have_value("20")
    teacher.get_by_label("Number of questions").fill("2")
    press(teacher, "Get a link")
    press(teacher, "Copy")
    expect(teacher.get_by_role("dialog").get_by_role("alert")).to_have_text("The link is copied.")

    child.goto(teacher.get_by_label("Link", exact=True).input_value())
    expect(child.get_by_text("Cards up to 12 · 2 questions")).to_be_visible()
    press(child, "Start")
    missed = answer_question(child, 1, slip=True)
    expect(child.get_by_text("Question 2 of 2")).to_be_visible()
    press(child, "Home")
    child.reload()
    child.get_by_role("link", name="Question 2 of 2").click()
    answer_question(child, 2)
    expect(child.get_by_text("Right the first time: 1 of 2").first).to_be_visible()
    expect(child.locator(".facts .missed th")).to_have_text(missed)
    rows = rows_of(downloaded(child, "Save as CSV"))
    assert [f"{row[0]} {row[1]}" for row in rows if row[3] == "1"] == [missed]
    child.emulate_media(media="print")
    expect(child.locator(".facts")).to_be_visible()
    expect(child.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize("game", ["addition", "subtraction", "multiplication"])
def test_a_wrong_answer_gets_dots_to_count_and_costs_no_cards(page, game):
    practice = api(page, "practice", {"game": game, "largest": 10, "questions": 5, "seed": "5"})
    page.goto(f"/#/practice/{practice['id']}")
    _, _, _, result = read_sum(page)
    held = page.locator(".practice-side small").all_inner_texts()
    page.keyboard.type(f"{result + 1}7")
    page.keyboard.press("Backspace")
    expect(page.get_by_label("Your answer")).to_have_text(f"{result + 1}")
    page.keyboard.press("Enter")
    expect(page.locator(".dots circle:not(.gone)")).to_have_count(result)

    page.keyboard.type(f"{result}\n")
    press(page, verdicts(page)[1])
    expect(page.locator(".dots .ring")).to_have_count(read_sum(page, 1)[3])
    expect(page.get_by_role("log")).to_contain_text("Which side has more dots?")
    assert page.locator(".practice-side small").all_inner_texts() == held


def test_a_double_tap_on_check_does_not_name_a_winner(page):
    practice = api(page, "practice", {"game": "addition", "largest": 20, "seed": "5"})
    page.goto(f"/#/practice/{practice['id']}")
    page.clock.install()
    result = read_sum(page)[3]
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    enter(page, result)
    page.locator(".tie").click(force=True)
    page.clock.resume()
    press(page, verdicts(page)[0])
    expect(page.get_by_text("Question 2 of")).to_be_visible()
    assert api(page, f"practice/{practice['id']}")["facts"][0]["wrong_winner"] == 0


def test_a_class_of_three_reaches_its_teachers_page(devices):
    teacher = devices.open(DESKTOP)
    teacher.goto("/#/lessons")
    teacher.get_by_label("Subtraction War").check()
    expect(teacher.get_by_text("Largest result that can come up: 9")).to_be_visible()
    teacher.get_by_label("Number of questions").fill("2")
    teacher.get_by_label("Name of the class").fill("2. B")
    press(teacher, "Open a class")
    expect(teacher.get_by_text("Nobody has joined yet.")).to_be_visible()
    link = teacher.get_by_label("Link", exact=True).input_value()

    children = {name: devices.open() for name in ("Ana", "<i>Ben</i>", "Čeněk")}
    facts = {}
    for name, child in children.items():
        child.goto(link)
        child.get_by_label("Your first name").fill(name)
        press(child, "Start")
        facts[name] = answer_question(child, 1, slip=name == "Čeněk")
    answer_question(children["Ana"], 2)

    expect(teacher.get_by_text("Finished: 1 of 3")).to_be_visible()
    pupils = teacher.locator(".pupils > li")
    expect(pupils.filter(has_text="<i>Ben</i>")).to_contain_text("1/2")
    expect(pupils.filter(has_text="Čeněk").locator("b")).to_have_text(facts["Čeněk"])
    expect(pupils.filter(has_text="Ana").locator("b")).to_have_count(0)
    assert {row[0] for row in rows_of(downloaded(teacher, "Save as CSV"))} == set(children)

    devices.allow("status of 404")
    children["Ana"].goto(teacher.url)
    expect(children["Ana"].get_by_role("heading", name="That did not work")).to_be_visible()

    press(teacher, "Home")
    teacher.set_viewport_size(PHONE)
    teacher.get_by_role("link", name=re.compile(r"2\. B")).click()
    expect(pupils.first).to_be_in_viewport()
    press(teacher, "Delete the class")
    press(teacher, "Delete")
    expect(teacher.locator(".hero")).to_be_visible()
    assert api(teacher, "classes")["classes"] == []
