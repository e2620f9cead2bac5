"""What a trial found, in plain words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..engine.game import Rules
from ..games.base import Length
from ..games.catalogue import typical_length
from ..games.war import War
from ..lab.statistics.intervals import Estimate
from ..language import Language
from ..language.cards import card_label
from ..language.speaker import Speaker
from ..language.special_cards import special_rules
from .endless import ending_in_words, hardly_ends, known_share
from .trial import figures
from .trial.measures import Measures, Use
from .trial.pace import minutes

_FEWEST_GAMES = 10  # to speak of at all
_FEWEST_FOR_THE_DEAL = 100  # games, for what luck alone would do to be within a point or two
_FEWEST_FOR_A_TENTH = 3000  # games, to say within 5% how long the longest tenth are
_FEWEST_FOR_NEVER = 3000  # rounds
_NEARLY_ALL = 0.99
_LEVEL, _UNFAIR = 0.03, 0.1  # between the best seat's share of wins and the worst's
# The way from the chance of the same winner by luck alone to a certain one.
_HARDLY_MATTERS, _DECIDES = 0.1, 0.7


class Finding(NamedTuple):
    topic: str
    label: str
    text: str
    warning: bool = False
    rule: str | None = None  # the special rule that it is about


def report(lang: Language, rules: Rules, measures: Measures) -> dict[str, Any]:
    """The findings, a sentence on what they rest on, and the figures, as JSON data."""
    basis = lang.tn("From {n:,} trial game.", "From {n:,} trial games.", measures.games)
    if measures.finished < _NEARLY_ALL * measures.games:
        basis += " " + lang.t("Wins and changes of lead are counted in those that ended.")
    return {
        "findings": [finding._asdict() for finding in findings(lang, rules, measures)],
        "basis": basis if measures.games else "",
        "measures": measures.to_dict(),
    }


def findings(lang: Language, rules: Rules, measures: Measures) -> Iterator[Finding]:
    t, endless = lang.t, known_share(rules) or measures.unfinished
    yield Finding("length", t("How long?"), length_in_words(lang, rules, measures))
    ending = ending_in_words(lang, rules, endless, measures.games)
    yield Finding("ending", t("Does it end?"), ending, hardly_ends(endless))
    yield Finding("seats", t("Are the seats level?"), *_seats(lang, rules, measures))
    yield Finding("deal", t("How much does the deal decide?"), *_deal(lang, measures))
    yield Finding("lead", t("How often does the lead change?"), _lead(lang, measures))
    if issubclass(rules.game, War) and not measures.wars and _is_long_enough(measures):
        yield Finding("wars", t("Wars"), t("There was not one war."), warning=True)
    for key, rule in special_rules(lang, rules.options).items():
        text, warning = _use(lang, measures.uses[key], measures)
        if measures.out_by_winning and rule.costs_cards:
            text += " " + t("Winning a round can put a player out.")
        yield Finding("rule", rule.text, text, warning, key)


def noted_length(rules: Rules) -> Length | None:
    return None if rules.house_rules else typical_length(rules.game)


def usual_rounds(rules: Rules, measures: Measures | None) -> Estimate | None:
    """The median length, if it can be told. A game's own rules need no measures."""
    if noted := noted_length(rules):
        return Estimate(*[noted.median] * 3)
    assert measures
    median = measures.median_rounds
    return median if median and median.high and median.high < measures.given_up_after else None


def minutes_in_words(lang: Language, rules: Rules, rounds: Estimate) -> str:
    time, _ = figures.amount(lang, Estimate(*(minutes(rules, round(one or 0)) for one in rounds)))
    return lang.t("{minutes} min", minutes=time)


def length_in_words(lang: Language, rules: Rules, measures: Measures | None) -> str:
    if (median := usual_rounds(rules, measures)) is None:
        assert measures
        if measures.unfinished.value > 0.5:
            return lang.t("Most trial games went on and on.")
        return lang.tn(
            "The longest trial game so far has reached {n:,} round, or {minutes:,} min.",
            "The longest trial game so far has reached {n:,} rounds, or {minutes:,} min.",
            measures.longest_rounds,
            minutes=minutes(rules, measures.longest_rounds),
        )
    rounds, n = figures.amount(lang, median)
    text = lang.tn(
        "Usually {rounds} round, or {time}.",
        "Usually {rounds} rounds, or {time}.",
        n,
        rounds=rounds,
        time=minutes_in_words(lang, rules, median),
    )
    if (long := _longest_tenth(rules, measures)) > 1.5 * median.value:
        time = minutes_in_words(lang, rules, Estimate(long, long, long))
        text += " " + lang.t("One game in ten takes {time} or more.", time=time)
    return text


