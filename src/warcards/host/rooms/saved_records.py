"""Records as the database holds them."""

import json

from ...engine.errors import WarError
from ...engine.record import Record
from ...games.catalogue import read_record
from ..errors import damaged


def stored_record(text: str) -> Record:
    """Whatever is wrong with it is a `WarError` that says so."""
    try:
        return read_record(json.loads(text))
    except WarError:
        raise
    except (ValueError, TypeError, RecursionError) as error:
        raise damaged() from error
