"""Replays and odds, which worker processes answer."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from ...engine.chance import read_seed
from ...language.pages import house_rule_lines, title
from ..inputs import RulesForm
from ..odds import MOST_GAMES, USUAL_GAMES, work_out_odds
from ..replays import replay_frames
from ..site import Lang, TheSite
from ..telling import Json

router = APIRouter()


class OddsForm(RulesForm):
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)] = USUAL_GAMES
    seed: str | int | None = None


@router.post("/odds")
async def odds(form: OddsForm, request: Request, site: TheSite, lang: Lang) -> Json:
    rules, seed = form.rules(), read_seed(form.seed)
    game, options = rules.game.id, dict(rules.options)
    found = await site.lab.run(work_out_odds, game, options, form.games, seed, asker=request)
    return found | {"title": title(lang, rules.game), "house_rules": house_rule_lines(lang, rules)}


@router.post("/replay")
async def replay(
    request: Request,
    site: TheSite,
    lang: Lang,
    seat: Annotated[int, Query(ge=0)] = 1,
    start: Annotated[int, Query(ge=0)] = 0,
    count: Annotated[int, Query(ge=0, le=500)] = 200,
) -> Response:
    file = await request.body()
    frames = await site.chores.run(
        replay_frames, file, lang.code, seat, start, count, asker=request
    )
    return Response(frames, media_type="application/json")
