"""How long the rules in force take, for the set-up."""

from ..games.base import Length
from ..games.catalogue import typical_length
from ..language import Language
from .inputs import RulesForm
from .lengths import LONGEST_MEASURED, measure_length, minutes, short_limit
from .requests import Json, Request, Routes
from .site import Site

routes = Routes()


@routes("POST /length")
async def length(site: Site, request: Request) -> Json:
    form, lang = request.form(RulesForm), request.lang
    rules = form.rules()
    rounds = None if rules.house_rules else typical_length(rules.game)
    rounds = rounds or await site.jobs.run(
        "request", measure_length, rules.game.id, tuple(rules.options.items())
    )
    usual, limit = minutes(rules, rounds.median), short_limit(rules)
    return {
        "rounds": rounds._asdict(),
        "minutes": usual,
        "text": _length_in_words(lang, rounds, usual),
        "short_limit": limit,
        "short_text": lang.tn(
            "At most {n} round, which takes about five minutes.",
            "At most {n} rounds, which take about five minutes.",
            limit,
        ),
    }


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
