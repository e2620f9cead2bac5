"""The advice for `one-battle`."""

from ...bots.advice import Advice


class OneBattleAdvice(Advice):
    """One face-down card is as good as another."""

    horizon = 0
