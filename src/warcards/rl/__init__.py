"""For training agents in the games with choices. The environments need the extra `rl`."""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from ..bots.base import Bot
from ..bots.seating import BotSpec
from ..engine.errors import WarError, missing_extra, quoted
from ..games.catalogue import GameSpec, find_rules

if TYPE_CHECKING:
    from .environment import WarEnv
    from .one_agent import SingleEnv
    from .policy_bot import Policy

__all__ = ["as_bot", "env", "single"]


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


def single(
    game: GameSpec,
    opponent: BotSpec = "sensible",
    *,
    stop_after: int | None = 2000,
    render_mode: str | None = None,
    **options: Any,
) -> "SingleEnv":
    """A Gymnasium environment for seat 1, with the bot `opponent` in every other seat.

    The other arguments are those of `env`. `action_masks()` says which actions are legal.

    >>> psycho = single("psycho", opponent="random")
    >>> observation, info = psycho.reset(seed=1)
    >>> int(psycho.action_masks().sum())
    26
    """
    bots = dict.fromkeys(find_rules(game, options).chairs[1:], opponent)
    table = env(game, bots=bots, stop_after=stop_after, render_mode=render_mode, **options)
    from .one_agent import SingleEnv

    return SingleEnv(table)


def as_bot(policy: "Policy") -> type[Bot]:
    """A bot that plays as the policy does in `single`, and has the policy's name.

    `policy(observation, mask)` gives an action that the mask allows.

    >>> import warcards
    >>> def lowest(observation, mask):
    ...     return mask.argmax()
    >>> warcards.run("psycho", seed=1, bots=[as_bot(lowest), "random"], stop_after=3).rounds
    3
    """
    from .policy_bot import PolicyBot

    if not callable(policy):
        raise WarError(
            "A policy is a function from an observation and a mask to an action, not {value}.",
            value=quoted(policy),
        )
    named: Any = policy if hasattr(policy, "__name__") else type(policy)
    members = {"policy": staticmethod(policy), "__module__": named.__module__}
    return type(named.__name__, (PolicyBot,), members)
