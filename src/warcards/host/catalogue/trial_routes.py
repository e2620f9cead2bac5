"""What playing the rules in force shows: their length, whether they end, and the rest."""

from typing import Annotated

from pydantic import Field

from ...engine.game import Rules
from ...games.base import Length
from ...lab.statistics.intervals import Estimate
from ...language import Language
from ...session import endless, trial_report
from ...session.trial.measures import Measures, measure, unfinished_share
from ...session.trial.pace import minutes, short_limit
from ..inputs import RulesForm
from ..requests import Json, Request, Routes
from ..site import Site
from .trials import trials_of

routes = Routes()


class TrialForm(RulesForm):
    after: Annotated[int, Field(ge=0)] = 0


@routes("POST /trial", who="anyone")
async def trial(site: Site, request: Request) -> Json:
    form, lang = request.form(TrialForm), request.lang
    rules = form.rules()
    progress = await trials_of(site).after(rules, form.after)
    measures = measure(rules, progress.trial)
    return trial_report.report(lang, rules, measures) | {
        "length": _length(lang, rules, measures) if measures.games else None,
        "step": progress.step,
        "sharper": progress.wants_reference or progress.wants_kernel,
    }


@routes("POST /length", who="anyone")
async def length(site: Site, request: Request) -> Json:
    rules, measures = request.form(RulesForm).rules(), None
    if not (trial_report.noted_length(rules) and endless.known_share(rules)):
        measures = measure(rules, await trials_of(site).to_act_on(rules))
    return _length(request.lang, rules, measures)


@routes("POST /preselected", who="anyone")
async def preselected(site: Site, request: Request) -> Json:
    """The house rule that a set-up should start with, so that the game ends."""
    rules = request.form(RulesForm).rules()
    fixed = await _endless_share(site, rules)
    if endless.may_need_any_order(rules, fixed):
        any_order = await _endless_share(site, endless.changed(rules, endless.ANY_ORDER))
        if endless.any_order_helps(fixed, any_order):
            reason = endless.reason_for_any_order(request.lang, fixed)
            return {"options": endless.ANY_ORDER, "reason": reason}
    return {"options": {}, "reason": ""}


async def _endless_share(site: Site, rules: Rules) -> Estimate:
    if known := endless.known_share(rules):
        return known
    return unfinished_share((await trials_of(site).to_act_on(rules)).best_outcomes)


def _length(lang: Language, rules: Rules, measures: Measures | None) -> Json:
    """Without measures, the length and the share of endless games must be known."""
    rounds, share = trial_report.noted_length(rules), endless.known_share(rules)
    if measures and measures.median_rounds:
        median = round(measures.median_rounds.value)
        rounds = rounds or Length(measures.short_rounds, median, measures.long_rounds)
        share = share or measures.unfinished
    assert rounds and share
    ending = endless.ending_in_words(lang, rules, share, measures.games if measures else 0)
    limit, usual = short_limit(rules), trial_report.usual_rounds(rules, measures)
    return {
        "rounds": rounds._asdict(),
        "minutes": minutes(rules, rounds.median),
        "about": usual and trial_report.minutes_in_words(lang, rules, usual),
        "endless": share.value,
        "hardly_ends": endless.hardly_ends(share),
        "text": f"{trial_report.length_in_words(lang, rules, measures)} {ending}",
        "short_limit": limit,
        "short_text": lang.tn(
            "At most {n} round, in about {minutes} min.",
            "At most {n} rounds, in about {minutes} min.",
            limit,
            minutes=minutes(rules, limit),
        ),
    }
