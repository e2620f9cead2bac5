"""A class in the browser: its teacher's pages, and a whole week on shared tablets."""

import re
import sys
import time
from datetime import UTC, datetime, timedelta

import pytest
from browser.helpers import DESKTOP, PHONE, Devices, api, assert_accessible, downloaded, press
from browser.practising import answer_question, enter, read_sum, rows_of, verdicts
from playwright.sync_api import expect
from server import running

TABLET = {"width": 1024, "height": 768}
MONDAY = datetime(2026, 9, 7, 9, tzinfo=UTC)
ROSTER = "Příjmení;Jméno\r\nNováková;Žofie\r\nHorvat;Ivo\r\nKovač;Ana\r\nŠťastný;Přemysl\r\n"
# The server, with its clock ahead by the seconds in a file.
SHIFTED = """
import pathlib, runpy, sys, time
real, shift = time.time, pathlib.Path(sys.argv.pop(1))
time.time = lambda: real() + float(shift.read_text())
runpy.run_module("warcards", run_name="__main__")
"""


def tab(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()


def type_name(page, name):
    at_the_door(page)
    if page.get_by_text("I am new here").count():
        page.get_by_text("I am new here").click()
    page.get_by_label("Your first name").fill(name)
    press(page, "Start")


def join(page, name):
    """As a newcomer. Returns the pictures that it is shown."""
    type_name(page, name)
    expect(page.get_by_text("These are your pictures")).to_be_visible()
    pictures = pictures_in(page)
    press(page, "Continue")
    return pictures


def pictures_in(element):
    return [one.get_attribute("aria-label") for one in element.locator(".picture").all()]


def set_pin(page):
    for label in ("New PIN", "The same again"):
        page.get_by_label(label).fill("2468")
    press(page, "Set a PIN")


def at_the_door(page):
    expect(page.get_by_role("heading", name="Who are you?")).to_be_visible()


def tap(page, pictures):
    for picture in pictures:
        press(page, picture)


def sheets(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter")))


def test_a_class_that_was_opened_on_the_shared_tablet(devices):
    tablet = devices.open(TABLET)
    tablet.goto("/#/lessons?game=addition")
    tablet.get_by_label("Number of questions").fill("2")
    tablet.get_by_label("Name of the class").fill("2. B")
    press(tablet, "Open a class")
    expect(tablet.get_by_text("Nobody has joined yet.")).to_be_visible()
    class_page = tablet.url
    press(tablet, "Lock, and hand to a child")
    set_pin(tablet)
    press(tablet, "Close")

    pictures = join(tablet, "<i>Ana</i>")
    missed = answer_question(tablet, 1, slip=True)
    expect(tablet.get_by_text("Question 2 of")).to_be_visible()
    anas_page = tablet.url
    press(tablet, "Next child")
    at_the_door(tablet)
    expect(tablet.locator("#announcer")).to_be_empty()
    devices.allow("40[04]|423")
    tablet.goto(anas_page)  # as Back would
    expect(tablet.get_by_text("Show who you are")).to_be_visible()
    tap(tablet, pictures)
    expect(tablet.get_by_text("Question 2 of")).to_be_visible()

    other_tab = tablet.context.new_page()  # as a camera opens one
    other_tab.goto(class_page.replace("/class/", "/lesson/"))
    expect(tablet.get_by_text("in use in another tab")).to_be_visible()
    tap(other_tab, pictures)
    expect(other_tab.get_by_text("Question 2 of")).to_be_visible()
    other_tab.close()
    press(tablet, "Continue here")
    expect(tablet.get_by_text("Question 2 of")).to_be_visible()

    press(tablet, "Home")
    expect(tablet.get_by_text("This device is locked")).to_be_visible()
    expect(tablet.get_by_role("link", name=re.compile("2. B.*Next child"))).to_be_visible()
    expect(tablet.get_by_text("Ana")).to_have_count(0)
    press(tablet, "Devices and backup")
    tablet.get_by_role("dialog").get_by_label("PIN", exact=True).fill("2468")
    press(tablet.get_by_role("dialog"), "Unlock")
    expect(tablet.get_by_role("button", name="Revoke", exact=True)).to_have_count(1)
    tablet.goto(class_page)
    pupil = tablet.locator(".pupils > li").filter(has_text="<i>Ana</i>")
    expect(pupil.locator("b")).to_have_text(missed)
    tab(tablet, "Settings")
    press(tablet, "Delete the class")
    press(tablet, "Delete")
    expect(tablet.get_by_role("button", name="Maths practice")).to_be_visible()
    expect(tablet.get_by_text("2. B")).to_have_count(0)


def test_a_teacher_brings_her_list_to_a_class_tablet(devices):
    laptop, tablet = devices.open(), devices.open(PHONE)
    code = api(laptop, "classes", {"game": "addition"})["code"]
    key = api(laptop, "me/key", {"name": "Laptop"})["key"]
    api(
        tablet, "classes", {"game": "addition"}
    )  # a child has pressed "Open a class", and set a PIN
    childs_token = {"Authorization": f"Bearer {tablet.token}"}
    assert tablet.request.put("/api/lock", data={"pin": "1111"}, headers=childs_token).ok
    tablet.goto(f"/#/join/{code}")
    at_the_door(tablet)
    press(tablet, "For the teacher")
    tablet.get_by_label("Recovery key").fill(key)
    press(tablet, "Use the key")
    set_pin(tablet)

    tab(tablet, "Children")
    rows = "Our school\nID;A;B;Group\n101;Horvat;Ivo;3A\n102;Kovač;Ana;3A\n103;Novák;Jan;3B"
    tablet.get_by_label("One name on each line").fill(rows + "\n104;Zeman;Eva;3A")
    press(tablet, "Check the names")
    expect(tablet.get_by_text("4 children will be added")).to_be_visible()
    tablet.get_by_label("First or whole name").select_option("3: B")
    expect(tablet.get_by_label("Add: Ivo Horvat")).to_be_checked()
    tablet.get_by_label("Only the rows with").select_option("Group: 3A")
    tablet.get_by_label("Add: Eva Zeman").uncheck()
    tablet.get_by_role("row", name="Ana Kovač").get_by_role("textbox").fill("Anica Kovač")
    assert_accessible(tablet)
    press(tablet, "Add the ticked names")
    expect(tablet.locator(".roster a")).to_have_text(["Ivo Horvat", "Anica Kovač"])
    tablet.get_by_label("One name on each line").fill("Ana Kovač\nLi Na")
    press(tablet, "Check the names")
    for text in ("In the class as Anica Kovač", "not in this list: Ivo Horvat", "1 child will be"):
        expect(tablet.get_by_text(text)).to_be_visible()
    press(tablet, "Close")

    press(tablet, "Cards to print")
    ivo, anica = (tablet.locator(".child-cards > li").nth(n) for n in range(2))
    card_code, pictures = ivo.locator("code").inner_text(), pictures_in(anica)
    press(tablet, "Class tablets")
    tablet_link = tablet.get_by_label("Link", exact=True).input_value()
    press(tablet, "Close")
    new = devices.open(PHONE)
    new.goto(f"/#/join/{code}")
    new.get_by_text("Type the code on your card").click()
    new.get_by_label("Card code").fill(card_code)
    press(new, "Continue")
    expect(new.locator(".practice-who")).to_contain_text("Ivo")
    press(new, "Next child")
    devices.allow("400")
    tap(new, pictures)
    expect(new.get_by_text("does not know those pictures")).to_be_visible()
    new.goto(tablet_link)
    expect(new.get_by_text("now a class tablet")).to_be_visible()
    tap(new, pictures)
    expect(new.locator(".practice-who")).to_contain_text("Anica")

    press(tablet, "Lock, and hand to a child")
    at_the_door(tablet)
    press(tablet, "For the teacher")
    tablet.get_by_label("PIN", exact=True).fill("2468")
    press(tablet, "Unlock")
    expect(tablet.get_by_role("navigation")).to_be_visible()
    tablet.goto("/#/me")
    press(tablet, "Change: Laptop")
    tablet.get_by_label("Name", exact=True).fill("Staff room")
    press(tablet, "Rename")
    own = tablet.get_by_role("listitem").filter(has_text="This device")
    expect(tablet.get_by_role("button", name="Change: Staff room")).to_be_visible()
    own.get_by_role("button", name="Unlink").click()
    expect(tablet.get_by_role("dialog")).to_contain_text("It will lose your games")
    tablet.get_by_role("dialog").get_by_role("button", name="Unlink").click()
    expect(own).to_have_count(0)
    assert api(tablet, "classes")["classes"] == []


def test_a_screen_that_does_not_arrive_can_be_tried_again(devices):
    page = devices.open(locale="cs")
    devices.allow("ERR_FAILED|dynamically imported")
    page.route("**/me/me.js", lambda route: route.abort())
    page.goto("/#/me")
    expect(page.get_by_role("alert")).to_contain_text("aplikace")
    page.route("**/api/app*", lambda route: route.abort())
    press(page, "Zkusit znovu")
    expect(page.locator(".toast")).to_contain_text("Server")
    page.unroute_all()
    press(page, "Zkusit znovu")
    expect(page.locator("main.me")).to_be_visible()


class Week:
    """A server and devices whose clocks all show the same morning."""

    def __init__(self, chromium, folder, monkeypatch):
        self.shift = folder / "shift"
        self.shift.write_text("0")
        monkeypatch.setattr(running, "SERVE", [sys.executable, "-c", SHIFTED, self.shift, "serve"])
        self.server = running.Server(folder / "data").start()
        self.devices = Devices(chromium, self.server)
        self.teacher = self.devices.open(DESKTOP, timezone_id="UTC")
        self.tablets = [self.devices.open(TABLET, timezone_id="UTC") for _ in range(3)]

    def morning(self, day):
        now = MONDAY + timedelta(day)
        self.shift.with_suffix(".new").write_text(str(now.timestamp() - time.time()))
        self.shift.with_suffix(".new").replace(self.shift)
        for page in (self.teacher, *self.tablets):
            page.clock.set_system_time(now)


@pytest.fixture
def week(chromium, tmp_path, monkeypatch):
    made = Week(chromium, tmp_path, monkeypatch)
    yield made
    made.devices.close()
    made.server.kill()
    assert (made.devices.problems, made.server.errors()) == ([], "")


@pytest.mark.full
def test_a_week_of_a_class_on_three_tablets_with_a_restart(week, tmp_path):
    teacher, (red, green, blue) = week.teacher, week.tablets

    def finish(tablet, first=1, **how):
        facts = [answer_question(tablet, number, **how) for number in range(first, 3)]
        expect(tablet.get_by_text("Well done!")).to_be_visible()
        return facts

    # Monday: the roster and the cards. Three children start, and one is called away.
    week.morning(0)
    teacher.goto("/#/lessons")
    teacher.get_by_label("Multiplication War").check()
    teacher.get_by_role("checkbox", name="7", exact=True).check()
    teacher.get_by_label("Number of questions").fill("2")
    press(teacher, "Open a class")
    code = teacher.get_by_label("Link", exact=True).input_value()[-6:]
    tab(teacher, "Children")
    (tmp_path / "class.csv").write_bytes(ROSTER.encode("cp1250"))
    with teacher.expect_file_chooser() as chooser:
        press(teacher, "Open an Excel or CSV file")
    chooser.value.set_files(tmp_path / "class.csv")
    expect(teacher.get_by_text("4 children will be added")).to_be_visible()
    press(teacher, "Add the ticked names")
    press(teacher, "Cards to print")
    expect(teacher.locator(".child-cards > li")).to_have_count(4)
    pictures = {
        card.locator("h2").inner_text().split()[0]: pictures_in(card)
        for card in teacher.locator(".child-cards > li").all()
    }
    press(teacher, "Class tablets")
    link = teacher.get_by_label("Link", exact=True).input_value()
    press(teacher, "Close")
    for tablet, name in zip(week.tablets, ["Žofie", "Ivo", "Ana"], strict=True):
        tablet.goto(link)
        tap(tablet, pictures[name])
        expect(tablet.locator(".practice-who")).to_contain_text(name)
    missed = finish(red, slip=True)
    finish(green)
    answer_question(blue, 1)
    for tablet in week.tablets:
        press(tablet, "Next child")

    # Tuesday: Ana goes on at another tablet. Přemysl has lost his card, and types a nickname.
    week.morning(1)
    tap(red, pictures["Ana"])
    finish(red, first=2)
    tab(teacher, "Children")
    with teacher.expect_response(lambda response: response.request.method == "PATCH"):
        teacher.get_by_label("New children may join").check()
    green.reload()
    join(green, "Prema")
    finish(green)
    tab(teacher, "Progress")
    expect(teacher.get_by_text("Finished: 4 of 5")).to_be_visible()
    tab(teacher, "Children")
    press(teacher, "Change: Prema")
    teacher.get_by_label("It is the same child as").select_option("Přemysl Šťastný")
    press(teacher, "Merge")
    teacher.get_by_role("dialog").last.get_by_role("button", name="Merge").click()
    expect(teacher.get_by_role("heading", name="4 children")).to_be_visible()

    # Wednesday: the server is killed in the middle of another round.
    week.morning(2)
    week.devices.allow("404")
    press(red, "Practise again")  # overnight, the tablet has signed Ana out
    tap(red, pictures["Ana"])
    result = read_sum(red)[1]
    week.devices.allow("ERR_CONNECTION|ERR_EMPTY")
    week.server.kill()
    enter(red, result)
    expect(red.get_by_role("alert")).to_contain_text("not saved yet")
    week.server.start()
    enter(red, result)
    press(red, verdicts(red)[0])
    finish(red, first=2)
    expect(red.get_by_text("Right the first time: 2 of 2").first).to_be_visible()
    tab(teacher, "Lessons")
    press(teacher, "New lesson")
    teacher.get_by_label("Division War").check()
    for day in ("First day", "Last day"):
        teacher.get_by_label(day).fill("2026-09-10")
    teacher.get_by_label("Some children").check()
    for name in ("Ivo Horvat", "Ana Kovač"):
        teacher.get_by_role("checkbox", name=name).check()
    press(teacher, "Save the lesson")
    expect(teacher.locator(".plans > li")).to_have_count(2)

    # Thursday: the two whom that lesson is for play each other.
    week.morning(3)
    blue.get_by_label("Two children play each other").check()
    tap(blue, pictures["Ivo"])
    expect(blue.get_by_text("Who is the second child?")).to_be_visible()
    tap(blue, pictures["Ana"])
    blue.get_by_role("button", name="Division War").click()
    finish(blue, sides=2)

    # Friday: that lesson is over, and a QR code leads straight to the other. Then the results.
    week.morning(4)
    cards = api(teacher, f"classes/{code}/cards", {})["cards"]
    blue.goto(f"/#/lesson/{code}?card={cards[0]['card']}")
    expect(blue.get_by_role("heading", name="Multiplication War")).to_be_visible()
    tab(teacher, "Facts")
    expect(teacher.get_by_role("heading", name="Division War")).to_be_visible()
    teacher.get_by_label("Game").select_option("Multiplication War")
    neediest = teacher.locator(".learners > li").first
    expect(neediest).to_contain_text("Žofie Nováková")
    assert {chip[-2:] for chip in neediest.locator("b").all_inner_texts()} == {
        f[-2:] for f in missed
    }
    assert_accessible(teacher)
    tries = [row for row in rows_of(downloaded(teacher, "Every answer (CSV)")) if row[6] == "1"]
    assert sorted((row[0].split()[0], int(row[2][8:10]), row[5]) for row in tries) == [
        ("Ana", 7, "1"), ("Ana", 8, "1"), *[("Ana", 9, "1")] * 2, *[("Ana", 10, "1")] * 2,
        *[("Ivo", 7, "1")] * 2, *[("Ivo", 10, "1")] * 2,
        *[("Přemysl", 8, "1")] * 2,
        *[("Žofie", 7, "0")] * 2,
    ]  # fmt: skip
    press(teacher, "Pages for parents")
    expect(teacher.locator(".child-sheet")).to_have_count(4)
    assert sheets(teacher) == 4
