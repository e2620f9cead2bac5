"""Whether a game takes skill, by the ladder's data: `ladder.json`, beside the game's rules."""

import json
import sys
from functools import cache
from pathlib import Path
from typing import Any

from ..engine.game import Game


def ladder_file(game: type[Game]) -> Path | None:
    """None for a game that was not written in a file."""
    source = getattr(sys.modules.get(game.__module__), "__file__", None)
    return Path(source).with_name("ladder.json") if source else None


def read_ladder(game: type[Game]) -> dict[str, Any]:
    """What `scripts/ladder` has measured of the game; nothing if it has not."""
    path = ladder_file(game)
    by_game = json.loads(path.read_bytes()) if path and path.exists() else {}
    return dict(by_game.get(game.id, {}))


@cache
def takes_skill(game: type[Game]) -> bool | None:
    """Whether some bot beats `random` by more than luck would explain. None if that is unknown."""
    if not game.has_choices or game.house:
        return False
    pairings = read_ladder(game).get("pairings", [])
    verdicts = [pairing["verdict"] for pairing in pairings if pairing["rival"] == "random"]
    return "better" in verdicts if verdicts else None
