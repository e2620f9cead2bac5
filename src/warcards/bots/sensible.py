"""The default opponent."""

from ..engine.knowledge.view import View
from ..engine.questions import Answer, Question
from .advice import advice_for
from .base import Bot


class Sensible(Bot):
    """Follows a few lines of good sense for each game, from what is in sight.

    >>> import warcards
    >>> warcards.run("psycho", seed=7, bots=[Sensible, "first"], stop_after=3).rounds
    3
    """

    remembers = False

    def answer(self, question: Question, view: View) -> Answer:
        return advice_for(view).answer(question, view, self.rng)
