"""PettingZoo environments for the games with choices. They need the extra `rl`."""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from ..bots.seating import BotSpec
from ..engine.errors import missing_extra
from ..games.catalogue import GameSpec

if TYPE_CHECKING:
    from .environment import WarEnv

__all__ = ["env"]


def env(
    game: GameSpec,
    *,
    bots: Mapping[int, BotSpec] | None = None,
    stop_after: int | None = 2000,
    render_mode: str | None = None,
    **options: Any,
) -> "WarEnv":
    """A turn-by-turn (AEC) environment with an agent in each seat that `bots` does not fill.

    An episode is truncated after `stop_after` rounds. Other keywords are the game's options.

    >>> psycho = env("psycho", bots={2: "random"})
    >>> psycho.reset(seed=1)
    >>> int(psycho.last()[0]["action_mask"].sum())
    26
    """
    if not (find_spec("pettingzoo") and find_spec("gymnasium")):
        raise missing_extra("rl")
    from .environment import WarEnv

    return WarEnv(game, options, bots or {}, stop_after, render_mode)
