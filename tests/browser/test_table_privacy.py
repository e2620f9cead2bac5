"""People who share a device see only their own private cards, however a game starts or ends."""

from itertools import count

import pytest
from browser.helpers import api
from browser.table_play import button, from_menu, move, play_until, sit_down, state, visit
from playwright.sync_api import expect

from warcards.games.catalogue import GAMES, find_rules

NAMES = ["Ana", "Ben", "Eva"]
# Notes each private card that is drawn face up, and whose curtain was lifted at that moment.
WATCH_CARDS = """(zones) => {
  window.exposed = [];
  window.shown = 0;
  window.looking = null;
  addEventListener("click", ({ target }) => {
    if (target.closest(".button:not([aria-disabled])")?.textContent === "Show my cards")
      looking = document.querySelector(".curtain h2").textContent.split(": ")[1];
  }, true);
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (added.some((node) => node.matches?.(".curtain, .ending"))) looking = null;
    for (const card of document.querySelectorAll(".card[data-face]")) {
      const owner = zones[card.dataset.zone];
      if (owner && owner === looking) shown++;
      else if (owner) exposed.push(`${card.dataset.zone} to ${looking}`);
    }
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def private_zones(game, **options):
    zones = find_rules(game, options).new_game().table.zones.values()
    secret = [zone for zone in zones if zone.private and zone.name != "spoils"]  # half are public
    return {zone.id: NAMES[zone.seat - 1] for zone in secret}


def private_games(*quick):
    return [
        pytest.param(game, marks=() if game in quick else pytest.mark.full)
        for game in GAMES
        if GAMES[game].has_choices and private_zones(game)
    ]


def share(page, game, players=2, **set_up):
    seats = [{"name": name} for name in NAMES[:players]]
    code = api(page, "rooms", {"game": game, "seed": "1", "seats": seats, **set_up})["code"]
    visit(page, code)
    page.evaluate(WATCH_CARDS, private_zones(game, players=players))
    return code


def show_a_hand(page):
    """Play on to the next curtain, and lift it."""
    play_until(page, lambda: state(page) == "pass")
    move(page)
    assert state(page) == "question"


def assert_nothing_exposed(page):
    assert page.evaluate("[...new Set(exposed)]") == []


@pytest.mark.parametrize("game", private_games("duel-of-kings"))
def test_a_new_deal_is_covered_however_the_last_one_ended(page, game):
    share(page, game, options={"round_limit": 40})
    endings = [("Resign", "Ana"), ("Finish now", "Yes"), ("Skip to the end", "Yes")]
    for number, (item, confirmation) in enumerate(endings):
        if game != "kingdom" or not number:  # it asks first after 26 rounds
            show_a_hand(page)
        from_menu(page, item)
        button(page, confirmation).click()
        button(page, "Play again").click()
        expect(page.locator(".ending")).to_have_count(0)
        assert state(page) in ("pass", "turn")
    assert page.evaluate("shown") > 0
    assert_nothing_exposed(page)


@pytest.mark.parametrize("game", private_games("arneson"))
def test_a_game_from_the_lobby_is_covered_to_its_last_round_and_after_a_reload(page, game):
    share(page, game, shared=True, options={"round_limit": 1})
    button(page, "Start").click()
    for turn in count():
        if state(page) == "over":
            break
        cards = page.locator(".target")
        if state(page) == "question" and cards.count():
            cards.nth(turn % cards.count()).click()  # not all the same card, or wars never end
        else:
            move(page)
    button(page, "Play again").click()
    expect(page.locator(".ending")).to_have_count(0)
    assert state(page) in ("pass", "turn")
    move(page)
    assert_nothing_exposed(page)
    page.reload()
    assert state(page) != "question"


def test_a_hand_never_opens_by_itself_in_a_war(page):
    share(page, "psycho")
    for _ in range(6):  # both lead an ace, and then lay hostages
        assert state(page) == "pass"
        move(page), move(page)
    expect(page.locator(".at-war")).to_have_count(1)
    assert_nothing_exposed(page)


def test_who_answered_last_is_covered_again_when_the_next_player_resigns(page):
    share(page, "hundred-years", players=3)
    show_a_hand(page)
    button(page, "Declare war").click()
    move(page)
    show_a_hand(page)
    from_menu(page, "Resign")
    button(page, "Ben").click()
    expect(page.locator(".curtain")).to_contain_text("Eva")
    assert_nothing_exposed(page)


@pytest.mark.parametrize("game", ["steal", pytest.param("napoleon", marks=pytest.mark.full)])
def test_a_double_tap_neither_opens_the_next_hand_nor_plays_from_it(page, game):
    sit_down(page, game, seats=[{"name": "Ana"}, {"name": "Ben"}])
    # In the page, so that a busy machine cannot stretch the time between the taps.
    twice = """async () => {
      const tap = () => document.querySelector(".actions .primary")?.click();
      tap();
      await document.body.animate([], 200).finished;
      tap();
      await document.body.animate([], 1000).finished;
    }"""
    assert state(page) == "pass"
    page.evaluate(twice)
    assert state(page) == "question"
    expect(page.locator(".prompt")).to_contain_text("Ana")
    page.evaluate(twice)
    assert state(page) == "pass"
    expect(page.locator(".curtain")).to_contain_text("Ben")
    expect(page.locator("#announcer")).not_to_contain_text("Your card")
