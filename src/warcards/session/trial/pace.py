"""How long rounds take at the table, and how many make a short game."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.game import Game, Rules
from ...engine.options import Value
from ...engine.run import Run

SHORT_GAME_SECONDS = 300
# Estimates of an unhurried player's pace, the moving of the cards included.
_SECONDS_A_TURN = 3.5  # for each card of an attack
_SECONDS_A_QUESTION = 5.0
_SECONDS_A_CARD_ARRANGED = 1.0
_PACE_ROUNDS = 30
_FEWEST_TURNS = 10  # for each seat in a short game, where a round is one seat's turn


class Pace(NamedTuple):
    seconds_a_round: float
    one_seat_a_round: bool  # the seats take the rounds in turn


def pace_of(rules: Rules) -> Pace:
    options = {**rules.options, "round_limit": None}
    return _pace(rules.game, tuple(options.items()))


def short_limit(rules: Rules) -> int:
    """The rounds that fit in about five minutes, but enough for all seats to play as often."""
    pace = pace_of(rules)
    rounds = SHORT_GAME_SECONDS / pace.seconds_a_round
    if pace.one_seat_a_round:
        return rules.players * max(_FEWEST_TURNS, round(rounds / rules.players))
    return max(1, round(rounds)) if rounds < 20 else 5 * round(rounds / 5)


def minutes(rules: Rules, rounds: int) -> int:
    return max(1, round(rounds * pace_of(rules).seconds_a_round / 60))


@lru_cache(maxsize=512)
def _pace(game: type[Game], options: tuple[tuple[str, Value], ...]) -> Pace:
    """From what the first rounds of one game ask of people."""
    match = Run(Rules(game, dict(options)), seed=1, stop_after=_PACE_ROUNDS)
    seconds = 0.0
    openers: dict[int, list[int]] = {}
    while match.result is None:
        openers.setdefault(match.game.rounds, [*match.turning, *match.waiting])
        if match.turning:
            seconds += _SECONDS_A_TURN * min(getattr(match.game, "attack_size", 1), 2)
            match.turn()
            continue
        questions = {seat: question for seat in match.waiting if (question := match.question(seat))}
        asked = next(iter(questions.values())).to_dict()
        arranged = len(asked["cards"]) if asked["kind"] == "order" else 0
        seconds += _SECONDS_A_QUESTION + arranged * _SECONDS_A_CARD_ARRANGED
        for seat, question in questions.items():
            match.answer(seat, question.last())
    players = match.game.players
    in_turn = len(openers) > 1 and all(seats == [n % players + 1] for n, seats in openers.items())
    return Pace(max(seconds / max(match.result.rounds, 1), _SECONDS_A_TURN), in_turn)
