"""The words for `casualties`."""

from warcards.language import common_words, phrases
from warcards.language.cards import rank_plural
from warcards.language.languages import Language, later
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    if options["players"] == 2:
        deal = t(
            "Each player shuffles a deck of their own, 52 cards and 3 jokers, into a face-down "
            "pile."
        )
    else:
        deal = t("Shuffle two decks and 6 jokers together, and deal equal face-down piles.")
    return RulesText(
        setup=[
            deal,
            t(
                "An ace counts 1, a jack 11, a queen 12, a king 13 and a joker 14. The other "
                "cards count their number."
            ),
        ],
        play=[
            t(
                "Everyone turns up three cards and adds them up. The highest total takes them "
                "all, under that player's pile."
            ),
            t(
                "Three cards with the ace of spades among them beat any total, and tie with "
                "another ace of spades."
            ),
            t(
                "A tie for highest starts a war: three cards face down, then three new cards face "
                "up."
            ),
            t(
                "Whenever you take cards, look for four of one rank among them. Each such four "
                "are casualties, and leave the game for good."
            ),
        ],
        more={
            t("World War"): [
                t(
                    "In a war between two players, compare the ranks of the new face-up cards. If "
                    "two or three of them match, the totals do not count and a World War begins. "
                    "An ace of spades on one side only still wins outright."
                ),
                t(
                    "A World War has two fronts. On each, both players lay three cards face down "
                    "and three face up. If only one player shows an ace of spades there, that "
                    "player takes everything. If neither does, you need the higher total on both "
                    "fronts."
                ),
                t("Any other result is a truce: both take their own cards back."),
            ]
        },
        end=[
            phrases.short_loses(lang),
            t("A player with fewer than three cards is out. The last player left wins."),
        ],
        example=[
            t(
                "Ana turns up 4, 6, 10 and Ben 5, 7, 8: both make 20, so there is a war. Their "
                "new cards are 3, 9, K and 3, 9, J. Two ranks match: World War! Ana wins the "
                "first front 25 to 18 and the second 21 to 12, so she takes all 42 cards, less "
                "the casualties."
            )
        ],
        rulings=[
            t("Three matching ranks still make just two fronts."),
            t("If both show an ace of spades on the fronts, it is a truce."),
            t("A truce has no casualties."),
            phrases.hostages_shown(lang),
        ],
    )


def _world_war(say: Speaker, note: Facts) -> str:
    cry = say.lang.t("World War! The ranks match, so the fight moves to two fronts.")
    return f"{common_words.compare(say, note)} {cry}"


def _casualties(say: Speaker, note: Facts) -> str:
    return say.lang.t(
        "Casualties: {count} {ranks} leave the game.",
        count=note["count"],
        ranks=rank_plural(say.lang, note["rank"]),
    )


WORDS = Words(
    later("Casualties of War"),
    later("Add up three cards at a time, and watch out for a World War of 42 cards."),
    Origin.SERBIA,
    rules,
    notes={
        "world-war": _world_war,
        "truce": later("A truce: everyone takes their own cards back."),
        "casualties": _casualties,
    },
    labels={"ace_of_spades": later("ace of spades")},
    headlines={"world-war": later("World War!"), "truce": later("Truce")},
)
