"""A trial's games on the reference engine, which can watch every round."""

from collections import Counter
from collections.abc import Mapping

from ...bots.seating import make_bot
from ...bots.sensible import Sensible
from ...engine.chance import game_seed
from ...engine.events import Note
from ...engine.game import Game, Rules
from ...engine.options import Value
from ...engine.result import Result
from ...engine.run import Run
from ...games.catalogue import find_rules
from ...language.languages import ENGLISH
from ...language.special_cards import rules_used, special_rules
from ..steps import Steps, Stopwatch
from .counts import SEED, Course, Trial, most_rounds

_FEWEST_GAMES, _TELLING_GAMES = 3, 12
_ROUNDS_WATCHED = 1000  # of each game, for its special rules: a watched round is far slower


def play_by_name(
    game: str, options: Mapping[str, Value], first: int, seconds: float
) -> Steps[Trial]:
    """As `play`, with arguments that can be sent to another process."""
    return play(find_rules(game, options), first, seconds)


def play(rules: Rules, first: int, seconds: float = 0, games: int = _FEWEST_GAMES) -> Steps[Trial]:
    """The trial's games from number `first` on: at least so many, for so many seconds of work.

    It takes up to twice as long to reach enough games to tell anything from.
    """
    trial, clock, bound = Trial(), Stopwatch(), most_rounds(rules)
    while (played := len(trial.courses)) < games or clock.seconds < seconds * (
        2 if first + played < _TELLING_GAMES else 1
    ):
        _play_one(rules, game_seed(SEED, first + played), bound, trial)
        yield from clock.pause()
    return trial


def _play_one(rules: Rules, seed: int, bound: int, trial: Trial) -> None:
    watcher, outcomes = _Watcher(), trial.outcomes
    run = Run(rules, seed, stop_after=bound, on_round=watcher.after_round)
    dealt = _unique_cards(run.game)
    if special_rules(ENGLISH, rules.options):
        run.game.table.events = []
    result = _play_out(run, seed)
    finished = result.outcome != "stopped"
    outcomes.lengths[result.rounds] += 1
    outcomes.wars += result.wars
    if finished:
        outcomes.winners[tuple(result.winners)] += 1
        again = _replay(rules, seed, bound)
        if again.outcome != "stopped":
            outcomes.replays += 1
            outcomes.same_winners += again.winners == result.winners
    trial.courses.append(
        Course(
            min(result.rounds, _ROUNDS_WATCHED),
            finished,
            watcher.lead_changes,
            watcher.uses,
            watcher.out_by_winning,
            dealt[result.winners[0]] if len(result.winners) == 1 else None,
        )
    )


def _replay(rules: Rules, seed: int, bound: int) -> Result:
    """The same deal with every face-down pile shuffled, and with other luck from there on."""
    run, other_seed = Run(rules, seed, stop_after=bound), game_seed(seed, 0)
    table = run.game.table
    table.chance.state = other_seed
    for zone in table.zones.values():
        if not any(zone.eyes):
            table.shuffle(zone)
    return _play_out(run, other_seed)


def _play_out(run: Run, seed: int) -> Result:
    seats = run.rules.chairs if run.game.has_choices else ()
    return run.play_out({seat: make_bot(Sensible, seed, seat).answer for seat in seats})


def _unique_cards(game: Game) -> dict[int, frozenset[str]]:
    zones = game.table.zones.values()
    copies = Counter(card for zone in zones for card in zone.cards)
    return {
        seat: frozenset(
            card for zone in zones if zone.seat == seat for card in zone.cards if copies[card] == 1
        )
        for seat in game.seats
    }


class _Watcher:
    def __init__(self) -> None:
        self.lead_changes = 0
        self.uses: Counter[str] = Counter()
        self.out_by_winning = False
        self._leader = 0

    def after_round(self, game: Game) -> None:
        leaders = game.leaders(game.seats)
        if len(leaders) == 1 and leaders[0] != self._leader:
            self.lead_changes += bool(self._leader)
            self._leader = leaders[0]
        if events := game.table.events:
            self._hear([event for event in events if type(event) is Note])
            game.table.events = [] if game.rounds < _ROUNDS_WATCHED else None

    def _hear(self, notes: list[Note]) -> None:
        used: set[str] = set()
        taker = None
        for kind, facts in notes:
            if kind == "special":
                used.update(rules_used(facts))
            elif kind == "take":
                taker = facts["seat"]
            elif kind == "out" and taker in facts["seats"]:
                self.out_by_winning = True
        if used:
            self.uses.update(used)
