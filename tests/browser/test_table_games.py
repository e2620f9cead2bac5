"""Every game, through the page."""

import pytest
from browser.helpers import DESKTOP, PHONE
from browser.table_play import (
    SIDEWAYS,
    assert_all_in_view,
    count,
    headline,
    move,
    play_to_the_end,
    play_until,
    replayed,
    sit_down,
    state,
)
from playwright.sync_api import expect
from server.visitors import Visitor

from warcards.bots.seating import find_bot, play_between
from warcards.engine.game import options_of
from warcards.engine.record import Chair, Record
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import GAMES, find_rules
from warcards.language import language
from warcards.language.narrator import Narrator

QUICK = {"casino", "hundred-years", "steal"}
# Plays a record's events into the page's own model, and lists where it differs from the views.
FOLLOW_EVENTS = """async (record) => {
  const { Model } = await import("./table/model.js");
  const { post } = await import("./shell/api.js");
  const { frames } = await post("replay?start=0&count=60&seat=1", record);
  const model = new Model();
  const wrong = frames.flatMap(({ events, view }, step) => {
    model.expect(view);
    for (const event of events) model.apply(event);
    const shown = (id) => `${model.zone(id).pieces.map(({ face }) => face)}`;
    return view.zones.filter(({ id, cards }) => shown(id) !== `${cards}`)
      .map(({ id }) => [step, id]);
  });
  return { steps: frames.length, wrong };
}"""


def most_players(game):
    return max((max(o.numbers) for o in options_of(GAMES[game]) if o.name == "players"), default=0)


def assert_fits_every_screen(page):
    for viewport in (SIDEWAYS, DESKTOP, PHONE):
        page.set_viewport_size(viewport)
        assert_all_in_view(page)


@pytest.mark.parametrize(
    "game", [pytest.param(game, marks=() if game in QUICK else pytest.mark.full) for game in GAMES]
)
def test_a_game_is_played_to_its_end_screen(page, server, game):
    code = sit_down(page, game, round_limit=2 if game == "little-wars" else 4)
    made = {move(page)}
    state(page)
    assert_fits_every_screen(page)
    made |= play_to_the_end(page)

    match = replayed(page, code)
    names = Visitor(server, page.token).enter(code).room["table"]["names"]
    verdict = Narrator(language("en"), match.rules, names).result(match.result.to_dict())
    assert made - {"over"}
    assert headline(page) == verdict.headline
    assert_all_in_view(page)


def test_the_events_alone_keep_the_table_right_in_every_game(page):
    page.goto("/#/")
    for game in GAMES:
        rules = find_rules(game, {"round_limit": 25})
        match = play_between(RecordedRun(rules, 5), dict.fromkeys(rules.chairs, find_bot("random")))
        record = Record.of(match, [Chair("", "random") for _ in rules.chairs]).to_dict()
        followed = page.evaluate(FOLLOW_EVENTS, record)
        assert followed["steps"] > 1, game
        assert followed["wrong"] == [], game


@pytest.mark.parametrize(
    "game",
    [
        "space",
        *(
            pytest.param(game, marks=pytest.mark.full)
            for game in ("addition", "hundred-years", "one-battle", "poker", "psycho", "steal")
        ),
    ],
)
def test_a_full_table_fits(page, game):
    sit_down(page, game, players=most_players(game))
    for _ in range(2):
        move(page)
    state(page)
    expect(page.locator(".plate")).to_have_count(most_players(game))
    assert_fits_every_screen(page)


def test_a_double_war_with_eleven_hostages_fits(page):
    sit_down(page, "classic", seed=11, ranks=3, decks=8, hostages=11)
    play_until(page, lambda: count(page, "laid:1") == 13, moves=3)
    assert_fits_every_screen(page)
