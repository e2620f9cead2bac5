"""One file of words for each game that has rules of its own, named after the game's id."""

import importlib
import importlib.util
from functools import cache

from warcards.text.entry import GameText


@cache
def game_text(game: str) -> GameText | None:
    """None for a game that has no words yet."""
    from warcards.text.flip_games import (
        TEXTS,  # its examples are told by the narrator, who asks here
    )

    if game in TEXTS:
        return TEXTS[game]
    module = f"{__name__}.{game.replace('-', '_')}"
    if importlib.util.find_spec(module) is None:
        return None
    text: GameText = importlib.import_module(module).TEXT
    return text
