"""The words for `napoleon`."""

from warcards.language import phrases
from warcards.language.languages import Language, later
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[
            phrases.red_and_black(lang),
            t(
                "Secretly put your 26 cards in any order, as one face-down pile. You may not look "
                "at them again."
            ),
            phrases.ranking(lang, {"ranking": "two-high"}),
        ],
        play=[
            t(
                "Both players turn up a card. The stronger takes both, onto a separate pile of "
                "won cards."
            ),
            phrases.war(lang, 3),
            t(
                "When you need a card and have none in front of you, arrange your won cards and "
                "lay them face down. With 16 or more, you may cut them into two piles of at least "
                "8."
            ),
            t("While you have two piles, choose from memory which one each card comes from."),
        ],
        end=phrases.plain_end(lang),
        example=[
            t(
                "Ana has won 18 cards. She puts her 9 strongest in one pile and the other 9 in "
                "another. When war breaks out, she lays three cards from the weak pile face down, "
                "and turns up a card from the strong pile."
            )
        ],
        rulings=[
            t(
                "Everyone sees where you cut and which pile you choose, but neither card is shown "
                "until both are chosen."
            ),
            phrases.hostages_shown(lang),
        ],
    )


WORDS = Words(
    later("Napoleon's War"),
    later("Draw up your army in any order, then command it from memory."),
    Origin.SERBIA,
    rules,
    notes={"cut": later("{seat} makes two piles, of {first} and {second} cards.")},
    prompts={
        "cut": later("Cut your cards into two piles? Choose how many go in the first."),
        "pile-for-attack": later("Which pile does your next card come from?"),
        "pile-for-hostage": later("Which pile does your face-down card come from?"),
    },
    choices={
        "no-cut": later("Keep one pile"),
        "first-pile": later("First pile"),
        "second-pile": later("Second pile"),
    },
    labels={"second-pile": later("Second pile")},
    tips={
        "arrange-pile": later("Put strong cards early, but not in an order that is easy to guess."),
        "cut": later("With a strong pile and a weak one, you can take the right card in a war."),
        "pile-for-attack": later(
            "Remember how you laid them out, and fight with the pile of strong cards."
        ),
        "pile-for-hostage": later("Face-down cards do not fight, so give your weakest."),
    },
)
