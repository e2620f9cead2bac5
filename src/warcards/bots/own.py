"""A user's own bot: importing it by name, and reporting what it gets wrong."""

import importlib
import sys
from pathlib import Path
from random import Random

from ..engine.author_errors import describe
from ..engine.chance import seed_text
from ..engine.errors import WarError, quoted
from ..engine.knowledge.view import View
from ..engine.questions import Answer, Question
from .base import Bot


def import_bot(name: str) -> object:
    """What `module:Class` or `folder/file.py:Class` names. The current folder is searched too."""
    module_name, _, class_name = name.rpartition(":")
    folder = Path()
    if module_name.endswith(".py"):
        folder, module_name = Path(module_name).parent, Path(module_name).stem
    # It stays on the path, where worker processes will look for the class.
    if (place := str(folder.absolute())) not in sys.path:
        sys.path.append(place)
    importlib.invalidate_caches()
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        raise WarError(
            "The bot {bot} could not be imported: {error}. Name it as module:Class, with the "
            "module installed or in the current folder.",
            bot=quoted(name),
            error=describe(error),
        ) from error
    if not hasattr(module, class_name):
        raise WarError(
            "There is no class {name} in {file}.",
            name=quoted(class_name),
            file=quoted(getattr(module, "__file__", None) or module_name, 200),
        )
    return getattr(module, class_name)


class Supervised(Bot):
    """Stops the game at a bot's first mistake, and gives the seed that repeats it."""

    def __init__(self, rng: Random, kind: type[Bot], seed: int, seat: int) -> None:
        super().__init__(rng)
        self._who = {"bot": quoted(kind.__name__), "seat": seat, "seed": seed_text(seed)}
        try:
            self._bot = kind(rng)
        except (Exception, SystemExit) as error:
            raise self._failure(error, 1) from error

    def answer(self, question: Question, view: View) -> Answer:
        try:
            answer = self._bot.answer(question.copy(), view)
        except (Exception, SystemExit) as error:
            raise self._failure(error, view.rounds + 1) from error
        try:
            return question.check(answer)
        except WarError as reason:
            raise WarError(
                "The bot {bot} in seat {seat} gave an illegal answer in round {round} of the "
                "game with seed {seed}. {reason}",
                **self._who,
                round=view.rounds + 1,
                reason=reason,
            ) from None

    def _failure(self, error: BaseException, in_round: int) -> WarError:
        return WarError(
            "The bot {bot} in seat {seat} failed in round {round} of the game with seed {seed}: "
            "{error}.",
            **self._who,
            round=in_round,
            error=describe(error),
        )
