"""The advice for `little-wars`."""

from ...bots.advice import Advice


class LittleWarsAdvice(Advice):
    """Against a shuffled row every order does equally well, so a shuffled row is best play."""

    horizon = 0
