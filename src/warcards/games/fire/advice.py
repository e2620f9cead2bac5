"""The advice for `fire`."""

from ...bots.advice import Advice


class FireAdvice(Advice):
    """The general advice is right: capture the strongest card that can be captured."""

    horizon = 12
    slowness = 1.7
    card_worth = 0.01
    top_worths = (0.44, 0.15, 0.08, 0.04, 0.02, 0.01)
