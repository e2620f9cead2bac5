"""The words for `steal`."""

from warcards.language import phrases
from warcards.language.languages import Counted, Language, later
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[
            t("Use 52 cards and 2 jokers."),
            t("Jokers are highest, then aces."),
            phrases.deal(lang),
        ],
        play=[
            t("Everyone draws their top card and looks at it in secret."),
            t(
                "If it has the same rank as the top of your own won pile, you play it, and that "
                "pile is protected for the round."
            ),
            t(
                "If it matches the top of someone else's unprotected won pile, you may steal that "
                "whole pile. Put it on your own with your card on top, and draw again. Otherwise, "
                "play your card."
            ),
            t(
                "The highest card played takes them all, face up onto that player's won pile. The "
                "winner chooses which card lies on top."
            ),
            t(
                "A tie for highest starts a war: three cards face down, then a new card, which "
                "may steal or protect in the same way."
            ),
            t(
                "When you need a card and your pile is empty, shuffle your won pile and play on "
                "with it."
            ),
        ],
        end=phrases.plain_end(lang),
        example=[
            t(
                "Ben's won pile has 12 cards, with a 7 on top. Ana draws a 7. She steals all 12, "
                "puts her 7 on top, and draws a new card to play. Had Ben drawn a 7 too, his pile "
                "would have been safe."
            )
        ],
        rulings=[
            t(
                "Speed does not matter: everyone decides at once, so two players can even swap "
                "piles. If two want the same pile, the next player after its owner gets it."
            ),
            t("A card that matches your own won pile always protects it, and cannot steal."),
            t("A won pile can be stolen right up until its owner needs a card from it."),
            phrases.hostages_shown(lang),
        ],
    )


def _steal_or_play(say: Speaker, question: Facts) -> str:
    if len(question["choices"]) == 1:
        return say.fill(later("Your card is {card}."), question)
    return say.fill(later("Your card is {card}. Steal a pile with it, or play it?"), question)


WORDS = Words(
    later("Steal War"),
    later("Match the top card of someone's winnings, and steal the whole pile."),
    Origin.WORLD,
    rules,
    notes={
        "protect": later("{seat} protects the won pile with a matching card."),
        "steal": Counted(
            "{seat} steals a won pile! {victim} loses {n} card.",
            "{seat} steals a won pile! {victim} loses {n} cards.",
        ),
    },
    headlines={"steal": later("Stolen!")},
    prompts={
        "steal-or-play": _steal_or_play,
        "top-card": later("Choose the card to lie on top of your won pile."),
    },
    choices={"steal": later("Steal from {seat}"), "play": later("Play {card}")},
    labels={
        "drawn": later("Card drawn"),
        "lifted": later("Stolen cards"),
        "protected": later("Protected"),
    },
    tips={
        "steal-or-play": later(
            "If your card matches the top of another's won pile, steal it. If not, just play."
        ),
        "top-card": later(
            "A matching card can steal your pile, so choose a rank of which few are left."
        ),
    },
)
