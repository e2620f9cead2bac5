"""The `expert` of release 1.0, as a player at a match of this checkout. `scripts/ladder` uses it.

It runs in its own engine, at a twin of the match that is given the same answers.
"""

import importlib
import importlib.util
import sys
from functools import cache
from typing import Any

import release

from warcards.engine.knowledge.view import Player
from warcards.engine.match import Match


@cache
def _released(module: str) -> Any:
    if "released" not in sys.modules:
        spec = importlib.machinery.ModuleSpec("released", None, is_package=True)
        spec.submodule_search_locations = [str(release.source() / "warcards")]
        sys.modules["released"] = importlib.util.module_from_spec(spec)
    return importlib.import_module(f"released.{module}")


def player(match: Match, seat: int) -> Player:
    rules = _released("games.catalogue").find_rules(match.game.id, match.rules.house_rules)
    twin = _released("engine.match").Match(rules, match.seed, stop_after=match.stop_after)
    seating = _released("bots.seating")
    bot = seating.make_bot(seating.Expert, match.seed, seat)

    def turn() -> None:
        while twin.turning:
            twin.turn()

    def answer(*_: object) -> object:
        for given in match.answers[len(twin.answers) :]:
            turn()
            twin.answer(*given)
        turn()
        return bot.answer(twin.question(seat), twin.view(seat))

    return answer
