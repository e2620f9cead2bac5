"""Sitting at the table, and playing through the page as a person would."""

from random import Random

from browser.helpers import api, assert_fits_fingers
from playwright.sync_api import expect

from warcards.engine.record import Chair, Record
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import find_rules, read_record

SIDEWAYS = {"width": 640, "height": 360}
# The table waits so that people can follow. This shortens the waits, and changes nothing else.
IMPATIENT = """{
  const wait = setTimeout;
  window.setTimeout = (action, ms = 0) => wait(action, ms / 100);
}"""
AT_REST = """() => {
  const state = document.querySelector(".card-table:not([hidden])")?.dataset.state;
  return state !== "busy" && state;
}"""


def sit_down(page, game, *, seed=1, seats=None, patient=False, **options):
    """Start a game and open it. Returns the room's code."""
    set_up = {"game": game, "options": options, "seed": seed and str(seed)}
    code = api(page, "rooms", set_up | ({"seats": seats} if seats else {}))["code"]
    visit(page, code, patient=patient)
    return code


def play_ahead(page, game, players, seed, wanted):
    """A room in which people have answered at random until a question is the one wanted."""
    match, chance = RecordedRun(find_rules(game, {"players": players}), seed), Random(seed)
    while match.turning or not wanted(match.question(match.waiting[0]).to_dict()):
        if match.turning:
            match.turn()
        else:
            match.answer(match.waiting[0], match.question(match.waiting[0]).random(chance))
    record = Record.of(match, [Chair()] * players).to_dict()
    game = {"rounds": match.game.rounds, "record": record}
    api(page, "backup", {"format": "warcards-backup", "version": 1, "unfinished": [game]})
    return api(page, "rooms")["rooms"][0]["code"]


def visit(page, code, *, patient=False):
    if not patient and page.url == "about:blank":
        page.add_init_script(IMPATIENT)
    page.evaluate("document.querySelector('.card-table')?.remove()")  # that of an earlier game
    page.goto(f"/#/room/{code}")


def state(page):
    """Wait until the cards lie still, and say what the table wants."""
    return page.wait_for_function(AT_REST, polling=10).json_value()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, item):
    button(page, "Menu").click()
    button(page, item).click()


def count(page, zone):
    found = page.locator(f'.zone[data-zone="{zone}"]')
    return int(found.get_attribute("data-count")) if found.count() else 0


def faces(page, zone):
    """The cards of a zone that lie face up, sorted."""
    cards = page.locator(f'.card[data-zone="{zone}"][data-face]')
    return sorted(cards.evaluate_all("cards => cards.map((card) => card.dataset.face)"))


def table_in_words(page):
    """What a screen reader finds on the table."""
    return sorted(page.locator(".zone").evaluate_all("zones => zones.map((z) => z.ariaLabel)"))


def question_kind(page):
    return page.evaluate(
        """() => {
          const has = (selector) => document.querySelector(`.card-table ${selector}`);
          if (has(".tray")) return "order";
          if (has(".amount")) return "amount";
          if (has(".target[aria-pressed]")) return "some";
          return has(".actions .primary") ? "words" : "card";
        }"""
    )


def answer(page):
    """Give the first answer to hand, by clicking. Returns the kind of question."""
    kind = question_kind(page)
    assert_fits_fingers(page)
    primary = page.locator(".actions .primary").last
    if kind == "card":
        page.locator(".target").first.click()
    elif kind == "some":
        free = page.locator('.target[aria-pressed="false"][aria-disabled="false"]')
        for tries in range(free.count() ** 2):
            if primary.is_enabled():
                break
            free.nth(tries * 2 // 3 % free.count()).click()
        (primary if primary.is_enabled() else button(page, "Pass")).click()
    else:
        primary.click()
    return kind


def move(page):
    """Make one move if one is wanted, and say what was wanted."""
    wanted = state(page)
    if wanted == "turn":
        page.locator(".turn").click()
    elif wanted == "pass":
        button(page, "Show my cards").click()
        expect(page.locator(".curtain")).to_have_count(0)
    elif wanted == "question":
        return answer(page)
    return wanted


def play_until(page, done, moves=400):
    for _ in range(moves):
        state(page)
        if done():
            return
        assert move(page) != "over", "The game ended first."
    raise AssertionError("It never came to that.")


def play_to_the_end(*pages):
    """Returns the kinds of move that were made."""
    made = set()
    for _ in range(1000):
        wanted = {move(page) for page in pages}
        if wanted == {"over"}:
            return made - {"over", "waiting"}
        made |= wanted
    raise AssertionError("The game did not end.")


def headline(page):
    return page.locator(".ending h2").inner_text()


def replayed(page, code):
    """The finished game, as the engine plays its record again."""
    return read_record(api(page, f"rooms/{code}/record")).replay()


def answers_of(page, code, seat=1):
    """End the game, and list what the server has recorded of a seat's answers."""
    from_menu(page, "Finish now")
    button(page, "Yes").click()
    expect(page.locator(".ending")).to_be_visible()
    return [given for who, given in replayed(page, code).answers if who == seat]


def assert_all_in_view(page):
    """Nothing scrolls or is cut off, and no seat's cards lie on another's."""
    faults = page.evaluate(
        """async () => {
          await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
          const boxes = (selector) => [...document.querySelectorAll(selector)]
            .filter((element) => element.checkVisibility())
            .map((element) => [element.getBoundingClientRect(), element]);
          const outside = boxes(".card-table :is(.card, .plate, button, input, .prompt)")
            .filter(([box]) => box.left < -1 || box.top < -1
              || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
            .map(([, element]) => element.outerHTML.slice(0, 100));
          const zones = boxes(".zone:not([data-look=raised])");
          const overlapping = zones.flatMap(([a, one], i) => zones.slice(0, i)
            .filter(([b]) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4
              && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4)
            .map(([, other]) => `${one.dataset.zone} on ${other.dataset.zone}`));
          const { scrollWidth, scrollHeight } = document.documentElement;
          const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
          return [...outside, ...overlapping, ...(scrolls ? ["scrolls"] : [])];
        }"""
    )
    assert not faults, (page.viewport_size, faults)
