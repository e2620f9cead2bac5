"""Database 3, who is acting: turns, keys and sign-in."""

from ..step import Step

STEPS: list[Step] = []