def _longest_tenth(rules: Rules, measures: Measures | None) -> int:
    """The rounds that a tenth of games pass, or 0 if that cannot be told."""
    if noted := noted_length(rules):
        return noted.long
    assert measures
    is_known = measures.games >= _FEWEST_FOR_A_TENTH
    return (
        measures.long_rounds if is_known and measures.long_rounds < measures.given_up_after else 0
    )


def _seats(lang: Language, rules: Rules, measures: Measures) -> tuple[str, bool]:
    wins, say = measures.wins, Speaker(lang, rules)
    best, worst = max(wins), min(wins)
    if measures.finished < _FEWEST_GAMES:
        return figures.too_early(lang), False
    if measures.has_edge and best.value - worst.value > _LEVEL:
        text = lang.t(
            "No. {seat} wins {share} of games. {other} wins {other_share}.",
            seat=say.name(wins.index(best) + 1),
            share=figures.share(lang, best),
            other=say.name(wins.index(worst) + 1),
            other_share=figures.share(lang, worst),
        )
        return text, best.value - worst.value > _UNFAIR
    low, high = worst.low or 0, best.high or 1
    each = figures.share(lang, Estimate((best.value + worst.value) / 2, low, high))
    if high - low <= 2 * _LEVEL:
        return lang.t("Yes. Each wins {share} of games.", share=each), False
    return lang.t("None has shown an edge so far. Each wins {share} of games.", share=each), False


def _deal(lang: Language, measures: Measures) -> tuple[str, bool]:
    t, same, by_chance = lang.t, measures.same_winner, measures.same_by_chance
    if measures.winning_card:
        card = card_label(lang, measures.winning_card)
        return t("All of it: every winner had been dealt the {card}.", card=card), True
    if same is None or measures.finished < _FEWEST_FOR_THE_DEAL:
        return figures.too_early(lang), False
    if by_chance == 1:
        return t("Nothing: every game ended alike."), True
    low, high = ((bound - by_chance) / (1 - by_chance) for bound in (same.low or 0, same.high or 1))
    if high < _HARDLY_MATTERS:
        return t("Who gets which cards hardly matters."), False
    text = t(
        "Given the same cards in another order, the same player wins {share} of the time. "
        "Luck alone would make it about {by_chance}.",
        share=figures.share(lang, same),
        by_chance=figures.percent(lang, by_chance),
    )
    return (f"{t('Nearly all of it.')} {text}", True) if low > _DECIDES else (text, False)


def _lead(lang: Language, measures: Measures) -> str:
    if measures.lead_changes is None:  # the kernel's games, however many, do not tell it
        return lang.t("Too few whole games have been followed round by round to say.")
    if (measures.lead_changes.high or 0) < 0.5:
        return lang.t("In most games, it never does.")
    times, n = figures.amount(lang, measures.lead_changes)
    return lang.tn(
        "On average, a game has {amount} change of lead.",
        "On average, a game has {amount} changes of lead.",
        n,
        amount=times,
    )


def _use(lang: Language, use: Use, measures: Measures) -> tuple[str, bool]:
    if not measures.rounds_watched:
        return figures.too_early(lang), False
    if not use.rounds and _is_long_enough(measures):
        text = lang.tn(
            "This rule never made a difference in {n:,} round.",
            "This rule never made a difference in {n:,} rounds.",
            measures.rounds_watched,
        )
        return text, True
    if use.share is None or not use.share.low or use.share.low <= 0:
        text = lang.t(
            "Rounds in which it came up so far: {used:,} of {rounds:,}.",
            used=use.rounds,
            rounds=measures.rounds_watched,
        )
        return text, False
    if use.share.low > 0.5:
        return lang.t("It comes up in most rounds."), False
    gap = Estimate(1 / use.share.value, 1 / (use.share.high or 1), 1 / use.share.low)
    rounds, n = figures.amount(lang, gap)
    text = lang.tn(
        "It comes up once in {amount} round.",
        "It comes up once in {amount} rounds.",
        n,
        amount=rounds,
    )
    return text, False


def _is_long_enough(measures: Measures) -> bool:
    return measures.rounds_watched >= _FEWEST_FOR_NEVER
