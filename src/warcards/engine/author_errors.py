"""Messages for what the author of a game or a bot gets wrong."""

import importlib
import traceback
from pathlib import Path

from .errors import WarError, quoted


def describe(error: BaseException) -> str:
    """The error, and the last line of the user's own code that led to it."""
    text = quoted(f"{type(error).__name__}: {error}", 300)
    ours = str(Path(__file__).parents[1]), str(Path(importlib.__file__).parent), "<frozen"
    frames = [
        f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(ours)
    ]
    return f"{text} ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames else text


def failed_set_up(game: str, error: Exception) -> WarError:
    return WarError(
        "The rules of {game} failed before the first round: {error}.",
        game=game,
        error=describe(error),
    )


def failed_round(game: str, number: int, seed: str, error: Exception) -> WarError:
    return WarError(
        "The rules of {game} failed in round {round} of the game with seed {seed}: {error}.",
        game=game,
        round=number,
        seed=seed,
        error=describe(error),
    )


def undeclared_choices(game: str) -> WarError:
    return WarError(
        "The game {game} asks a question, so its class needs the line: has_choices = True",
        game=game,
    )


def wrong_request(game: str) -> WarError:
    return WarError(
        "A round of {game} must yield a Turn or an Ask, and nothing else. "
        "Is a 'yield from' missing in play_round?",
        game=game,
    )


def kept_on_self(game: str, attribute: str) -> WarError:
    return WarError(
        "The game {game} changes self.{attribute} in play, which copies and bots would lose. "
        "Keep it in a counter or a zone, added in lay_out.",
        game=game,
        attribute=attribute,
    )
