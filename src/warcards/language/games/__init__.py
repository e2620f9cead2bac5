"""One file of words for each game that has rules of its own, named after the game's id."""

import importlib
from functools import cache

from warcards.language.entry import GameText


@cache
def game_text(game: str) -> GameText | None:
    """None for a game that has no words yet."""
    from warcards.games.flip.words import TEXTS

    if game in TEXTS:
        return TEXTS[game]
    module = f"warcards.games.{game.replace('-', '_')}.words"
    text: GameText = importlib.import_module(module).TEXT
    return text
