"""A finger that taps on in one place, to hurry the cards, never ends or replaces a game."""

from browser.table_play import button, headline, sit_down, state
from playwright.sync_api import expect
from server.visitors import Visitor

from warcards.games.catalogue import GAMES

ENDING_AT = """([x, y]) => document.elementFromPoint(x, y)
  .closest(".ends-game, .ending-actions button")?.textContent"""


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, place):
    assert page.evaluate(ENDING_AT, place) is None
    page.mouse.click(*place)


def test_play_again_never_comes_under_the_finger(page, server):
    visitor = Visitor(server, page.token)
    visitor.enter(sit_down(page, "classic")).vote("finish")
    place = middle_of(button(page, "Play again"))
    for game in GAMES:
        table = visitor.enter(sit_down(page, game))
        state(page), tap(page, place)
        table.vote("finish")
        headline(page), tap(page, place), tap(page, place)
        assert table.catch_up().update["deal"] == 1, game
        table.close()
    button(page, "Play again").click()
    expect(page.locator(".ending")).to_have_count(0)


def test_leaving_the_casino_dodges_the_finger_and_asks_first(page):
    sit_down(page, "casino")
    place = middle_of(button(page, "Leave the table"))
    button(page, "OK").click()
    expect(page.locator(".prompt")).to_contain_text("on a tie")
    page.mouse.click(*place)
    button(page, "OK").dispatch_event("click")  # as by the keyboard: the finger stays
    expect(button(page, "Leave the table")).to_be_visible()
    assert page.evaluate(ENDING_AT, place) is None
    button(page, "Leave the table").click()
    button(page, "Cancel").click()
    assert state(page) == "question"
    button(page, "Leave the table").click()
    button(page, "Yes").click()
    expect(page.locator(".ending")).to_be_visible()


def test_agreeing_to_finish_dodges_the_finger(page, server):
    host = Visitor(server).play(seats=[{}, {"open": True}])
    Visitor(server, page.token).enter(host.code).do("sit", name="Ben").close()
    page.goto(f"/#/room/{host.code}")
    host.until(lambda s: not s.room["seats"][1]["away"]).do("start").vote("finish")
    place = middle_of(button(page, "Agree"))
    host.vote("finish", on=False)
    expect(page.locator(".notices")).to_be_empty()
    tap(page, place)
    host.vote("finish")
    expect(button(page, "Agree")).to_be_visible()
    assert page.evaluate(ENDING_AT, place) is None
    host.close()
