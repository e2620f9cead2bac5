"""Late in a game there can be many cards to choose from. A finger can still pick any of them."""

from browser.helpers import PHONE, assert_fits_fingers
from browser.table_play import (
    SIDEWAYS,
    answer,
    assert_all_in_view,
    play_ahead,
    play_until,
    state,
    visit,
)

# Those whose middle a tap would not reach.
COVERED = """() => [...document.querySelectorAll(".target, .tray-card")].filter((target) => {
  const { x, y, width, height } = target.getBoundingClientRect();
  return !target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((target) => target.ariaLabel)"""


def cards_offered(question):
    if question["kind"] == "order":
        return question["cards"]
    return [choice for choice in question.get("choices", []) if choice["place"] is not None]


def at_least(count):
    return lambda question: len(cards_offered(question)) >= count


def from_two_zones(question):
    return len({choice["zone"] for choice in cards_offered(question)}) > 1


CROWDED = [
    ("one-battle", 4, 1, at_least(55)),
    ("psycho", 4, 5, at_least(50)),
    ("kingdom", 2, 5, at_least(48)),
    ("prisoners", 2, 2, at_least(22)),
    ("steal", 4, 6, at_least(27)),
    ("hundred-years", 5, 1, from_two_zones),
]


def test_every_card_is_a_fingers_size_and_in_reach(page):
    for game, players, seed, wanted in CROWDED:
        visit(page, play_ahead(page, game, players, seed, wanted))
        play_until(page, lambda: state(page) == "question")
        for viewport in (SIDEWAYS, PHONE):
            page.set_viewport_size(viewport)
            assert_all_in_view(page)
            assert_fits_fingers(page)
            assert page.evaluate(COVERED) == [], game
        answer(page)
        state(page)
