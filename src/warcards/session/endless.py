"""How often some rules never end, and the house rule that cures it."""

import inspect
import json
from contextlib import suppress
from functools import cache
from math import floor, log10
from pathlib import Path

from ..engine.chance import game_seed
from ..engine.game import Game, Rules
from ..engine.run import Run
from ..language import Language
from .steps import Steps, run_all

ANY_ORDER = {"pickup": "random"}
TOO_OFTEN = 1 / 1000
SHARES_FILE = "endless.json"  # beside a game's rules: by its id, then by the number of players

_ROUNDS_TRIED = 60_000  # about a second
_FEWEST_GAMES = 5
_LONGEST_TRIAL = 20_000
_tried: dict[tuple[object, ...], float] = {}


def known_share(rules: Rules) -> float | None:
    """The share of deals that never end, if that takes no trial: see `scripts/measure-endless`."""
    game = rules.new_game()
    if game.round_limit or not game.can_repeat():
        return 0.0
    is_measured = rules.house_rules.keys() <= {"players"}
    return measured_shares(rules.game).get(str(rules.players)) if is_measured else None


def endless_share(rules: Rules) -> Steps[float]:
    """The share of deals that never end. House rules get a short trial.

    Where that is too short to meet even a few such deals, the game's own share stands.
    """
    if (known := known_share(rules)) is not None:
        return known
    measured = measured_shares(rules.game).get(str(rules.players))
    key = rules.game, *rules.options.items()
    if key not in _tried:
        endless, games = yield from trial(rules, _ROUNDS_TRIED)
        is_telling = endless or measured is None or measured * games >= 3
        if len(_tried) >= 1000:
            _tried.clear()
        _tried[key] = endless / games if is_telling else measured or 0.0
    return _tried[key]


def trial(rules: Rules, rounds: int, first_game: int = 0) -> Steps[tuple[int, int]]:
    """How many games were endless, and how many were played, in about so many rounds.

    A cycle can be too long to prove in a moment. But a game of n cards lasts some n²/6 rounds, so
    one that still goes on after 1.5 n² is taken for endless. With more than two decks, that is
    too long to wait, and none is.
    """
    cards = sum(len(zone) for zone in rules.deal(0).table.zones.values())
    bound = max(500, 3 * cards**2 // 2)
    endless = games = 0
    while rounds > 0 or games < _FEWEST_GAMES:
        run = Run(rules, game_seed(1, first_game + games), stop_after=min(bound, _LONGEST_TRIAL))
        while run.result is None:
            run.turn()
            if run.step % 200 == 0:
                yield
        endless += run.result.rounds >= bound
        games += 1
        rounds -= run.result.rounds + 10  # a deal costs as much as some rounds
        yield
    return endless, games


@cache
def measured_shares(game: type[Game]) -> dict[str, float]:
    with suppress(OSError, TypeError):  # a class from a notebook has no file
        noted = json.loads(Path(inspect.getfile(game)).with_name(SHARES_FILE).read_bytes())
        return dict(noted.get(game.id, {}))
    return {}


def wants_any_order(rules: Rules, share: float) -> bool:
    """Whether people who set up these rules should find `ANY_ORDER` chosen for them."""
    return share > TOO_OFTEN and ANY_ORDER.keys() <= rules.options.keys()


def in_words(lang: Language, share: float) -> str:
    if share == 0:
        return lang.t("With these rules, an endless game is very rare or impossible.")
    return lang.t(
        "With these rules, about {share} of games never end.", share=_percent(lang, share)
    )


def reason_for_any_order(lang: Language, share: float) -> str:
    return lang.t(
        "In a fixed order, about {share} of games never end.", share=_percent(lang, share)
    )


def _percent(lang: Language, share: float) -> str:
    """Whole percents, or else one digit that is not 0."""
    return lang.number(100 * share, max(0, -floor(log10(100 * share)))) + "%"


def so_that_it_ends(lang: Language, rules: Rules, keep_pickup: bool) -> tuple[Rules, str]:
    """The rules to start a game in the terminal with, and a notice of what was changed and why."""
    share = run_all(endless_share(rules))
    if keep_pickup or not wants_any_order(rules, share):
        return rules, ""
    notice = [
        lang.t("House rule: pick up won cards in any order") + ".",
        reason_for_any_order(lang, share),
        lang.t("To switch it off: {command}", command=f"--set pickup={rules.options['pickup']}"),
    ]
    return Rules.of(rules.game, {**rules.options, **ANY_ORDER}), " ".join(notice)
