"""The words for `hundred-years`."""

from warcards.text import phrases
from warcards.text.entry import GameText, Options, Origin, RulesText
from warcards.text.languages import Language, later


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[
            t("Use 52 cards and 2 jokers."),
            t(
                "Deal five cards to each player's hand. The rest are the stock. Turn its top two "
                "cards face up beside it."
            ),
        ],
        play=[
            t(
                "On your turn, either take a card or declare war. You may take one of the two "
                "open cards, which is then replaced, or the top of the stock. A hand of ten cards "
                "may take no more."
            ),
            t(
                "When you declare war, a third card is opened. These three are common cards, for "
                "everyone to use. Lay any two cards from your hand; you are now the leader."
            ),
            t(
                "Going round, each player either takes the lead with a better poker hand, or "
                "passes and leaves this battle. Lay two cards if you have none on the table, "
                "otherwise one, and at most five in all."
            ),
            t(
                "Your poker hand is all the cards that you have laid, made up to five with common "
                "cards. A joker stands for any card."
            ),
            t(
                "When everyone else has passed, the leader takes the spoils: one common card and "
                "the top card of the stock. Jacks, queens and kings score 10, aces and jokers 15, "
                "and the others their number."
            ),
            t(
                "The other cards on the table are shuffled into the stock, and two are opened. "
                "Hands are not refilled. The player after the one who declared war goes next."
            ),
        ],
        more={
            t("Dogs of war"): [
                t(
                    "Each 2 that you lay lets you add a card to your hand. Either take a card "
                    "that another player has laid in this battle, or demand a rank from another "
                    "player, who must hand over one such card if they have it."
                )
            ],
            **phrases.poker_hands(lang),
        },
        end=[t("The first player to reach 100 points wins.")],
        example=[
            t(
                "The open cards are a king and a 9. Ana declares war, and the third card is a 4. "
                "She lays two 9s: three of a kind. Ben lays two kings, which is better. Ana lays "
                "a 4, making a full house of 9s and 4s, and Ben passes. She takes the king and, "
                "from the stock, a 7: 17 points."
            )
        ],
        rulings=[
            t("The stock always keeps two cards, so that a war can be declared and paid for."),
            t(
                "A player who can do nothing is skipped. If nobody can move, the highest score "
                "wins."
            ),
            t("Jokers can make five of a kind."),
            t("A demand names a rank, and may miss."),
            t("Play goes to the left."),
        ],
    )


TEXT = GameText(
    later("Hundred Years' War"),
    later("Build up a hand, pick your moment to declare war, and race to 100 points."),
    Origin.SERBIA,
    rules,
)
