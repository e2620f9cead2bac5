"""The words for `casino`."""

from warcards.text import phrases
from warcards.text.entry import GameText, Options, Origin, RulesText
from warcards.text.languages import Language, later


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    bonus = options["war_tie_bonus"]
    return RulesText(
        setup=[
            t("This game is for play chips only. No money is staked or won."),
            lang.tn(
                "You play against the house, and start with {n} chip.",
                "You play against the house, and start with {n} chips.",
                options["chips"],
            ),
            phrases.decks(lang, options["decks"]),
            t("Aces are highest."),
        ],
        play=[
            t(
                "Stake an even number of chips, at least 10. You may also bet on a tie, which "
                "pays 10 to 1."
            ),
            t(
                "You and the house get one card each. If yours is higher, you win as much as you "
                "staked. If it is lower, you lose your stake."
            ),
            t(
                "On a tie, either surrender and lose half your stake, or go to war by staking as "
                "much again."
            ),
            t(
                "In a war, three cards are put aside and each side gets a new one. If the house's "
                "is higher, you lose both stakes."
            ),
            t("If yours is higher, you win one stake. If they tie again, you win two.")
            if bonus
            else t("If yours is higher or they tie again, you win just one stake."),
        ],
        more={t("The house's edge"): _edge(lang, options)},
        end=[
            lang.tn(
                "The game ends after {n} hand, or when you leave or have fewer than 10 chips.",
                "The game ends after {n} hands, or when you leave or have fewer than 10 chips.",
                options["hands"],
            ),
            t("You win if you have more chips than you started with."),
        ],
        example=[
            t(
                "Ana stakes 10 chips. She and the house both get an 8. She goes to war with 10 "
                "more, and her king beats the house's 5. She risked 20 chips and wins only 10: "
                "that is where the house gets its edge."
            )
        ],
        rulings=[t("All the cards are shuffled afresh when less than a quarter of them are left.")],
    )


def _edge(lang: Language, options: Options) -> list[str]:
    return []


TEXT = GameText(
    later("Casino War"),
    later("One card against the house, for play chips. See why the house wins in the end."),
    Origin.MODERN,
    rules,
)
