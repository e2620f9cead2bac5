"""The odds, from a bounded simulation. Only its job loads the lab, never the host itself."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from ...engine.cards import rank_code
from ...engine.chance import read_seed
from ...engine.errors import WarError
from ...engine.game import Rules
from ...engine.options import Value
from ...games.flip.rules import Flip
from ...games.variants import only_sets_options
from ...language.pages import house_rule_lines, title
from ...session.steps import Steps
from ..inputs import RulesForm
from ..requests import Json, Request, Routes
from ..site import Site

USUAL_GAMES, MOST_GAMES = 10_000, 1_000_000
_MOST_HOLDS = 30_000  # letters: enough for the largest deck

routes = Routes(needs="odds")


class OddsForm(RulesForm):
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)] = USUAL_GAMES
    seed: str | int | None = None
    holds: Annotated[str, Field(max_length=_MOST_HOLDS)] = ""
    cards: int | None = None
    against: RulesForm | None = None


@routes("POST /odds", who="anyone")
async def odds(site: Site, request: Request) -> Json:
    form, lang = request.form(OddsForm), request.lang
    sides = [side.rules() for side in (form, form.against) if side]
    hand = (form.holds, form.cards) if form.holds or form.cards is not None else None
    if hand and not all(map(_deck_of, sides)):
        raise WarError("You cannot pick your cards under these rules.")
    named = [(rules.game.id, dict(rules.options)) for rules in sides]
    work = _work_out, named, form.games, read_seed(form.seed), hand, _is_warming()
    found = await site.jobs.run("lab", *work)
    for rules, side in zip(sides, found.get("variants", [found]), strict=True):
        side |= {"title": title(lang, rules.game), "house_rules": house_rule_lines(lang, rules)}
    return found


@routes("GET /odds/ready", who="anyone")
async def ready(site: Site, request: Request) -> Json:
    return {"ready": not _is_warming()}


@routes("POST /odds/deck", who="anyone")
async def deck(site: Site, request: Request) -> Json:
    return {"deck": _deck_of(request.form(RulesForm).rules())}


def _is_warming() -> bool:
    from ...lab.warming import is_warming  # the offline app has no lab

    return is_warming()


def _work_out(
    sides: Sequence[tuple[str, Mapping[str, Value]]],
    games: int,
    seed: int,
    hand: tuple[str, int | None] | None,
    warming: bool,
) -> Steps[Json]:
    yield
    from .study import Study

    return Study(seed, hand, warming).of(sides, games)


def _deck_of(rules: Rules) -> Json | None:
    """What a hand is picked from, under rules for which the lab can deal around it."""
    game = rules.deal(0)
    is_compiled = only_sets_options(rules.game, Flip, besides=["best_ranks"])
    if not (isinstance(game, Flip) and is_compiled) or game.bury_jokers:
        return None
    copies, least = Counter(one.rank for one in game.fresh_deck()), game.attack_size
    ranks = sorted(copies, key=game.strength.__getitem__, reverse=True)
    return {
        "ranks": [[rank_code(rank, bool(game.numbered)), copies[rank]] for rank in ranks],
        "share": game.held(1),
        "range": [least, copies.total() - least * (game.players - 1)],
    }
