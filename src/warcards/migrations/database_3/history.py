"""Database 3, finished games and backups."""

from ..step import Step

STEPS: list[Step] = []
