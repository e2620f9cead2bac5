"""Each child's stored mastery, which is summed up again when its rule or its answers change."""

import asyncio
import time
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Annotated

from pydantic import Field, ValidationError

from ..host.inputs import Form
from ..host.storage.database import Row
from .access import alone_with
from .facts.mastery import Fluency, Mastery
from .school import School


class Dated(Form):
    """A request from a device that knows what day it is there."""

    utc_offset: Annotated[int, Field(ge=-900, le=900)] = Field(
        default_factory=lambda: time.localtime().tm_gmtoff // 60
    )

    @property
    def today(self) -> date:
        return local_time(time.time(), self.utc_offset).date()


def local_time(at: float, utc_offset: int) -> datetime:
    return datetime.fromtimestamp(at, UTC) + timedelta(minutes=utc_offset)


def rule_in(stored: str | None) -> Fluency:
    with suppress(ValidationError):
        return Fluency.model_validate_json(stored or "{}")
    return Fluency()


async def give_way(seconds: float = 0.001) -> None:
    """Between the steps of a teacher's request. It really sleeps, so that the database's thread
    gets to run too."""
    await asyncio.sleep(seconds)


async def mastery_of(site: School, child: Row, game: str) -> Mastery:
    if stored := _stored(site, child, game):
        return stored
    async with alone_with(child["id"]):
        return await held_mastery(site, child, game)


async def held_mastery(site: School, child: Row, game: str) -> Mastery:
    """For a caller who is `alone_with` the child."""
    if stored := _stored(site, child, game):
        return stored
    mastery = Mastery(rule=rule_in(child["rule"]))
    for page in site.store.children.answers(child["id"]):
        for answer in page:
            if answer.is_try and answer.game == game:
                day = local_time(answer.at, answer.utc_offset).date()
                mastery.add(answer.fact, bool(answer.is_right), answer.ms, day)
        await give_way()
    await site.store.children.renew_summary(child["id"], game, mastery.model_dump_json())
    return mastery


def _stored(site: School, child: Row, game: str) -> Mastery | None:
    rule, row = rule_in(child["rule"]), site.store.children.summary(child["id"], game)
    if row is None:
        return Mastery(rule=rule)
    with suppress(ValidationError):
        mastery = Mastery.model_validate_json(row["summary"] or "")
        return mastery if mastery.rule == rule else None
    return None
