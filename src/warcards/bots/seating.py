"""Finding bots by name, and seating them at a game."""

import hashlib
import inspect
from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from ..engine.cards import Card
from ..engine.errors import WarError, quoted
from ..engine.game import Rules
from ..engine.knowledge.view import Player
from ..engine.questions import Answer, Question
from ..engine.recorded_run import RecordedRun
from ..engine.run import OnRound, Run
from .base import Bot, First, Last, RandomBot
from .own import Supervised, import_bot
from .search import Expert, Gentle
from .sensible import Sensible

BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "sensible": Sensible,
    "expert": Expert,
    "gentle": Gentle,
    "first": First,
    "last": Last,
}
BotSpec = str | type[Bot]
P = TypeVar("P", bound=Run)


def find_bot(bot: BotSpec) -> type[Bot]:
    """The class of a bot, from its name or the class itself.

    A name with a colon imports code, so first check that a name from a file or a visitor is in
    `BOTS`.
    """
    found: object = bot
    if isinstance(bot, str):
        found = import_bot(bot.strip()) if ":" in bot else BOTS.get(bot.strip().lower())
        if found is None:
            raise WarError(
                "There is no bot {bot}. Use one of {bots}, or module:Class for your own.",
                bot=quoted(bot),
                bots=", ".join(BOTS),
            )
    if not (isinstance(found, type) and issubclass(found, Bot)) or inspect.isabstract(found):
        raise WarError(
            "{bot} is not a bot. Give a subclass of warcards.Bot that has an answer method: the "
            "class itself, not an instance.",
            bot=quoted(bot),
        )
    return found


def name_of(kind: type[Bot]) -> str:
    """The name by which `find_bot` finds it."""
    known = (name for name, built_in in BOTS.items() if built_in is kind)
    return next(known, f"{kind.__module__}:{kind.__name__}")


def find_each(bots: BotSpec | Sequence[BotSpec]) -> list[type[Bot]]:
    """From a list, a single bot, or names with commas between them."""
    if isinstance(bots, str):
        bots = bots.split(",")
    return [find_bot(bot) for bot in (bots if isinstance(bots, Sequence) else [bots])]


def find_bots(rules: Rules, bots: Sequence[BotSpec] | None) -> dict[int, type[Bot]]:
    """A kind of bot for each chair, from one for all or one for each."""
    kinds = find_each(bots or ["random"])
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
    """A bot that plays this seat for a whole game."""
    return _seat(kind, seed, seat, _rng(f"{seed}:{seat}"))


def ask_bot(kind: type[Bot], match: Run, seat: int) -> Answer:
    """A new bot's answer to a seat's question. Asking again, or after resuming, gives the same."""
    bot = _seat(kind, match.seed, seat, rng_for_answer(match, seat))
    return bot.answer(open_question(match, seat), match.view(seat))


def open_question(match: Run, seat: int) -> Question:
    question = match.question(seat)
    if question is None:
        raise WarError("Seat {seat} has no question to answer now.", seat=seat)
    return question


def rng_for_answer(match: Run, seat: int) -> Random:
    return _rng(f"{match.seed}:{seat}:{match.step}")


def _rng(key: str) -> Random:
    """From a one-way hash, so that it tells nothing of the deal, and no rival can foresee it."""
    return Random(hashlib.sha256(key.encode()).digest())


def _seat(kind: type[Bot], seed: int, seat: int, rng: Random) -> Bot:
    return kind(rng) if kind in BOTS.values() else Supervised(rng, kind, seed, seat)


def player_for(kind: type[Bot], match: Run, seat: int) -> Player:
    """The seat's player for one game. `expert` and `gentle` answer just as they do in the app."""
    if kind in (Expert, Gentle):
        return lambda question, view: ask_bot(kind, match, seat)
    return make_bot(kind, match.seed, seat).answer


def play_game(
    rules: Rules,
    seed: int,
    kinds: Mapping[int, type[Bot]],
    piles: Sequence[Sequence[Card]] | None = None,
    *,
    stop_after: int | None = None,
    on_round: OnRound | None = None,
) -> Run:
    """One game without people, played to its end. It keeps a history only if a bot needs one."""
    remembers = rules.game.has_choices and any(kind.remembers for kind in kinds.values())
    start = RecordedRun if remembers else Run
    return play_between(start(rules, seed, piles, stop_after=stop_after, on_round=on_round), kinds)


def play_between(match: P, kinds: Mapping[int, type[Bot]]) -> P:
    """The match, after these bots have played it to its end."""
    seated = kinds if match.game.has_choices else {}
    match.play_out({seat: player_for(kind, match, seat) for seat, kind in seated.items()})
    return match
