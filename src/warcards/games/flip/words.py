"""The words for the flip games. They share one page, which is written from their options."""

from dataclasses import replace

from warcards.games.flip.rules_page import rules, war_heading
from warcards.language import common_words
from warcards.language.languages import Language, later
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options, Origin, RulesText, Words


def _with_chant(lang: Language, options: Options) -> RulesText:
    page = rules(lang, options)
    if options["hostages"] == 3 and (war := page.more[war_heading(lang)]):
        war.insert(
            2,
            lang.t(
                "Chant together as you lay them: “I de-clare war!” The next card is turned up on "
                "“war”."
            ),
        )
    return page


def _chanted_war(say: Speaker, note: Facts) -> str:
    chant = f" {say.lang.t('“I de-clare war!”')}" if note["hostages"] == 3 else ""
    return common_words.war(say, note) + chant


def _with_won_pile(lang: Language, options: Options) -> RulesText:
    page = rules(lang, options)
    if options["won"] != "under":
        return page
    ruling = lang.t(
        "By tradition, won cards lie beside the pile and are turned over unshuffled. Putting them "
        "underneath comes to the same thing."
    )
    return replace(page, rulings=[*page.rulings, ruling])


WORDS = {
    "classic": Words(
        later("Classic War"),
        later("The one that everyone knows: the higher card wins, and a tie means war."),
        Origin.WORLD,
        rules,
    ),
    "three-down": Words(
        later("I Declare War"),
        later("Three cards go face down in every war, with a chant to lay them by."),
        Origin.WORLD,
        _with_chant,
        notes={"war": _chanted_war},
    ),
    "jokers": Words(
        later("War with Jokers"),
        later("Two jokers join the deck, and beat even the aces."),
        Origin.WORLD,
        rules,
    ),
    "sudden-death": Words(
        later("Sudden Death"),
        later("Three cards down in a war. If it ties again, the very next card decides."),
        Origin.CROATIA,
        rules,
    ),
    "three-wars": Words(
        later("Three Wars"),
        later("A quick game: the first player to win three wars wins it all."),
        Origin.SERBIA_AND_CROATIA,
        rules,
    ),
    "razboi": Words(
        later("Război"),
        later("The higher the tied cards, the bigger the war."),
        Origin.ROMANIA,
        rules,
    ),
    "pyanitsa": Words(
        later("P'yanitsa"),
        later(
            "A small deck in which the 6 beats the ace. Whoever ends up with all the cards loses."
        ),
        Origin.RUSSIA,
        rules,
    ),
    "rat": Words(
        later("Serbian War"),
        later("The humble 2 is the strongest card, and wars take three hostages."),
        Origin.SERBIA,
        _with_won_pile,
    ),
    "partisan-jokers": Words(
        later("Partisan Jokers"),
        later("Every joker starts a war, whatever it meets."),
        Origin.SERBIA,
        rules,
    ),
    "raw": Words(
        later("RAW"),
        later("War backwards: the lowest card takes the cards, and you win by losing them all."),
        Origin.SERBIA,
        rules,
    ),
    "addition": Words(
        later("Addition War"),
        later("Turn up two cards and add them. The bigger sum wins."),
        Origin.CLASSROOM,
        rules,
    ),
    "subtraction": Words(
        later("Subtraction War"),
        later("Turn up two cards and subtract. The bigger difference wins."),
        Origin.CLASSROOM,
        rules,
    ),
    "multiplication": Words(
        later("Multiplication War"),
        later("Turn up two cards and multiply them. The bigger product wins."),
        Origin.CLASSROOM,
        rules,
    ),
    "peace": Words(
        later("Peace"),
        later("The lowest card wins, and a tie puts five cards face down."),
        Origin.WORLD,
        rules,
    ),
}
