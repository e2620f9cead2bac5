"""Finding bots by name, and seating them at a game."""

import hashlib
from collections.abc import Callable, Sequence
from random import Random

from ..engine.cards import Card
from ..engine.errors import WarError, quoted
from ..engine.game import Game, Rules
from ..engine.match import Match
from .base import Bot, First, Last, RandomBot

BOTS: dict[str, type[Bot]] = {"random": RandomBot, "first": First, "last": Last}
BotSpec = str | type[Bot]


def find_bot(bot: BotSpec) -> type[Bot]:
    if isinstance(bot, type):
        return bot
    if bot not in BOTS:
        raise WarError("There is no bot {bot}. Use: {bots}.", bot=quoted(bot), bots=", ".join(BOTS))
    return BOTS[bot]


def find_bots(rules: Rules, bots: Sequence[BotSpec] | None) -> dict[int, type[Bot]]:
    """A kind of bot for each chair, from one for all or one for each."""
    kinds = [find_bot(bot) for bot in bots or ["random"]]
    if len(kinds) == 1:
        kinds *= rules.players
    if len(kinds) not in (len(rules.chairs), rules.players):
        raise WarError(
            "Name one bot for all, or one for each seat (bots: {bots}, seats: {seats}).",
            bots=len(kinds),
            seats=len(rules.chairs),
        )
    return dict(zip(rules.chairs, kinds, strict=False))


def make_bot(kind: type[Bot], seed: int, seat: int) -> Bot:
    """Its generator comes from a one-way hash, so that it tells nothing of the deal."""
    return kind(Random(hashlib.sha256(f"{seed}:{seat}".encode()).digest()))


def play_game(
    rules: Rules,
    seed: int,
    kinds: dict[int, type[Bot]],
    piles: Sequence[Sequence[Card]] | None = None,
    *,
    stop_after: int | None = None,
    watched: bool = False,
    on_round: Callable[[Game], None] | None = None,
) -> Match:
    """One game without people, played to its end."""
    seated = kinds if rules.game.has_choices else {}
    watched = watched or any(kind.remembers for kind in seated.values())
    match = Match(rules, seed, piles, watched=watched, stop_after=stop_after, on_round=on_round)
    match.play_out({seat: make_bot(kind, seed, seat).answer for seat, kind in seated.items()})
    return match
