"""Checks that a seat learns nothing but what the rules show it.

Most compare a game with a twin in which the cards that the seat cannot know lie otherwise.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import takewhile
from random import Random
from typing import Any

from ..engine.cards import Card
from ..engine.chance import Chance
from ..engine.errors import WarError
from ..engine.events import EVERYBODY, SPECTATOR, Event, Seen
from ..engine.game import Game
from ..engine.questions import OneOf
from ..engine.recorded_run import RecordedRun
from ..engine.run import Run
from .trials import Move, Trial, all_cards, make, play_randomly, require, whole_state

Shown = Callable[[Card], bool]

_NOTHING_COMPARED = "Nothing could be compared. If no card is ever secret, leave this check out."
_IS_PUBLIC = "Notes, counters and who is asked are public, and a question is its seat's to read."


def piles_stay_face_down(trials: list[Trial]) -> None:
    moves = 0
    for trial in trials:
        match = trial.start()
        list(play_randomly(match, trial.rng, 150))
        zones = match.game.table.zones
        for move in (event for event in match.events(SPECTATOR) if event["type"] == "move"):
            moves += 1
            source, target = zones[move["from"]], zones[move["to"]]
            if target.sight != EVERYBODY and (target.layout == "stack" or target.name == "hand"):
                require(not any(move["cards"]), f"Cards go face up into {target.id}: {move}")
            if source.private and move["places"]:
                from_the_top = move["places"] == list(range(len(move["cards"])))
                require(from_the_top, f"All see the places in {source.id}: {move}")
    require(moves, _NOTHING_COMPARED)


def the_deal_is_secret(trials: list[Trial]) -> None:
    compared = 0
    for trial in trials:
        for seat in (SPECTATOR, *trial.rules.chairs):
            game, ours = _dealt(trial, Chance(trial.seed), seat)
            twin, theirs = _dealt(trial, _OtherChance(trial.seed, _shown_by(ours)), seat)
            compared += game.position() != twin.position()
            _require_alike(ours, theirs, seat)
    require(compared, _NOTHING_COMPARED)


def _dealt(trial: Trial, chance: Chance, seat: int) -> tuple[Game, list[Seen]]:
    events: list[Event] = []
    game = trial.rules.new_game(trial.seed, events)
    game.table.chance = chance
    game.start_from(None)
    return game, [event.seen_by(seat) for event in events]


class _OtherChance(Chance):
    """It shuffles as the true one does, and then reverses the cards that will not be shown."""

    def __init__(self, seed: int, shown: Shown) -> None:
        super().__init__(seed)
        self._shown = shown

    def shuffle(self, items: list[Any]) -> None:
        super().shuffle(items)
        unseen = [card for card in items if not self._shown(card)]
        items[:] = [card if self._shown(card) else unseen.pop() for card in items]


def hidden_cards_change_nothing(trials: list[Trial]) -> None:
    compared = 0
    for trial in trials:
        seats = [SPECTATOR, trial.rng.choice(trial.rules.chairs)]
        for match, move in trial.moments(of_each_kind=5):
            for _ in range(4 if match.step < 4 else 1):  # at first, most is hidden
                compared += _move_tells_nothing(match, move, trial.rng.choice(seats), trial.rng)
    require(compared, _NOTHING_COMPARED)


def _move_tells_nothing(match: RecordedRun, move: Move, seat: int, rng: Random) -> bool:
    """Says whether there was anything to compare."""
    memory, since = match.memory(seat), match.event_count
    possible = {
        (zone, place): frozenset(cards)
        for zone in match.game.table.zones
        for place, cards in enumerate(memory.possible(zone))
    }
    true, twin = match.copy(), match.copy()
    make(true, move)
    events = true.events(seat, since)
    shuffles = any(event["type"] == "shuffle" for event in events)
    twin.game.table.chance = _OtherChance(twin.game.table.chance.state, lambda card: False)
    stirred = _stir(twin.game, seat, _shown_by(events), rng, lambda *place: possible[place])
    if not (stirred or shuffles) or twin.game.impossibility():
        return False
    _require_alike([match.view(seat).to_dict()], [twin.view(seat).to_dict()], seat)
    if _meaning(match, move) == _meaning(twin, move):
        make(twin, move)
        ours, theirs = (_before_the_end(one, seat, since) for one in (true, twin))
        if shuffles:
            ours, theirs = _before_a_new_card_shows(ours, theirs)
        # The end shows the hidden scores, and it may be they that bring it about.
        _require_alike(ours, theirs, seat, to_the_shorter=bool(true.result or twin.result))
    return True


def _before_a_new_card_shows(ours: list[Seen], theirs: list[Seen]) -> tuple[list[Seen], list[Seen]]:
    """After another shuffle, other cards turn up, and the games may part."""
    for number, (one, other) in enumerate(zip(ours, theirs, strict=False)):
        if one != other and one.get("type") == other.get("type") in ("move", "face", "tell"):
            return ours[:number], theirs[:number]
    return ours, theirs


def _before_the_end(match: RecordedRun, seat: int, since: int) -> list[Seen]:
    events = [*takewhile(lambda event: event.get("kind") != "end", match.events(seat, since))]
    return events if match.result else [*events, match.view(seat).to_dict()]


def _meaning(match: RecordedRun, move: Move) -> object:
    """Another seat sees other cards in the twin, so its answer may mean something else there."""
    question = match.question(move[0]) if move else None
    if move is None or question is None:
        return None
    try:
        answer = question.check(move[1])
    except WarError:
        return None
    if isinstance(question, OneOf):
        return question.meaning(question.check(answer))._replace(card=None)
    return answer


def _shown_by(events: Iterable[Seen]) -> Shown:
    """Whether these events show a card, or tell of its rank."""
    cards, ranks = set(), set()
    for event in events:
        if event["type"] in ("move", "face"):
            cards.update(event["cards"])
        elif event["type"] == "tell":
            ranks.add(event["rank"])
    return lambda card: card in cards or card.rank in ranks


def _stir(
    game: Game, seat: int, shown: Shown, rng: Random, kind: Callable[[str, int], Hashable]
) -> bool:
    """Shuffle the hidden cards among places of the same kind. Says whether any moved."""
    alike = defaultdict(list)
    for zone in game.table.zones.values():
        for place, (card, eyes) in enumerate(zip(zone.cards, zone.eyes, strict=True)):
            if not eyes >> seat & 1 and not shown(card):
                alike[kind(zone.id, place)].append((zone.cards, place))
    before = game.position()
    for places in alike.values():
        stirred = rng.sample([cards[place] for cards, place in places], len(places))
        for (cards, place), card in zip(places, stirred, strict=True):
            cards[place] = card
    return game.position() != before


def _require_alike(
    ours: list[Seen], theirs: list[Seen], seat: int, to_the_shorter: bool = False
) -> None:
    who = f"Seat {seat}" if seat else "A spectator"
    for one, other in zip(ours, theirs, strict=False):
        if one != other and not (to_the_shorter and "zones" in one | other):
            differs = {key: value for key, value in one.items() if other.get(key) != value}
            what = one.get("kind") or one.get("type") or "view"
            require(False, f"{who} learns of hidden cards from '{what}': {differs}. {_IS_PUBLIC}")
    require(to_the_shorter or len(ours) == len(theirs), f"{who} can count events. {_IS_PUBLIC}")


def samples_fit_what_was_seen(trials: list[Trial]) -> None:
    compared = 0
    for trial in trials:
        seat = trial.rng.choice(trial.rules.chairs)
        for match, _ in trial.moments(of_each_kind=1):
            compared += 1
            view, sample = match.view(seat), match.sample(seat, trial.rng, rounds=2)
            ours, theirs = view.to_dict(), sample.view(seat).to_dict()
            _require_alike([ours | {"waiting": None}], [theirs | {"waiting": None}], seat)
            for name, zone in match.game.table.zones.items():
                drawn = sample.game.table.zones[name].cards
                for may, *cards in zip(view.possible(name), zone.cards, drawn, strict=True):
                    require(may.issuperset(cards), f"The events mislead seat {seat} about {name}.")
            _play_out(sample, trial.rng)
            require(all_cards(sample) == all_cards(match), "A sample lost or doubled cards.")
    require(compared, _NOTHING_COMPARED)


def samples_hold_no_secret(trials: list[Trial]) -> None:
    compared = 0
    for trial in trials:
        seat = trial.rng.choice(trial.rules.chairs)
        for match, _ in trial.moments(of_each_kind=1):
            if twin := _with_another_past(match, seat, trial.rng):
                compared += 1
                samples = [one.sample(seat, Random(1), rounds=3) for one in (match, twin)]
                ours, theirs = ((whole_state(one), _play_out(one, Random(2))) for one in samples)
                require(
                    ours == theirs,
                    "A bot's sample depends on hidden cards. While a round waits, hold none in a "
                    "local variable, and make each question in the function that you pass to ask.",
                )
    require(compared, _NOTHING_COMPARED)


def _play_out(sample: Run, rng: Random) -> object:
    players = dict.fromkeys(sample.game.seats, lambda question, _: question.random(rng))
    return sample.play_out(players), sample.game.position()


def _with_another_past(match: RecordedRun, seat: int, rng: Random) -> RecordedRun | None:
    """A twin whose round began with other hidden cards, if the seat could not tell."""
    seen = _round_as_seen(match, seat)
    twin, start = match.copy(), match.rules.new_game()
    start.restore(match.bookmark.round_start)
    if not _stir(start, seat, _shown_by(seen or ()), rng, lambda zone, place: None):
        return None
    if start.table.chance.state == match.game.table.chance.state:
        start.table.chance.state = rng.getrandbits(64)
    twin.bookmark = match.bookmark._replace(round_start=start.position())
    twin.seed = rng.getrandbits(64)
    if _round_as_seen(twin, seat) != seen:
        return None
    twin = twin.copy()
    others = [other for other in twin.waiting if other != seat]
    if len(twin.waiting) > 1 and (question := twin.question(others[0])):
        twin.answer(others[0], question.random(rng))
    return twin


def _round_as_seen(match: RecordedRun, seat: int) -> list[Seen] | None:
    events: list[Event] = []
    game = match.rules.new_game(events=events)
    game.restore(match.bookmark.round_start)
    playing = game.play_round()
    try:
        for answers in match.bookmark.sent:
            playing.send(answers)
    except Exception:  # with these cards, the round takes another course
        return None
    return [event.seen_by(seat) for event in events]
