"""The words for `fire`."""

from warcards.language import common_words, phrases
from warcards.language.languages import Language, later
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[phrases.one_deck(lang), phrases.deal(lang), phrases.ranking(lang, options)],
        play=[
            t(
                "Both players turn up three cards. Opposing cards of the same rank form pairs, "
                "which wait for a war."
            ),
            t(
                "Whoever has the strongest unpaired card attacks. From the strongest down, each "
                "of the attacker's cards captures one weaker card, of the attacker's choice. Both "
                "go under the attacker's pile."
            ),
            t("The defender takes all the unpaired cards that are left, from both sides."),
            t(
                "Then each pair fights its own war: three cards face down and one face up, or two "
                "and one after a further tie. If either player is short of cards, both lay only "
                "as many as that player has."
            ),
            t(
                "If you have no cards left, but your last card won the previous war of this "
                "round, it stands and fights again, against one new card. Otherwise, with no "
                "cards, you lose the war."
            ),
        ],
        end=[phrases.last_left(lang)],
        example=[
            t(
                "Ana turns up {strongest}, {weakest}, 8 and Ben {strong}, {weak}, 8. The 8s will "
                "fight a war. Ana attacks, and her {strongest} captures the {strong}. Her "
                "{weakest} cannot beat the {weak}, so Ben takes those two. Then comes the war.",
                **phrases.sample_ranks(options),
            )
        ],
        rulings=[
            t("The strongest card strikes first, and must capture if it can."),
            t("If one player has fewer than three cards, both turn up only that many."),
            phrases.hostages_shown(lang),
        ],
    )


WORDS = Words(
    later("Fire"),
    later("Three cards against three, and the attacker chooses what to capture."),
    Origin.SERBIA,
    rules,
    notes={
        "lay": later("{seat} turns up {cards}."),
        "attacker": later("{seat} attacks."),
        "capture": later("{card} captures {captured}."),
        "stands": later("{seat} has no cards left, so the last winner stands again: {card}."),
    },
    prompts={"capture": later("Your card is {card}. Which card does it capture?")},
    choices={"capture": common_words.just_the_card},
    labels={
        "front-1": later("First war"),
        "front-2": later("Second war"),
        "front-3": later("Third war"),
    },
    tips={
        "capture": later("Capture the strongest card that you can: it will fight for you later."),
    },
)
