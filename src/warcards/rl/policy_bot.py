"""A trained policy as a bot. It sees what an environment would show it, and needs only NumPy."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ..bots.base import Bot
from ..engine.game import Game, Rules
from ..engine.knowledge.view import View
from ..engine.options import Value
from ..engine.questions import Answer, Question
from .actions import begin_picking, refuse_other_cards
from .observations import Observer

Policy = Callable[[NDArray[np.float32], NDArray[np.bool_]], Any]


class PolicyBot(Bot):
    remembers = False
    policy: ClassVar[Policy]

    def answer(self, question: Question, view: View) -> Answer:
        observer = _observer(view.rules.game, tuple(view.options.items()), view.seat)
        picking = begin_picking(question)
        answer = picking.take_forced()
        while answer is None:
            seen = observer.observe(view, picking)
            action = type(self).policy(seen["observation"], seen["action_mask"].astype(bool))
            answer = picking.take(action)
        return answer


@lru_cache(maxsize=64)
def _observer(game: type[Game], options: tuple[tuple[str, Value], ...], seat: int) -> Observer:
    rules = Rules(game, dict(options))
    refuse_other_cards(rules)
    return Observer(rules, seat)
