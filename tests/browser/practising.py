"""A child at the practice table, who works from what is on the screen."""

import csv

from browser.helpers import press
from classes.helpers import worth
from playwright.sync_api import expect


def read_sum(page, side=0):
    """The sum under one side's cards, and its result."""
    text = page.locator(".practice-sum span").nth(side).inner_text()
    return text, worth(text)


def enter(page, number):
    for sign in str(number).replace("-", "−"):
        press(page, sign)
    press(page, "Check")


def verdicts(page):
    """The keys for who wins, with the right one first."""
    mine, theirs = read_sum(page)[1], read_sum(page, 1)[1]
    keys = page.locator(".winner-keys .button span")
    expect(keys).to_have_count(3)
    fits = dict(
        zip(keys.all_inner_texts(), [mine > theirs, mine < theirs, mine == theirs], strict=True)
    )
    return sorted(fits, key=fits.get, reverse=True)


def answer_question(page, number, slip=False, sides=1):
    """Returns the fact that the first side was asked."""
    expect(page.get_by_text(f"Question {number} of")).to_be_visible()
    text, result = read_sum(page)
    if slip:
        enter(page, result + 1)
        expect(page.locator(".dots")).to_be_visible()
    for side in range(sides):
        expect(page.locator(".practice-side").nth(side).get_by_label("Your answer")).to_be_empty()
        enter(page, read_sum(page, side)[1])
    press(page, verdicts(page)[0])
    return f"{text} = {result}"


def rows_of(text):
    return list(csv.reader(text.splitlines()))[1:]
