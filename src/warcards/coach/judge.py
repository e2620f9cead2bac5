"""The judge of positions: who is how likely to win, if all play as `sensible` from here on."""

import json
from collections.abc import Collection, Generator, Hashable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Self

from ..engine.game import Game, Rules
from ..games.catalogue import GAMES
from .features import Features
from .fitting import TRUST, Example, Fit, Weights
from .training_games import Played, training_games

SHIPPED = Path(__file__).with_name("judges.json")  # written by scripts/fit-judges
SEED = 0x1EA2  # of the games that judges learn from

# What a judge for other rules learns from: about a second of play, in the usual games.
_GAMES, _ROUNDS = 150, 60_000
_MOST_KEPT = 64
_judges: dict[Hashable, "Judge"] = {}


class Judge:
    """For one set of rules. `out_can_win` is for a game in which the last seat left loses."""

    def __init__(
        self, rules: Rules, weights: Weights, last_round: int | None, out_can_win: bool
    ) -> None:
        self._features = Features(rules, last_round)
        self._weights = weights
        self._last_round = last_round
        self._out_can_win = out_can_win

    def chances(self, game: Game, resigned: Collection[int] = ()) -> list[float]:
        """For each seat of a game that is between two rounds."""
        seats = _contenders(game, self._out_can_win)
        contenders = [seat for seat in seats if seat not in resigned] or seats
        return self._weights.chances(self._features.of(game), contenders)

    def to_dict(self) -> dict[str, Any]:
        return {
            "last_round": self._last_round,
            "out_can_win": self._out_can_win,
            **self._weights._asdict(),
        }

    @classmethod
    def from_dict(cls, rules: Rules, data: dict[str, Any]) -> Self:
        weights = Weights(data["seats"], data["stage"])
        return cls(rules, weights, data["last_round"], data["out_can_win"])


def judge_for(rules: Rules) -> Judge:
    """It comes with the package, or is learnt at the first call and kept."""
    while (judge := _judges.get(_key(rules))) is None:
        for _ in learning(rules):
            pass
    return judge


def learning(rules: Rules) -> Iterator[None]:
    """Get the judge for these rules ready, in short steps, so that `judge_for` need not wait."""
    key = _key(rules)
    if key in _judges:
        return
    shipped = _shipped().get(rules.game.id)
    if shipped and GAMES.get(rules.game.id) is rules.game and not rules.house_rules:
        judge = Judge.from_dict(rules, shipped)
    else:
        judge = yield from learn(rules, _GAMES, _ROUNDS)
    for old in list(_judges)[: 1 - _MOST_KEPT]:
        _judges.pop(old, None)
    _judges[key] = judge


def learn(
    rules: Rules, games: int, rounds: int, trust: float = TRUST
) -> Generator[None, None, Judge]:
    """A judge from so many games, or from fewer if they take more than so many rounds in all.

    The games are always the same, so every machine learns the same judge.
    """
    played: list[Played] = []
    for one in training_games(rules, SEED):
        played.append(one)
        rounds -= one.rounds
        if len(played) == games or rounds <= 0:
            break
        yield
    last_round = rules.new_game().round_limit or _usual_last_round(played)
    out_can_win = any(set(one.winners) - set(one.positions[-1].seats_in) for one in played)
    features, game, examples = Features(rules, last_round), rules.new_game(), []
    for one in played:
        positions = []
        for position in one.positions:
            game.restore(position)
            positions.append((features.of(game), _contenders(game, out_can_win)))
        examples.append(Example(positions, one.shares))
        yield
    fit = Fit(examples)
    yield from fit.steps(trust)
    return Judge(rules, fit.weights(), last_round, out_can_win)


def _usual_last_round(played: Sequence[Played]) -> int | None:
    """If the longest game is no rarity, the rules have a clock, as `casino` has its hands."""
    lengths = [one.rounds for one in played]
    return max(lengths) if lengths.count(max(lengths)) > 1 + len(lengths) / 20 else None


def _contenders(game: Game, out_can_win: bool) -> Sequence[int]:
    return game.seats if out_can_win else game.seats_in or game.seats


def _key(rules: Rules) -> Hashable:
    return rules.game, tuple(sorted(rules.options.items()))


@cache
def _shipped() -> dict[str, Any]:
    return dict(json.loads(SHIPPED.read_bytes()))
