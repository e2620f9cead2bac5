"""The words for `duel-of-kings`."""

from warcards.language import common_words, phrases
from warcards.language.common_words import paid_for
from warcards.language.languages import Language, later
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[
            t(
                "Use 52 cards and 2 jokers. Aces are lowest, kings are highest, and a joker "
                "equals a king."
            ),
            phrases.deal(lang),
        ],
        play=[
            t("Whenever the hands are empty, both players draw three cards."),
            t(
                "The leader plays a card face up, and the other player answers it. The higher "
                "card takes both, and its owner leads next. The second player leads first."
            ),
            t(
                "A tie is a duel: leave the cards there and play again. If the hands are empty, "
                "turn up the top cards of the piles."
            ),
            t(
                "If a king or a joker was played, the winner also takes all the cards left in "
                "both hands."
            ),
            t(
                "For each joker played, by either player, the winner takes five more cards from "
                "the loser's pile."
            ),
        ],
        end=[
            t(
                "You lose the moment your pile has fewer than five cards; your hand does not "
                "count. If that happens to both at once, it is a draw."
            )
        ],
        example=[
            t(
                "Both hold three cards. Ben leads a 10 and Ana answers with a king. She takes "
                "those two and, because a king was played, the four cards left in the hands. With "
                "a joker she would have taken five from Ben's pile as well."
            )
        ],
        rulings=[
            t("Kings that tie in a duel still sweep up both hands."),
            t("Two jokers played cost ten cards. A joker swept out of a hand costs nothing."),
        ],
    )


WORDS = Words(
    later("Duel of Kings"),
    later("Lead and answer from a hand of three. A king sweeps up both hands."),
    Origin.SERBIA,
    rules,
    notes={
        "pay": paid_for(joker=later("A joker was played!")),
        **common_words.AS_LAID,
        "war": later("A duel!"),
        "sweep": later("{seat} sweeps up both hands."),
        "pile-too-small": common_words.for_each_seat(
            later("{seat} has fewer than five cards in the pile.")
        ),
    },
    headlines={"war": later("A duel!")},
    prompts={
        "lead": later("Choose a card to lead."),
        "answer": later("Choose a card to answer with."),
    },
    tips={
        "lead": later("Lead a strong card: the other player sees it before answering."),
        "answer": later(
            "Win with the weakest card that is enough. If none is, give up your worst."
        ),
    },
)
