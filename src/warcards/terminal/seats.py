"""Who sits where, from `--seats` and `--bots`."""

from collections.abc import Sequence

from ..bots.base import Bot
from ..bots.seating import BOTS, find_bot
from ..engine.errors import WarError
from ..engine.game import Rules
from ..engine.record import MAX_NAME, Chair
from ..files.reading import harmless
from ..session.session import DEFAULT_BOT

_NAMELESS = ("me", "person", "human")


def take_seats(
    rules: Rules, seats: Sequence[str] | None, bots: Sequence[str] | None
) -> tuple[Rules, list[Chair], dict[int, type[Bot]]]:
    """Naming more players than the rules seat makes the table larger, if the game allows it."""
    bots = bots or []
    if seats is None:  # a person and these bots, unless they fill the table as in `war run`
        seats = [] if len(bots) == len(rules.chairs) else [""]
    chairs = [*map(_chair, seats), *(Chair(bot=bot) for bot in bots)]
    chairs = [Chair() if chair.bot in _NAMELESS else chair for chair in chairs]
    if len(chairs) > len(rules.chairs) and "players" in rules.options.keys() - rules.house_rules:
        rules = Rules.of(rules.game, {**rules.options, "players": len(chairs)})
    if len(chairs) > len(rules.chairs):
        raise WarError(
            "There are more players than seats (players: {players}, seats: {seats}).",
            players=len(chairs),
            seats=len(rules.chairs),
        )
    others = chairs[-1].bot if bots else None
    chairs += [Chair(bot=others or DEFAULT_BOT)] * (len(rules.chairs) - len(chairs))
    seated = zip(rules.chairs, chairs, strict=True)
    return rules, chairs, {seat: find_bot(one.bot) for seat, one in seated if one.bot is not None}


def _chair(name: str) -> Chair:
    if name.lower() in (*BOTS, *_NAMELESS):
        return Chair(bot=name.lower())
    if ":" in name:
        return Chair(bot=name)
    if len(name) > MAX_NAME:
        raise WarError("The name must be plain text of at most {limit} characters.", limit=MAX_NAME)
    return Chair(harmless(name))
