"""The words for `psycho`."""

from warcards.language import phrases
from warcards.language.languages import Language, later
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    two = options["players"] == 2
    return RulesText(
        setup=[
            phrases.red_and_black(lang)
            if two
            else t("Each player takes the 13 cards of one suit."),
            t("Hold all your cards in your hand, hidden from the others."),
            t("The king is highest and the ace lowest, except that an ace beats a king."),
        ],
        play=[
            t(
                "Everyone secretly chooses a card, and all are shown together. The highest takes "
                "them, onto a separate pile of won cards."
            ),
            t(
                "A tie for highest starts a war. Everyone chooses three cards to lay face down "
                "and one to fight with. The highest new card takes everything."
            ),
            t(
                "When you need a card and your hand is empty, pick up your won cards as your new "
                "hand."
            ),
        ],
        end=phrases.plain_end(lang),
        example=[
            t(
                "Ana expects Ben to open with a king, so she plays an ace. But Ben has guessed "
                "her plan and plays a 2, which is just enough to beat an ace. He takes both cards."
            )
        ],
        rulings=[
            t("It is wise to lay your lowest cards face down in a war, but you do not have to."),
            *([] if two else [t("One suit each keeps three or four players equal.")]),
            phrases.hostages_shown(lang),
        ],
    )


WORDS = Words(
    later("Psycho War"),
    later("No luck at all: choose every card, and guess what the others will play."),
    Origin.SERBIA,
    rules,
    notes={"turn-over": later("{seat} picks up the cards won as a new hand.")},
    tips={
        "attack": later("Win by as little as you can, and be hard to guess."),
        "hostage": later("Face-down cards do not fight, so give your weakest."),
    },
)
