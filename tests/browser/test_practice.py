"""Practice at home, and the child's table."""

import itertools
from datetime import date

from browser.helpers import DESKTOP, api, assert_accessible, assert_fits_fingers, downloaded, press
from browser.practising import answer_question, enter, read_sum, rows_of, verdicts
from classes.helpers import right_answer
from playwright.sync_api import expect

from warcards.classroom.facts.dealing import next_battle
from warcards.classroom.facts.lesson import Lesson


def begin(page, **lesson):
    practice = api(page, "practice", {"game": "addition", "seed": "5", **lesson})
    page.goto(f"/#/practice/{practice['id']}")
    expect(page.get_by_role("heading", name=practice["title"])).to_be_attached()
    expect(page.locator(".practice-keys .button").first).to_be_visible()
    return f"practice/{practice['id']}"


def seed_that(wanted, **lesson):
    """The first seed whose first two hands are as wanted."""

    def hands(seed):
        battle = next_battle(Lesson(**lesson), seed, [], [], date.today())
        return [hand.numbers for hand in battle.hands]

    return lesson | {"seed": next(seed for seed in itertools.count() if wanted(*hands(seed)))}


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
    link = child.url
    expect(child.get_by_text("Cards up to 12 · 2 questions · Adaptive")).to_be_visible()
    child.get_by_label("Who is practising?").fill("Eva")
    press(child, "Start")
    missed = answer_question(child, 1, slip=True)
    expect(child.get_by_text("Question 2 of 2")).to_be_visible()
    press(child, "Home")
    child.reload()
    child.get_by_role("link", name="Question 2 of 2").click()
    child.goto(link)
    press(child, "Start")
    answer_question(child, 2)
    expect(child.get_by_text("Right the first time: 1 of 2").first).to_be_visible()
    expect(child.locator(".facts .missed th")).to_have_text(missed)
    rows = rows_of(downloaded(child, "Save as CSV"))
    assert [f"{row[0]} {row[1]}" for row in rows if row[3] == "1"] == [missed]
    child.emulate_media(media="print")
    expect(child.locator(".facts")).to_be_visible()
    expect(child.get_by_role("button")).to_have_count(0)
    expect(child.locator(".printed-on")).to_be_visible()
    child.emulate_media(media="screen")
    press(child, "Facts known so far")
    expect(child.locator(".legend")).to_contain_text("Learning: 1")
    assert_accessible(child)


def test_a_wrong_answer_gets_dots_to_count_and_costs_no_cards(page):
    for game in ("addition", "subtraction", "multiplication"):
        begin(page, game=game)
        _, result = read_sum(page)
        held = page.locator(".practice-side small").all_inner_texts()
        page.keyboard.type(f"{result + 1}7")
        page.keyboard.press("Backspace")
        expect(page.get_by_label("Your answer")).to_have_text(f"{result + 1}")
        page.keyboard.press("Enter")
        expect(page.locator(".dots circle:not(.gone)")).to_have_count(result)

        page.keyboard.type(f"{result}\n")
        press(page, verdicts(page)[1])
        expect(page.locator(".dots .ring")).to_have_count(read_sum(page, 1)[1])
        expect(page.get_by_role("log")).to_contain_text("Which side has more dots?")
        assert page.locator(".practice-side small").all_inner_texts() == held


def test_a_double_tap_on_check_does_not_name_a_winner(page):
    practice = api(page, "practice", {"game": "addition", "largest": 20, "seed": "5"})
    page.goto(f"/#/practice/{practice['id']}")
    page.clock.install()
    result = read_sum(page)[1]
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    enter(page, result)
    page.locator(".tie").click(force=True)
    page.clock.resume()
    press(page, verdicts(page)[0])
    expect(page.get_by_text("Question 2 of")).to_be_visible()
    assert api(page, f"practice/{practice['id']}")["players"][0]["facts"][0]["wrong_winner"] == 0


def test_an_answer_that_was_not_saved_says_so_and_is_not_appended_to(devices, page):
    page.clock.install()
    route = begin(page)
    result = read_sum(page)[1]
    page.route("**/api/practice/*", lambda hanging: None, times=1)
    enter(page, result)
    page.clock.run_for(3000)
    expect(page.get_by_role("alert")).to_have_text("Saving your answer…")
    page.clock.run_for(8000)
    expect(page.get_by_role("alert")).to_contain_text("not saved yet")
    devices.allow("ERR_")
    enter(page, result)
    expect(page.locator(".winner-keys")).to_be_visible()
    assert api(page, route)["players"][0]["facts"][0]["wrong"] == []


HOLD_NEXT_REQUEST = """() => {
  const usual = fetch;
  window.letGo = null;
  window.fetch = (...request) => {
    window.fetch = usual;
    return new Promise((go) => (window.letGo = go)).then(() => usual(...request));
  };
}"""


