"""The flip games: one procedure, and the presets of its options."""

from .presets import PRESETS

GAMES = PRESETS
