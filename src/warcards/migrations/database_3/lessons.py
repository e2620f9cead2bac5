"""Database 3, lessons, practices and the path."""

from ..step import Step

STEPS: list[Step] = []
