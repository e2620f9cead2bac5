"""The words for `one-battle`."""

from warcards.language import phrases
from warcards.language.languages import Language, later
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[
            t(
                "Shuffle 52 cards and 3 jokers, and spread them face down over the table. Nobody "
                "has a pile."
            ),
            t("Jokers are highest, then aces."),
        ],
        play=[
            t("In turn, everyone picks any card from the spread and turns it up."),
            t(
                "The highest card takes them all. Keep what you win to one side: it is never "
                "played again."
            ),
            t(
                "A tie for highest starts a war. Everyone picks three cards to lay face down and "
                "a fourth to turn up. The highest new card takes everything; another tie means "
                "another war."
            ),
        ],
        end=[
            t(
                "The game ends when the spread no longer has a card for everyone. Whoever has won "
                "most cards wins."
            )
        ],
        example=[
            t(
                "Ana picks a card from the corner: an 8. Ben picks one from the middle: an 8 too. "
                "Each picks three more to lay face down, and a fourth. Ana's is a joker and Ben's "
                "an ace, so Ana keeps all ten cards."
            )
        ],
        rulings=[
            t(
                "When the spread is running out, a war has fewer face-down cards. If there is not "
                "even one new card each, everyone keeps their own."
            ),
            t("Cards left in the spread count for nobody."),
            phrases.hostages_shown(lang),
        ],
    )


WORDS = Words(
    later("One Battle"),
    later("Spread the cards face down and pick the ones that feel lucky."),
    Origin.SERBIA,
    rules,
    prompts={
        "pick-attack": later("Pick a card to turn up."),
        "pick-hostage": later("Pick a card to lay face down."),
    },
    choices={"place": lambda say, choice: say.lang.t("Card {number}", number=choice["place"] + 1)},
    labels={"spread": later("Spread")},
    tips={
        "pick-attack": later("One face-down card is as good as another: this is all luck."),
        "pick-hostage": later("One face-down card is as good as another: this is all luck."),
    },
)
