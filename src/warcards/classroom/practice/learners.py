"""What is known of each child: its places on the paths, and its stored mastery, which is summed up
again when its rule or its answers change."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from pydantic import ValidationError

from ...host.requests import Json
from ...host.storage.database import Row
from ..access import alone_with
from ..days import local_time
from ..facts.dealing import Learner
from ..facts.mastery import Mastery, rule_in
from ..facts.path import Place
from ..school import School


async def give_way(seconds: float = 0.001) -> None:
    """Between the steps of a teacher's request. It really sleeps, so that the database's thread
    gets to run too."""
    await asyncio.sleep(seconds)


async def learner_of(site: School, child: Row, game: str) -> Learner:
    return Learner(await mastery_of(site, child, game), places_of(site, child, [game])[game])


async def learner_while_alone(site: School, child: Row, game: str) -> Learner:
    """For a caller who is `alone_with` the child."""
    mastery = await _mastery_while_alone(site, child, game)
    return Learner(mastery, places_of(site, child, [game])[game])


def places_of(site: School, child: Row, games: Iterable[str]) -> dict[str, Place]:
    """Where a child has no sound place, a first game will find it one."""
    stored, places = site.store.answers.places(child["id"]), {game: Place() for game in games}
    for game in places.keys() & stored.keys():
        with suppress(ValidationError):
            places[game] = Place.model_validate_json(stored[game])
    return places


def place_described(game: str, place: Place) -> Json:
    return {
        "game": game,
        "step": place.step,
        "placing": place.placing,
        "fluent": len(place.fluent),
        "to_learn": len(place.to_learn(game)),
    }


async def mastery_of(site: School, child: Row, game: str) -> Mastery:
    if stored := _stored(site, child, game):
        return stored
    async with alone_with(child["id"]):
        return await _mastery_while_alone(site, child, game)


async def _mastery_while_alone(site: School, child: Row, game: str) -> Mastery:
    if stored := _stored(site, child, game):
        return stored
    mastery = Mastery(rule=rule_in(child["rule"]))
    for page in site.store.answers.of_child(child["id"]):
        for answer in page:
            if answer.is_try and answer.game == game:
                day = local_time(answer.at, answer.utc_offset).date()
                mastery.add(answer.fact, bool(answer.is_right), answer.ms, day)
        await give_way()
    await site.store.answers.renew_summary(child["id"], game, mastery.model_dump_json())
    return mastery


def _stored(site: School, child: Row, game: str) -> Mastery | None:
    rule, row = rule_in(child["rule"]), site.store.answers.summary(child["id"], game)
    if row is None:
        return Mastery(rule=rule)
    with suppress(ValidationError):
        mastery = Mastery.model_validate_json(row["summary"] or "")
        return mastery if mastery.rule == rule else None
    return None