def test_a_czech_keyboard_and_quick_fingers(page):
    begin(page)
    for key, focused in [("Tab", "I win"), ("ArrowRight", "Computer wins")]:
        for digit in str(read_sum(page)[1]):
            unshifted = {"key": "é+ěščřžýáí"[int(digit)], "code": f"Digit{digit}"}
            page.dispatch_event(".practice-keys", "keydown", unshifted)
        page.evaluate(HOLD_NEXT_REQUEST)
        page.keyboard.press("Enter")
        page.keyboard.press(key)
        page.evaluate("letGo()")
        expect(page.get_by_role("button", name=focused)).to_be_focused()
        arrows = {"I win": "ArrowLeft", "Computer wins": "ArrowRight", "It is a tie": "ArrowDown"}
        page.keyboard.press(arrows[verdicts(page)[0]])
        page.keyboard.press("Enter")
        expect(page.locator(".keypad")).to_be_visible()


def test_the_dots_of_a_large_product_can_be_counted_on_a_phone_held_sideways(devices):
    page = devices.open({"width": 640, "height": 360})
    lesson = {"game": "multiplication", "largest": 12, "tables": [12]}
    begin(page, **seed_that(lambda mine, theirs: 11 in mine, **lesson))
    enter(page, 1)
    expect(page.locator(".dots circle")).to_have_count(132)
    assert page.locator(".dots circle").first.bounding_box()["width"] >= 12


def test_each_war_has_a_picture_of_its_answer(page):
    for game, counted in {
        "three-card-addition": lambda numbers, result: ("circle", result),
        "division": lambda numbers, result: (".box", result),
        "place-value-hundreds": lambda numbers, result: ("rect", sum(numbers)),
        "integers": lambda numbers, result: ("circle:not(.gone)", abs(result)),
    }.items():
        route = begin(page, game=game, seed=1)
        enter(page, 999 if game != "place-value-hundreds" else 1)
        marks, count = counted(api(page, route)["question"]["mine"]["numbers"], read_sum(page)[1])
        expect(page.locator(".dots")).to_be_visible()
        expect(page.locator(f".dots {marks}")).to_have_count(count)
        enter(page, read_sum(page)[1])
        expect(page.locator(".winner-keys")).to_be_visible()


def test_the_pictures_of_awkward_hands(page):
    coach = page.locator(".practice-coach")
    begin(page, **seed_that(lambda *hands: all(a == b for a, b in hands), game="subtraction"))
    enter(page, 0)
    press(page, "I win")
    expect(page.locator(".dots .none")).to_have_text(["0", "0"])

    twelfths = seed_that(
        lambda *hands: hands == ((11, 12),) * 2, game="fractions", largest=12, tables=[12]
    )
    begin(page, **twelfths)
    press(page, "I win")
    expect(coach).to_contain_text("Are they the same?")
    expect(page.locator(".dots .part")).to_have_count(24)
    assert page.locator(".dots text").first.evaluate("text => text.getBBox().x") >= 0

    begin(page, **seed_that(lambda mine, theirs: min(mine) > 0, game="integers"))
    expect(coach).to_have_text("What do your cards make?")
    enter(page, 99)
    expect(coach).to_have_text("Not yet. Count all the dots.")

    page.goto("/#/lesson?game=place-value&largest=10")
    expect(page.get_by_text("Cards up to 9 ·")).to_be_visible()


