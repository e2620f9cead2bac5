"""The words for `arneson`."""

from warcards.language import phrases
from warcards.language.languages import Language, later
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[phrases.one_deck(lang), phrases.deal(lang), t("Aces are highest.")],
        play=[
            t("Keep three cards in your hand, drawing from your pile whenever you play one."),
            t(
                "Both players secretly choose a card, and show them together. The higher card "
                "takes both, under that player's pile."
            ),
            t(
                "A tie starts a war. Each lays three cards from their pile face down, and chooses "
                "a new card from their hand. After a further tie, just choose again."
            ),
            t(
                "The loser of a war gets the two cards that started it. The winner takes all the "
                "rest."
            ),
        ],
        end=[phrases.last_left(lang)],
        example=[
            t(
                "Ana and Ben both play a queen, and lay three cards face down. Ana then chooses a "
                "king and Ben a 4. Ben loses the war but gets both queens. Ana takes the other "
                "eight cards."
            )
        ],
        rulings=[
            t(
                "If your hand is empty when you must play in a war, you lose everything on the "
                "table. If both hands are empty, the game is a draw."
            ),
            phrases.hostages_shown(lang),
        ],
    )


WORDS = Words(
    later("Three-Card Hand"),
    later("Erik Arneson's War: hold three cards and choose which one to play."),
    Origin.MODERN,
    rules,
    notes={"consolation": later("{seat} loses the war, but gets the two cards that started it.")},
    tips={
        "attack": later(
            "Open with your weakest card, and keep your best for a war, where more is at stake."
        ),
    },
)
