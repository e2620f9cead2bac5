"""Estimates in words. One that is not yet sharp is given as a range."""

from math import ceil, floor, log10

from ...lab.statistics.intervals import Estimate
from ...language import Language

_SHARP = 0.05  # an amount's margin, as a part of it
_SHARP_SHARE, _SHARP_SMALL_SHARE = 0.015, 0.25  # a share's margin: in all, and as a part of it


def amount(lang: Language, estimate: Estimate) -> tuple[str, int]:
    """The words, and the number with which the noun after them agrees.

    >>> from warcards.language import ENGLISH
    >>> amount(ENGLISH, Estimate(218, 214, 223)), amount(ENGLISH, Estimate(218, 163, 287))
    (('about 220', 220), ('160–290', 290))
    """
    value, low, high = _bounded(estimate)
    if high - low <= max(2 * _SHARP * value, 1):
        near = round(value / _step(value)) * _step(value)
        return lang.t("about {amount}", amount=lang.number(near)), near
    least, most = floor(low / _step(low)) * _step(low), ceil(high / _step(high)) * _step(high)
    return f"{lang.number(least)}–{lang.number(most)}", most


def share(lang: Language, estimate: Estimate) -> str:
    """
    >>> from warcards.language import ENGLISH
    >>> share(ENGLISH, Estimate(0.564, 0.56, 0.57)), share(ENGLISH, Estimate(0.01, 0.00026, 0.054))
    ('about 56%', '0.02–6%')
    """
    value, low, high = _bounded(estimate)
    if (high - low) / 2 <= min(_SHARP_SHARE, _SHARP_SMALL_SHARE * value):
        return lang.t("about {amount}", amount=percent(lang, value))
    fine, coarse = (100 * 10 ** _decimals(bound) for bound in (low, high))
    least, most = floor(low * fine) / fine, ceil(high * coarse) / coarse
    return f"{percent(lang, least).removesuffix('%')}–{percent(lang, most)}"


def percent(lang: Language, share: float) -> str:
    """Whole percents, or else one digit that is not 0."""
    return lang.number(100 * share, _decimals(share)) + "%"


def too_early(lang: Language) -> str:
    return lang.t("Too few games have ended to say.")


def _decimals(share: float) -> int:
    return max(0, -floor(log10(100 * share) + 1e-9)) if share else 0


def _step(amount: float) -> int:
    """What to round to, for two digits."""
    return int(10 ** max(0, len(str(int(amount))) - 2))


def _bounded(estimate: Estimate) -> tuple[float, float, float]:
    value, low, high = estimate
    assert low is not None and high is not None
    return value, max(low, 0), high
