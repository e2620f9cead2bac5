"""Where a child stands on the paths, and moving it."""

import time
from collections.abc import Sequence

from ...engine.errors import WarError
from ...host.inputs import Form
from ...host.requests import Json, Request, Routes
from ...host.storage.database import Row
from ..access import alone_with, in_care
from ..facts.lesson import Lesson
from ..facts.path import Place, game_for_today
from ..facts.steps import PATHS
from ..facts.topics import TOPICS
from ..practice.learners import mastery_of, place_described, places_of
from ..school import School

routes = Routes()
_MOST_NAMED = 6  # facts that a child is stuck on


class Move(Form):
    game: str
    step: int | None  # None lets a first game place the child again


@routes("PUT /children/{id}/place", who="owner")
async def move(site: School, request: Request, id: str) -> Json:
    form = request.form(Move)
    game = Lesson(path=(form.game,)).checked().game
    if form.step is not None and not 0 <= form.step <= len(PATHS[game]):
        raise WarError("Choose a step from 0 to {last}.", last=len(PATHS[game]))
    place = Place(step=form.step or 0, placing=form.step is None, moved=time.time())
    async with alone_with(id):
        child = in_care(site, request, id)
        await site.store.answers.move(child["id"], game, place.model_dump_json())
    return place_described(game, place)


async def standing(site: School, child: Row, games: Sequence[str]) -> Json | None:
    """A child's place on the one of these paths that it is working at, and what holds it there."""
    if not games:
        return None
    places = places_of(site, child, games)
    game = game_for_today(places)
    place, topic, stuck_on = places[game], TOPICS[game], []
    if place.stuck:
        mastery = await mastery_of(site, child, game)
        tried = [fact for fact in place.to_learn(game) if mastery.at(fact).asked]
        stuck_on = [
            {"text": topic.written(f), "result": topic.result(f), "wrong": mastery.at(f).weak}
            for f in sorted(tried, key=lambda fact: -mastery.at(fact).missed)[:_MOST_NAMED]
        ]
    return place_described(game, place) | {"stuck_on": stuck_on}
