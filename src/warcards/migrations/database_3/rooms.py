"""Database 3, rooms and their seats."""

from ..step import Step

STEPS: list[Step] = []
