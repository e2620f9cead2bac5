"""The state file of `search`, brought from an earlier version of its format to version 2."""

from typing import Any


def upgrade(state: dict[str, Any]) -> dict[str, Any]:
    """Version 1 knew fewer methods and moves. The fields that it lacks start at their defaults."""
    return state | {"version": 2} if state["version"] == 1 else state
