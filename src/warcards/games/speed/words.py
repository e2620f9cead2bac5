"""The words for `speed`."""

from warcards.language import phrases
from warcards.language.cards import rank_plural
from warcards.language.languages import Language, later
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[phrases.one_deck(lang), phrases.deal_all(lang), t("Aces are highest.")],
        play=[
            *phrases.plain_round(lang),
            t(
                "The lowest rank still in the game is doomed; at first, that is the 2s. Whenever "
                "you take cards, throw the doomed ones out for good."
            ),
            t(
                "When all four of that rank are gone, the next rank up is doomed, and so the deck "
                "keeps shrinking."
            ),
        ],
        end=phrases.plain_end(lang),
        example=[
            t(
                "Ana's 9 beats Ben's 2. The 2 is thrown out, and Ana keeps only her 9. It was the "
                "last of the 2s, so now the 3s are doomed."
            )
        ],
        rulings=[
            t("A newly doomed rank is thrown out at once, even from the cards just won."),
            t("Aces are never doomed."),
            phrases.hostages_shown(lang),
        ],
    )


def _doomed(say: Speaker, note: Facts) -> str:
    if note["rank"] is None:
        return say.lang.t("Only the aces are left.")
    return say.lang.t("Now the {ranks} are doomed.", ranks=rank_plural(say.lang, note["rank"]))


WORDS = Words(
    later("Speed War"),
    later("The lowest cards drop out as you play, so the deck shrinks and the end comes sooner."),
    Origin.SERBIA,
    rules,
    notes={"discard": later("Thrown out for good: {cards}."), "doomed": _doomed},
    labels={"doomed": later("Doomed")},
    tips={
        "opening": later(
            "Cards of the doomed rank are thrown out as soon as they are won. When all four are "
            "gone, the next rank is doomed."
        )
    },
)