def test_the_clock_stands_still_while_the_page_is_hidden(page):
    page.clock.install()
    begin(page)
    hide = """hidden => {
      Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.clock.fast_forward(100_000)
    page.evaluate(hide, True)
    page.clock.fast_forward(1_000_000)
    page.evaluate(hide, False)
    with page.expect_request("**/api/practice/*") as sent:
        enter(page, 1)
    assert 100_000 <= sent.value.post_data_json["ms"] < 1_000_000


def test_questions_are_read_aloud_only_with_a_voice_for_the_language(page):
    page.add_init_script(
        """window.said = [];
        window.voices = [{lang: "de-DE", localService: true}, {lang: "en-US", localService: false}];
        window.SpeechSynthesisUtterance = function (text) { this.text = text; };
        const speech = {getVoices: () => voices, cancel() {}, speak: ({text}) => said.push(text)};
        Object.defineProperty(window, "speechSynthesis", {value: speech});"""
    )
    begin(page, game="multiplication")
    expect(page.get_by_role("button", name="Read aloud")).to_be_hidden()
    page.evaluate(
        "voices.push({lang: 'en_GB', localService: true}), speechSynthesis.onvoiceschanged()"
    )
    press(page, "Read aloud")
    words = read_sum(page)[0].replace("×", "times")
    assert page.evaluate("said") == [f"{words}. What do your cards make?"]


def test_a_child_walks_the_path_and_its_teacher_sees_it_moves_it_and_prints_a_deck(devices):
    teacher, tablet = devices.open(DESKTOP), devices.open()
    teacher.goto("/#/lessons")
    for operation in ("Addition", "Subtraction", "Division"):
        teacher.get_by_label(operation, exact=True).uncheck()
    press(teacher, "Open a class")
    expect(teacher.get_by_role("heading", name="The path: ×")).to_be_visible()
    code = teacher.url.split("/")[-1]
    api(teacher, f"classes/{code}/children", {"names": ["Ana", "Ben"]})
    rule = {"fluency": {"seconds": 120, "right": 1, "tries": 1}}
    token = {"Authorization": f"Bearer {teacher.token}"}
    assert teacher.request.patch(f"/api/classes/{code}", data=rule, headers=token).ok
    ana = api(teacher, f"classes/{code}/cards", {})["cards"][0]

    teacher.get_by_role("button", name="Ana").click()
    teacher.get_by_label("Step", exact=True).select_option("10. Multiplying by 7, 8")
    press(teacher, "Move to this step")
    row = teacher.locator("li.board-row", has_text="Multiplying by 7, 8")
    expect(row).to_contain_text("Ana0/3")
    assert_accessible(teacher)

    tablet.clock.install()
    tablet.goto(f"/#/lesson/{code}?card={ana['card']}")
    expect(tablet.get_by_role("img", name="Step 10 of 11: Multiplying by 7, 8")).to_be_visible()
    expect(tablet.locator(".stop.won")).to_have_count(9)
    assert_fits_fingers(tablet)
    press(tablet, "Play")
    taught, prize = set(), tablet.get_by_role("heading", name="A new card!")

    def answer():
        expect(tablet.locator(".keypad")).to_be_visible()
        result = read_sum(tablet)[1]
        if tablet.get_by_text(f"Look: it makes {result}.").first.is_visible():
            taught.add(result)
        tablet.keyboard.type(f"{result}\n")
        tablet.get_by_role("button", name=verdicts(tablet)[0]).dispatch_event("click")
        expect(tablet.locator(".praise")).to_be_visible()
        tablet.clock.fast_forward(1300)

    while not prize.is_visible():
        answer()
        expect(prize.or_(tablet.locator(".keypad"))).to_be_visible()
    assert taught == {49, 56, 64}
    press(tablet, "Play")
    expect(teacher.locator("li.board-row", has_text="All the facts")).to_contain_text("Ana0/66")

    row.get_by_role("link", name="Cards to print").click()
    expect(teacher.locator(".paper-cards b")).to_have_count(32)
    assert teacher.pdf(format="A4").count(b"/Type /Page\n") == 2

    # A changed lesson reaches the open page after the battle that is on the table.
    changed = {"game": "division", "questions": 7}
    assert teacher.request.put(
        f"/api/classes/{code}/lessons/{code}", data=changed, headers=token
    ).ok
    answer()
    expect(tablet.get_by_text("Question 1 of 7")).to_be_visible()
    teacher.goto(f"/#/class/{code}")
    teacher.get_by_label("This lesson was changed").select_option(index=1)
    expect(teacher.get_by_role("heading", name="The path: ×")).to_be_visible()
    teacher.goto(f"/#/class/{code}?tab=parents")
    expect(teacher.locator(".child-sheet")).to_contain_text(["Multiplication War"])
    expect(teacher.get_by_text("No answers yet, so no sheet: Ben")).to_be_visible()


def test_at_home_a_first_game_wins_cards_and_the_chosen_path_is_there_tomorrow(page):
    page.goto("/#/lessons")
    page.get_by_label("Addition", exact=True).uncheck()
    press(page, "Practise now")
    expect(page.get_by_role("dialog")).to_contain_text("A first game finds the right step.")
    route = page.url.split("#/")[1]
    page.goto("/#/lessons")
    expect(page.get_by_label("Subtraction", exact=True)).to_be_checked()
    expect(page.get_by_label("Addition", exact=True)).not_to_be_checked()

    practice = api(page, route)
    for slip in (None, None, None, None, 99, None, None):  # the first step is known
        question = practice["question"]
        answer = {"at": question["at"], "answer": slip or right_answer(question), "ms": 1000}
        practice = api(page, route, answer)
    page.goto(f"/#/{route}")
    enter(page, 99)
    expect(page.locator(".dots")).to_be_visible()
    enter(page, read_sum(page)[1])
    press(page, verdicts(page)[0])
    expect(page.get_by_role("heading", name="These cards are yours!")).to_be_visible()
    expect(page.locator(".stop.won")).to_have_count(1)
