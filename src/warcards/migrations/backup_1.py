"""Backup 1 had only house rules and games, with no results, and no ids for unfinished games."""

import hashlib
import json
from typing import Any


def upgrade(section: str, entry: dict[str, Any]) -> dict[str, Any]:
    """An entry as backup 2 has it."""
    if section == "unfinished":
        return entry | {"id": guessed_id(entry["record"])}
    if section == "finished":
        return entry | {"result": None, "devices": []}
    return entry


def guessed_id(record: dict[str, Any]) -> str:
    """The same for every stage of a game, and another where other players had the same deal."""
    players = [seat.get("name", "") for seat in record["seats"]]
    named = json.dumps([record["game"], record["seed"], players])
    return hashlib.sha256(named.encode()).hexdigest()[:16]
