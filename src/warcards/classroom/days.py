"""Days, as they are where a device is."""

import time
from datetime import UTC, date, datetime, timedelta
from typing import Annotated

from pydantic import Field

from ..host.inputs import Form


class Dated(Form):
    """A request from a device that knows what day it is there."""

    utc_offset: Annotated[int, Field(ge=-900, le=900)] = Field(
        default_factory=lambda: time.localtime().tm_gmtoff // 60
    )

    @property
    def today(self) -> date:
        return self.day_of(time.time())

    def day_of(self, at: float) -> date:
        return local_time(at, self.utc_offset).date()


def local_time(at: float, utc_offset: int) -> datetime:
    """What a clock showed there, to the second."""
    there = datetime.fromtimestamp(int(at), UTC) + timedelta(minutes=utc_offset)
    return there.replace(tzinfo=None)
