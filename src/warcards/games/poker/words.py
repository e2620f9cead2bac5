"""The words for `poker`."""

from warcards.language import phrases
from warcards.language.languages import Language, later
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[t("Each player shuffles a 52-card deck of their own into a face-down pile.")],
        play=[
            t("Everyone turns up seven cards."),
            t(
                "Find the best poker hand that five of your seven make. The best hand takes all "
                "the cards, under that player's pile."
            ),
            t(
                "If the best hands are equal, there is a war: everyone turns up seven more cards, "
                "and the best new hand takes everything."
            ),
        ],
        more=phrases.poker_hands(lang),
        end=[
            phrases.short_loses(lang),
            t("A player with fewer than seven cards is out. The last player left wins."),
        ],
        example=[
            t(
                "Ana turns up K, K, K, 4, 4, 9, 2: a full house. Ben has 5, 6, 7, 8, 9, Q, Q in "
                "mixed suits: a straight. A full house is better, so Ana takes all 14 cards."
            )
        ],
        rulings=[
            t("A war has no face-down cards."),
            t("The decks get mixed, so five of a kind can happen, and a flush may hold a pair."),
        ],
    )


WORDS = Words(
    later("Poker War"),
    later("Turn up seven cards each, and the best poker hand takes them. There is no betting."),
    Origin.SERBIA,
    rules,
)
