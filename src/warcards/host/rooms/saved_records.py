"""Records as the database holds them."""

import json

from ...engine.errors import WarError
from ...engine.record import Record
from ...games.catalogue import read_record
from ..errors import damaged
from ..requests import Json
from ..storage.rooms import SavedRoom
from .seats import Seat, Seating


def stored_record(text: str) -> Record:
    """Whatever is wrong with it is a `WarError` that says so."""
    try:
        return read_record(json.loads(text))
    except WarError:
        raise
    except (ValueError, TypeError, RecursionError) as error:
        raise damaged() from error


def restored_room(code: str, visitor: str, id: str, rounds: int, record: Json) -> SavedRoom:
    """A room on one device that goes on from a record, whose game need not be installed."""
    seats = {}
    for number, chair in enumerate(record["seats"], 1):
        name, bot = chair.get("name", ""), chair.get("bot")
        seats[number] = Seat(name=name, bot=bot or None, owner=None if bot else visitor)
    seating = Seating(host=visitor, shared=False, seats=seats, deal=1, game=id)
    return SavedRoom(code, id, rounds, seating.model_dump_json(), json.dumps(record), [visitor])
