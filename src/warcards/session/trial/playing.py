"""A trial's games on the reference engine, which can watch every round."""

from collections import Counter
from collections.abc import Mapping
from math import inf
from time import perf_counter

from ...bots.seating import make_bot
from ...bots.sensible import Sensible
from ...engine.chance import game_seed
from ...engine.events import Note
from ...engine.game import Game, Rules
from ...engine.options import Value
from ...engine.result import Result
from ...engine.run import OnRound, Run
from ...games.catalogue import find_rules
from ...language.languages import ENGLISH
from ...language.special_cards import rules_used, special_rules
from ..steps import Steps, Stopwatch
from .counts import FEWEST_GAMES, SEED, Course, Outcomes, Trial, most_rounds

_ROUNDS_WATCHED = 1000  # of each game, for its special rules: a watched round is far slower


def play_by_name(
    game: str, options: Mapping[str, Value], first: int, seconds: float, games: int
) -> Steps[Trial]:
    """As `play`, with arguments that can be sent to another process."""
    return play(find_rules(game, options), first, seconds, games)


def play(rules: Rules, first: int, seconds: float = 0, games: int = FEWEST_GAMES) -> Steps[Trial]:
    """The trial's games from number `first` on: at least so many, for so many seconds of work.

    With `games=0` it is on time whatever the rules, as it breaks off the game that is under way.
    That game counts in no figure, and the next call plays it again: else long games would be lost.
    """
    trial, clock, bound = Trial(), Stopwatch(), most_rounds(rules)
    while (played := len(trial.courses)) < games or clock.seconds < seconds:
        watcher = _Watcher(inf if games else perf_counter() + seconds - clock.seconds)
        try:
            trial.add(_play_one(rules, game_seed(SEED, first + played), bound, watcher))
        except TimeoutError:
            trial.broken_off_after = watcher.rounds
            break
        yield from clock.pause()
    return trial


def _play_one(rules: Rules, seed: int, bound: int, watcher: "_Watcher") -> Trial:
    run = Run(rules, seed, stop_after=bound, on_round=watcher.after_round)
    dealt = _unique_cards(run.game)
    if special_rules(ENGLISH, rules.options):
        run.game.table.events = []
    result = _play_out(run, seed)
    finished = result.outcome != "stopped"
    outcomes = Outcomes(Counter([result.rounds]), wars=result.wars)
    if finished:
        outcomes.winners[tuple(result.winners)] = 1
        again = _replay(rules, seed, bound, watcher.mind_the_time)
        if again.outcome != "stopped":
            outcomes.replays, outcomes.same_winners = 1, int(again.winners == result.winners)
    course = Course(
        min(result.rounds, _ROUNDS_WATCHED),
        finished,
        watcher.lead_changes,
        watcher.uses,
        watcher.out_by_winning,
        dealt[result.winners[0]] if len(result.winners) == 1 else None,
    )
    return Trial(outcomes, [course])


def _replay(rules: Rules, seed: int, bound: int, on_round: OnRound) -> Result:
    """The same deal with every face-down pile shuffled, and with other luck from there on."""
    run, other_seed = Run(rules, seed, stop_after=bound, on_round=on_round), game_seed(seed, 0)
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
    def __init__(self, deadline: float) -> None:
        self.rounds = 0
        self.lead_changes = 0
        self.uses: Counter[str] = Counter()
        self.out_by_winning = False
        self._leader = 0
        self._deadline = deadline

    def mind_the_time(self, _game: Game) -> None:
        if perf_counter() > self._deadline:
            raise TimeoutError

    def after_round(self, game: Game) -> None:
        self.rounds = game.rounds
        self.mind_the_time(game)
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
