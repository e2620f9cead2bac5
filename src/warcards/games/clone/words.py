"""The words for `clone`."""

from warcards.language import common_words, phrases
from warcards.language.languages import Language, later
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[
            t(
                "Use only the jacks, queens and kings of four decks: 48 cards. Kings beat queens, "
                "and queens beat jacks."
            ),
            phrases.deal(lang),
        ],
        play=[
            phrases.turn_up(lang),
            t(
                "Players who show the same rank fight a war among themselves, even if theirs is "
                "not the strongest card."
            ),
            t(
                "In your first war of a round, lay three cards face down and turn up a new one. "
                "If new cards match, those players fight again, with no face-down cards."
            ),
            t(
                "Then compare the winners' new cards with the cards of those who did not fight. "
                "The highest takes everything. If the highest are equal, everyone takes their own "
                "cards back."
            ),
        ],
        end=[
            t("The game ends as soon as someone runs out of cards. Whoever holds most cards wins.")
        ],
        example=[
            t(
                "Ana and Ben turn up jacks, and Eva a queen. The jacks fight: three cards down "
                "each, then a king for Ana and a jack for Ben. Ana's king beats Eva's queen too, "
                "so Ana takes all 11 cards."
            )
        ],
        rulings=[
            t("Only your first war of a round has face-down cards."),
            t(
                "If someone has too few cards for a war, the game ends there. The cards on the "
                "table count for nobody."
            ),
            phrases.hostages_shown(lang),
        ],
    )


WORDS = Words(
    later("Clone Wars"),
    later("Nothing but jacks, queens and kings, so nearly every round is a war."),
    Origin.SERBIA,
    rules,
    notes=common_words.AS_LAID,
)
