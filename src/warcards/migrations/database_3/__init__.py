"""Database 3."""

from . import access, history, lessons, rooms

STEPS = [*access.STEPS, *lessons.STEPS, *history.STEPS, *rooms.STEPS]
