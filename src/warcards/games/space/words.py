"""The words for `space`."""

from warcards.language import common_words, phrases
from warcards.language.languages import Language, later
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[
            t("Shuffle two 52-card decks together."),
            phrases.deal_all(lang),
            phrases.ranking(lang, options),
        ],
        play=[
            phrases.turn_up(lang),
            t(
                "Players who show the same rank fight a war among themselves, even if theirs is "
                "not the strongest card."
            ),
            t(
                "In a war, lay 11 cards face down if your card matches an opponent's suit, 7 if "
                "it matches only the colour, and otherwise 3. Then turn up a new card. The "
                "strongest new card of each war stays in the round; the others drop out."
            ),
            t(
                "When all who are still in show different ranks, the strongest card takes "
                "everything on the table, even if its owner never fought."
            ),
        ],
        end=phrases.plain_end(lang),
        example=[
            t(
                "Ana turns up {weak}♥, Ben {weak}♦ and Eva {strongest}♠. Ana and Ben match in "
                "rank and colour, so each lays 7 cards face down. Ana's new {strong} beats Ben's "
                "{weakest}, but not Eva's {strongest}. Eva takes all 19 cards without a fight.",
                **phrases.sample_ranks(options),
            )
        ],
        rulings=[
            t(
                "A new card that matches the card of someone who was only watching starts a new "
                "war."
            ),
            phrases.hostages_shown(lang),
        ],
    )


_WHY_SO_MANY = {
    11: later("So many, because their suits match."),
    7: later("So many, because their colours match."),
    3: later("No more, because their colours differ."),
    None: later("Each lays 11 face down for a matching suit, 7 for a matching colour, or else 3."),
}


def _war(say: Speaker, note: Facts) -> str:
    return f"{common_words.war(say, note)} {say.lang.t(_WHY_SO_MANY[note['hostages']])}"


WORDS = Words(
    later("Space War"),
    later("Two decks, up to eight players, and huge wars whenever any two cards match."),
    Origin.SERBIA,
    rules,
    notes={**common_words.AS_LAID, "war": _war},
    tips={
        "opening": later(
            "Any two cards of one rank start a war, even if they are not the strongest. The "
            "closer their suits, the more cards are at stake."
        )
    },
)
