"""The generic test that every built-in game passes, for any game. It needs no test framework.

>>> from warcards.kit import Flip
>>> class Quick(Flip):
...     hostages = 5
>>> check_game(Quick, players=2)
"""

from collections.abc import Callable, Collection, Iterator
from random import Random
from typing import Any

from ..engine.chance import seed_text
from ..engine.errors import WarError, quoted
from ..engine.game import Rules, options_of
from ..games.catalogue import GameSpec, find_game
from . import description, secrets, soundness
from .description import measure_length
from .trials import Trial

__all__ = ["CHECKS", "check_game", "measure_length"]

Check = Callable[[list[Trial]], None]

_AT_EVERY_TABLE: tuple[Check, ...] = (
    soundness.cards_are_kept,
    soundness.events_give_the_view,
    soundness.copies_play_alike,
    soundness.records_replay,
    soundness.illegal_answers_are_refused,
    soundness.runs_agree_with_matches,
    secrets.piles_stay_face_down,
    secrets.the_deal_is_secret,
    secrets.hidden_cards_change_nothing,
    secrets.samples_fit_what_was_seen,
    secrets.samples_hold_no_secret,
    description.choices_look_different,
)
_ONCE: tuple[Check, ...] = (
    description.bots_can_play,
    description.everything_has_words,
    description.typical_length_is_true,
)
CHECKS = tuple(check.__name__ for check in (*_AT_EVERY_TABLE, *_ONCE))


def check_game(game: GameSpec, *, leave_out: Collection[str] = (), **options: Any) -> None:
    """Play the game at random at each of its player counts, and make all the `CHECKS`.

    Other keywords are the game's options. The first fault raises an `AssertionError` that names
    the check and the table. `leave_out` names checks that do not apply, such as those of secrets
    for a game that has none.

    >>> from warcards.kit import War
    >>> class Telltale(War):
    ...     def reward(self, victory):
    ...         super().reward(victory)
    ...         self.table.say("next", cards=self.pile[1].cards[:1])
    >>> check_game(Telltale)  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    AssertionError: telltale fails hidden_cards_change_nothing...
    """
    if unknown := set(leave_out) - set(CHECKS):
        raise WarError(
            "There is no check {name}. The checks are: {checks}.",
            name=quoted(min(unknown)),
            checks=", ".join(CHECKS),
        )
    for rules in _tables(game, options):
        _make(_AT_EVERY_TABLE, rules, leave_out)
    _make(_ONCE, Rules.of(find_game(game), options), leave_out)


def _tables(game: GameSpec, options: dict[str, Any]) -> Iterator[Rules]:
    """Each player count. Every other table has another pick-up, which changes what is seen."""
    found = find_game(game)
    free = {option.name: option for option in options_of(found) if option.name not in options}
    counts = [{"players": n} for n in free["players"].numbers] if "players" in free else [{}]
    if "pickup" in free and len(counts) == 1:
        counts *= 2
    rng = Random(found.id)
    for number, count in enumerate(counts):
        pickup = {"pickup": rng.choice(free["pickup"].words)} if "pickup" in free else {}
        yield Rules.of(found, {**options, **count, **(pickup if number % 2 else {})})


def _make(checks: tuple[Check, ...], rules: Rules, leave_out: Collection[str]) -> None:
    table = " ".join(f"{name}={value}" for name, value in rules.house_rules.items())
    seeds = Random(f"{rules.game.id} {table}")
    count = 3 if rules.game.has_choices else 1
    trials = [Trial(rules, seeds.getrandbits(64)) for _ in range(count)]
    for check in checks:
        if check.__name__ in leave_out:
            continue
        try:
            check(trials)
        except (AssertionError, WarError) as fault:
            played = ", ".join(seed_text(trial.seed) for trial in trials)
            raise AssertionError(
                f"{rules.game.id} fails {check.__name__} "
                f"(options: {table or 'its own'}; seeds: {played}). {fault}"
            ) from fault
