"""Checks that a game is whole: its cards, events, copies and records all tell the same."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from ..engine.errors import WarError
from ..engine.events import SPECTATOR, Fill, Seen
from ..engine.record import Chair, Record
from ..engine.recorded_run import RecordedRun
from ..engine.run import Run
from ..games.catalogue import read_record
from .trials import (
    MOST_MOVES,
    Trial,
    all_cards,
    make,
    play_randomly,
    random_move,
    require,
    whole_state,
)

_USE_VERBS = "Change the table only through its verbs, such as move, show and shuffle."
_KEEP_STATE = "Keep all state in zones and counters, and take all chance from table.shuffle."
_ILLEGAL: tuple[object, ...] = (-(10**30), 10**30, True, 0.5, "0", None, [0, 0], [-1], [[0]], {})


def cards_are_kept(trials: list[Trial]) -> None:
    for trial in trials:
        for match, _ in trial.moments(of_each_kind=3):
            fills = [event for event in match.game.table.events or () if isinstance(event, Fill)]
            deck = Counter(card for event in fills for card in event.deck)
            require(deck, "No card was dealt.")
            wrong = (deck - all_cards(match)) + (all_cards(match) - deck)
            require(not wrong, f"These cards were lost or doubled: {[*wrong]}. {_USE_VERBS}")


def events_give_the_view(trials: list[Trial]) -> None:
    for trial in trials:
        match = trial.start()
        for _ in play_randomly(match, trial.rng, 150):
            if trial.rng.random() < 0.03:
                _follow_events(match, trial.rng.choice(match.game.seats))
        _follow_events(match, SPECTATOR)


def _follow_events(match: RecordedRun, seat: int) -> None:
    try:
        events = json.loads(json.dumps(match.events(seat)))
    except TypeError as error:
        raise AssertionError(f"The facts of a note must be plain data: {error}.") from None
    followed, view = _table_from(events), match.view(seat).to_dict()
    for zone in view["zones"]:
        fault = f"The events leave other cards in {zone['id']} than it has. {_USE_VERBS}"
        require(followed[zone["id"]] == zone["cards"], fault)
    counts = {event["counter"]: event["value"] for event in events if event["type"] == "count"}
    for name, at_first in match.rules.new_game().table.counters.items():
        told, value = counts.get(name, at_first.value), match.game.table.counters[name].value
        require(told == value, f"The counter {name} changed without table.set or table.add.")


def _table_from(events: list[Seen]) -> dict[str, list[str | None]]:
    """The table that a front end gets by following events alone."""
    zones: dict[str, list[str | None]] = defaultdict(list)
    for event in events:
        cards = zones[event.get("zone") or event.get("from", "")]
        match event["type"]:
            case "fill":
                cards += [None] * len(event["deck"])
            case "move":
                places = event["places"] or range(len(event["cards"]))
                cards[:] = [card for place, card in enumerate(cards) if place not in places]
                zones[event["to"]] += event["cards"]
            case "face":
                cards[:] = event["cards"]
            case "shuffle":
                cards[:] = [None] * len(cards)
            case "arrange" if event["order"]:
                cards[:] = [cards[place] for place in event["order"]]
    return zones


def copies_play_alike(trials: list[Trial]) -> None:
    for trial in trials:
        match, rng = trial.start(), trial.rng
        copies = [match.copy()]
        for _ in range(120):
            if match.result:
                break
            if rng.random() < 0.04:
                copies.append(rng.choice([match, copies[-1]]).copy())
            move = random_move(match, rng)
            for one in (match, *copies):
                make(one, move)
        for copy in (*copies, match.copy()):
            same = whole_state(copy) == whole_state(match) and copy.events(1) == match.events(1)
            require(same, f"A copy of the match played another game. {_KEEP_STATE}")


def records_replay(trials: list[Trial]) -> None:
    for trial in trials:
        match = trial.start()
        list(play_randomly(match, trial.rng, trial.rng.randrange(200)))
        _replay(match)
        if not match.result:
            endings: list[Callable[[], None]] = [match.finish, partial(match.resign, 1)]
            trial.rng.choice(endings)()
            _replay(match)


def _replay(match: RecordedRun) -> None:
    saved = json.dumps(Record.of(match, [Chair()] * len(match.rules.chairs)).to_dict())
    replayed = read_record(json.loads(saved)).replay()
    same = whole_state(replayed) == whole_state(match)
    require(same, f"Its record replays another game. {_KEEP_STATE}")


def illegal_answers_are_refused(trials: list[Trial]) -> None:
    def state() -> Any:
        return whole_state(match), match.event_count, match.answers[:]

    for trial in trials:
        match = trial.start()
        for _ in play_randomly(match, trial.rng, 15):
            before = state()
            for seat in (SPECTATOR, *match.game.seats):
                for answer in _ILLEGAL if seat in match.waiting else (0,):
                    refused = _refuses(partial(match.answer, seat, answer))
                    require(refused, f"Seat {seat} could answer {answer!r}.")
            require(match.turning or _refuses(match.turn), "Cards were turned out of turn.")
            require(state() == before, "A refused move changed the game.")


def _refuses(move: Callable[[], None]) -> bool:
    try:
        move()
    except WarError:
        return True
    return False


def runs_agree_with_matches(trials: list[Trial]) -> None:
    """The lab plays without events, and must get the same game."""
    for trial in trials:
        match, run = trial.start(), Run(trial.rules, trial.seed)
        for _ in range(MOST_MOVES // 10):
            if match.result or run.result:
                break
            move = random_move(match, trial.rng)
            make(match, move)
            make(run, move)
        same = match.game.position() == run.game.position()
        require(same, "It plays another game when nobody watches. Do not read table.events.")
