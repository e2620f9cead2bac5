"""The advice for `fire`."""

from ...bots.advice import Advice


class FireAdvice(Advice):
    """The general advice is right: capture the strongest card that can be captured."""

    horizon = 12
