"""The bots that `war serve --bot` names. Requests and records know them only by their ids."""

import copyreg
from abc import ABCMeta
from collections.abc import Iterable
from functools import cache
from typing import cast

from ..bots.base import Bot
from ..bots.seating import BOTS, find_bot
from ..engine.errors import WarError, quoted
from ..host.limits import MAX_TITLE


def own_bots(arguments: Iterable[str]) -> dict[str, type[Bot]]:
    """Import each `FILE:CLASS`. Its id, which is also its name at the table, is the class's."""
    bots: dict[str, type[Bot]] = {}
    for argument in arguments:
        file, _, id = argument.strip().rpartition(":")
        if not file or id.endswith(".py"):
            example = f"{argument}:MyBot"
            raise WarError("Name the bot's class too, as in: {example}", example=example)
        if id in bots or id.lower() in BOTS or len(id) > MAX_TITLE:
            raise WarError("The bot {bot} needs another name. Rename its class.", bot=quoted(id))
        bots[id] = _imported(argument)
    return bots


class _Imported(ABCMeta):
    """A class that reaches a worker as its argument, since one that a function made, such as
    `as_bot`, cannot be pickled by its name."""

    argument: str


@cache
def _imported(argument: str) -> type[Bot]:
    kind = find_bot(argument)
    return cast(type[Bot], _Imported(kind.__name__, (kind,), {"argument": argument}))


copyreg.pickle(_Imported, lambda kind: (_imported, (kind.argument,)))  # type: ignore[arg-type,return-value]
