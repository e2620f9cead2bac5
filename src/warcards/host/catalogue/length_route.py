"""How long the rules in force take, and how often they never end, for the set-up."""

from ...engine.game import Rules
from ...games.base import Length
from ...games.catalogue import typical_length
from ...language import Language
from ...session.endless import (
    ANY_ORDER,
    in_words,
    known_share,
    reason_for_any_order,
    wants_any_order,
)
from ..inputs import RulesForm
from ..requests import Json, Request, Routes
from ..site import Site
from .lengths import LONGEST_MEASURED, measure_endless, measure_length, minutes, short_limit

routes = Routes()


@routes("POST /length")
async def length(site: Site, request: Request) -> Json:
    form, lang = request.form(RulesForm), request.lang
    rules = form.rules()
    rounds = None if rules.house_rules else typical_length(rules.game)
    rounds = rounds or await site.jobs.run(
        "request", measure_length, rules.game.id, tuple(rules.options.items())
    )
    endless = await _endless(site, rules)
    usual, limit = minutes(rules, rounds.median), short_limit(rules)
    return {
        "rounds": rounds._asdict(),
        "minutes": usual,
        "endless": endless,
        "text": f"{_length_in_words(lang, rounds, usual)} {in_words(lang, endless)}",
        "short_limit": limit,
        "short_text": lang.tn(
            "At most {n} round, in about {minutes} min.",
            "At most {n} rounds, in about {minutes} min.",
            limit,
            minutes=minutes(rules, limit),
        ),
    }


@routes("POST /preselected")
async def preselected(site: Site, request: Request) -> Json:
    """The house rule that a set-up should start with, so that the game ends."""
    rules = request.form(RulesForm).rules()
    endless = await _endless(site, rules)
    if not wants_any_order(rules, endless):
        return {"options": {}, "reason": ""}
    return {"options": ANY_ORDER, "reason": reason_for_any_order(request.lang, endless)}


async def _endless(site: Site, rules: Rules) -> float:
    if (known := known_share(rules)) is not None:
        return known
    options = tuple(rules.options.items())
    return await site.jobs.run("request", measure_endless, rules.game.id, options)


def _length_in_words(lang: Language, rounds: Length, usual_minutes: int) -> str:
    if rounds.median >= LONGEST_MEASURED:
        return lang.t("With these rules, most games go on for hours or never end.")
    sentences = [
        lang.tn("Usually about {n:,} round.", "Usually about {n:,} rounds.", rounds.median),
        lang.tn("That is about {n:,} minute.", "That is about {n:,} minutes.", usual_minutes),
    ]
    if rounds.long > 1.5 * rounds.median:
        sentences.append(
            lang.tn(
                "One game in ten passes {n:,} round.",
                "One game in ten passes {n:,} rounds.",
                rounds.long,
            )
        )
    return " ".join(sentences)
