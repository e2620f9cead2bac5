"""How often some rules never end, and what is done about it before people start."""

import inspect
import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..engine.game import Game, Rules
from ..engine.options import Value
from ..games.catalogue import GAMES
from ..lab.statistics.intervals import Estimate
from ..language import ENGLISH, Language
from ..language.special_cards import special_rules
from .steps import run_all
from .trial import figures
from .trial.counts import most_rounds
from .trial.measures import unfinished_share
from .trial.pace import short_limit
from .trial.playing import play

ANY_ORDER = {"pickup": "random"}
TOO_OFTEN = 1 / 1000  # for a fixed order of picking up
HARDLY_ENDS = 1 / 20  # for a game without a round limit
SHARES_FILE = "endless.json"  # beside a game's rules: by its id, then by the number of players

_SECONDS = 0.7


def known_share(rules: Rules) -> Estimate | None:
    """The share of deals that never end, if that takes no trial: see `scripts/measure-endless`."""
    if rules.options["round_limit"] or _always_ends(rules):
        return Estimate(0, 0, 0)
    noted = _noted_share(rules) if rules.house_rules.keys() <= {"players"} else None
    return None if noted is None else Estimate(noted, noted, noted)


def _always_ends(rules: Rules) -> bool:
    """Chance or choices end our games. With special cards, or in another's game, they may not."""
    is_plain = rules.game.id in GAMES.built_in and not special_rules(ENGLISH, rules.options)
    return is_plain and not rules.new_game().can_repeat()


def _noted_share(rules: Rules) -> float | None:
    return _noted_shares(rules.game).get(str(rules.players))


@cache
def _noted_shares(game: type[Game]) -> dict[str, float]:
    with suppress(OSError, TypeError):  # a class from a notebook has no file
        noted = json.loads(Path(inspect.getfile(game)).with_name(SHARES_FILE).read_bytes())
        return dict(noted.get(game.id, {}))
    return {}


def quick_share(rules: Rules) -> tuple[Estimate, int]:
    """The share of games that do not end, and how many a moment's trial played to find it."""
    if known := known_share(rules):
        return known, 0
    outcomes = run_all(play(rules, 0, _SECONDS)).outcomes
    return unfinished_share(outcomes), outcomes.games


def hardly_ends(share: Estimate) -> bool:
    """Whether people should start with a short game."""
    return (share.low or 0) > HARDLY_ENDS


def may_need_any_order(rules: Rules, share: Estimate) -> bool:
    """Whether a fixed order ends too seldom. A trial too short to tell yields to the game's own."""
    if "pickup" not in rules.options or not rules.new_game().can_repeat():
        return False
    noted = _noted_share(rules) or 0
    return share.value > TOO_OFTEN or (not share.value and TOO_OFTEN < noted < (share.high or 0))


def any_order_helps(fixed: Estimate, any_order: Estimate) -> bool:
    """It does not where the cause is another, such as a card that cannot be captured."""
    return any_order.value <= fixed.value / 2


def changed(rules: Rules, changes: Mapping[str, Value]) -> Rules:
    return Rules.of(rules.game, {**rules.options, **changes})


def so_that_it_ends(lang: Language, rules: Rules, keep_pickup: bool) -> tuple[Rules, str]:
    """The rules to start a game in the terminal with, and a notice of what was changed and why."""
    share, games = quick_share(rules)
    if may_need_any_order(rules, share):
        any_order = changed(rules, ANY_ORDER)
        if any_order_helps(share, quick_share(any_order)[0]):
            if keep_pickup:
                return rules, ""
            command = f"--set pickup={rules.options['pickup']}"
            notice = [
                lang.t("House rule: pick up won cards in any order") + ".",
                reason_for_any_order(lang, share),
                lang.t("To switch it off: {command}", command=command),
            ]
            return any_order, " ".join(notice)
    if not hardly_ends(share):
        return rules, ""
    notice = [
        ending_in_words(lang, rules, share, games),
        lang.t("So this is a short game."),
        lang.t("For a longer one: {command}", command="--set round_limit=1000"),
    ]
    return changed(rules, {"round_limit": short_limit(rules)}), " ".join(notice)


def ending_in_words(lang: Language, rules: Rules, share: Estimate, games: int) -> str:
    if known_share(rules):
        if not share.value:
            return lang.t("With these rules, an endless game is very rare or impossible.")
        percent = figures.percent(lang, share.value)
        return lang.t("With these rules, about {share} of games never end.", share=percent)
    if not games:
        return figures.too_early(lang)
    if not share.value:
        return lang.t("Every trial game came to an end ({games:,} of {games:,}).", games=games)
    return lang.tn(
        "After {n:,} round, {share} of games are still going on.",
        "After {n:,} rounds, {share} of games are still going on.",
        most_rounds(rules),
        share=figures.share(lang, share),
    )


def reason_for_any_order(lang: Language, share: Estimate) -> str:
    """Only a noted share is told: a game that a trial gave up might have ended later."""
    if share.low != share.high:
        return lang.t("In a fixed order, some games may never end.")
    return lang.t("In a fixed order, {share} of games never end.", share=figures.share(lang, share))
