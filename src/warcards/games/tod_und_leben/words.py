"""The words for `tod-und-leben`."""

from warcards.language import phrases
from warcards.language.languages import Language, later
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options, OptionWords, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    deals = options["deals"]
    match = lang.tn(
        "You play {n} deal, shuffling afresh each time. Whoever wins more deals wins the game.",
        "You play {n} deals, shuffling afresh each time. Whoever wins more deals wins the game.",
        deals,
    )
    return RulesText(
        setup=[
            t("Use a deck of 32 cards, from 7 up to ace."),
            phrases.deal(lang),
            t("Aces are highest."),
        ],
        play=[
            phrases.turn_up(lang),
            t(
                "The higher card takes both. Keep what you win to one side: it is never played "
                "again."
            ),
            phrases.war(lang, 0),
        ],
        end=[
            t(
                "When the piles are used up, count the cards that you won. Whoever has more wins "
                "the deal; 16 each is a draw."
            ),
            *([match] if deals > 1 else []),
        ],
        example=[
            t(
                "Ana and Ben both turn up a 9, so they turn up again. Ana has a king and Ben a "
                "10. Ana sets all four cards aside, to count at the end."
            )
        ],
        rulings=[t("If the very last two cards tie, each player keeps their own.")],
    )


def _deal_over(say: Speaker, note: Facts) -> str:
    if not note["winners"]:
        return say.lang.t("The deal is a draw.")
    fewer, more = sorted(note["held"])
    return say.lang.t(
        "{seat} wins the deal, {more} to {fewer}.",
        seat=say.name(note["winners"][0]),
        more=more,
        fewer=fewer,
    )


WORDS = Words(
    later("Life and Death"),
    later("Once through a small deck, then count. It is over in a minute or two."),
    Origin.GERMANY,
    rules,
    notes={"deal-over": _deal_over},
    labels={"deals-played": later("Deals played")},
    options={
        "deals": OptionWords(later("Deals"), later("How many times you play through the deck.")),
    },
)
