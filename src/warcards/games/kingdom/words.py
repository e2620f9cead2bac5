"""The words for `kingdom`."""

from warcards.language import phrases
from warcards.language.languages import Language, later
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[phrases.one_deck(lang), phrases.deal(lang), phrases.ranking(lang, options)],
        play=[
            phrases.turn_up(lang),
            t(
                "The strongest card takes them all. They go to that player's kingdom, a pile of "
                "won cards which its owner may look through."
            ),
            phrases.war(lang, 2),
            t(
                "When you need a card and your pile is empty, put your kingdom in any order you "
                "like. It becomes your new pile."
            ),
        ],
        end=phrases.plain_end(lang),
        example=[
            t(
                "Ana's pile is empty, and her kingdom holds {weakest}, {strong} and {strongest}. "
                "She thinks that Ben will play his best card next, so she puts the {weakest} on "
                "top and saves the other two for later.",
                **phrases.sample_ranks(options),
            )
        ],
        rulings=[
            t("The order is fixed once the kingdom becomes your pile."),
            phrases.hostages_shown(lang),
        ],
    )


WORDS = Words(
    later("War of Kingdoms"),
    later("Put the cards that you have won in any order before they fight again."),
    Origin.SERBIA,
    rules,
    labels={"kingdom": later("Kingdom")},
    tips={
        "arrange-pile": later("Put strong cards early, but not in an order that is easy to guess."),
    },
)
