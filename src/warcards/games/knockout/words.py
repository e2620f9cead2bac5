"""The words for `knockout`."""

from warcards.language import phrases
from warcards.language.languages import Language, later
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[
            t("Use 52 cards and 2 jokers. Aces are highest and jokers lowest."),
            phrases.deal(lang),
            t("Each player sets their top ten cards aside, face down. These are their lives."),
        ],
        play=[
            phrases.turn_up(lang),
            t(
                "The higher card takes both, under that player's pile. On a tie, both take their "
                "own card back: there are no wars."
            ),
            t("The loser of a round loses a life, and puts that card under their own pile."),
            t(
                "Lose your last life and you are knocked down. You get three more lives from the "
                "top of your pile."
            ),
            t(
                "If you would be knocked down while your opponent already is, both get up again: "
                "each shuffles their own cards and sets aside ten new lives."
            ),
        ],
        end=[
            t(
                "Lose your last life while you are knocked down, and you are knocked out. The "
                "other player wins."
            )
        ],
        example=[
            t(
                "Ben has one life left, and his 5 loses to Ana's jack. He is knocked down, and "
                "takes three new lives. If he loses those too before Ana loses her last one, Ana "
                "wins by a knockout."
            )
        ],
        rulings=[
            t("An empty pile at the end of a round is a knockout too, however many lives are left.")
        ],
    )


WORDS = Words(
    later("Knockdown and Knockout"),
    later("A boxing match in cards: ten lives each, and every lost round costs one."),
    Origin.SERBIA,
    rules,
    notes={
        "knock-down": later("{seat} is knocked down, and gets three more lives."),
        "knock-out": later("{seat} is knocked out!"),
        "afresh": later("Both are down, so both get up again with new lives."),
    },
    headlines={"knock-down": later("Knockdown!"), "knock-out": later("Knockout!")},
    labels={"lives": later("Lives"), "knocked-down": later("Knocked down")},
)
