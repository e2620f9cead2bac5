"""The coach: who is how likely to win, and what a game's moves cost."""

from .judge import learning
from .positions import chances
from .reviewing import Review, review

__all__ = ["Review", "chances", "learning", "review"]
