"""The words for `casino`."""

from warcards.games.casino.odds import house_edge
from warcards.language import phrases
from warcards.language.languages import Counted, Language, later
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options, OptionWords, Origin, RulesText, Words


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
    edge = house_edge(options["decks"], options["war_tie_bonus"])
    war, surrender, tie_bet = (float(100 * share) for share in edge)
    return [
        lang.t("No way of playing beats the house in the long run."),
        lang.t(
            "If you always go to war, you lose {percent:.2f}% of your first stake on average.",
            percent=war,
        ),
        lang.t("If you always surrender, you lose {percent:.2f}% of it.", percent=surrender),
        lang.t("The tie bet is far worse: it loses {percent:.2f}% on average.", percent=tie_bet),
    ]


def _chips(say: Speaker, note: Facts) -> str:
    if note["bet"] == "surrender":
        words = Counted(
            "{seat} surrenders and loses {n:,} chip.", "{seat} surrenders and loses {n:,} chips."
        )
    elif note["gain"] > 0:
        words = Counted("{seat} wins {n:,} chip.", "{seat} wins {n:,} chips.")
    else:
        words = Counted("{seat} loses {n:,} chip.", "{seat} loses {n:,} chips.")
    sentence = say.fill(words, {**note, "count": abs(note["gain"])})
    return f"{say.lang.t('Tie bet')}: {sentence}" if note["bet"] == "tie-bet" else sentence


def _in_all(say: Speaker, note: Facts) -> str:
    if not note["gain"]:
        return say.fill(later("In all, {seat} breaks even."), note)
    if note["gain"] > 0:
        words = Counted("In all, {seat} wins {n:,} chip.", "In all, {seat} wins {n:,} chips.")
    else:
        words = Counted("In all, {seat} loses {n:,} chip.", "In all, {seat} loses {n:,} chips.")
    return say.fill(words, {**note, "count": abs(note["gain"])})


def _tie(say: Speaker, question: Facts) -> str:
    if len(question["choices"]) == 1:
        return say.lang.t("A tie! You have too few chips for a war, and must surrender.")
    return say.lang.t("A tie! Go to war with a second stake, or surrender half of this one?")


WORDS = Words(
    later("Casino War"),
    later("One card against the house, for play chips. See why the house wins in the end."),
    Origin.MODERN,
    rules,
    notes={
        "new-shoe": later("All the cards are shuffled afresh."),
        "leave": later("{seat} leaves the table."),
        "chips": _chips,
        "in-all": _in_all,
    },
    prompts={
        "stake": later("How many chips do you stake?"),
        "tie-bet": later("How many chips do you bet on a tie? It can be none."),
        "tie": _tie,
        "really-leave": later("This ends the game, with the chips that you have now."),
    },
    choices={
        "leave": later("Leave the table"),
        "go-to-war": later("Go to war"),
        "surrender": later("Surrender"),
    },
    labels={
        "shoe": later("Deck"),
        "chips": later("Chips"),
        "stake": later("Stake"),
        "tie-bet": later("Tie bet"),
    },
    options={
        "chips": OptionWords(later("Starting chips"), later("How many play chips you start with.")),
        "hands": OptionWords(later("Hands to play"), later("The game ends after this many hands.")),
        "war_tie_bonus": OptionWords(
            later("Bonus for a second tie"),
            later("A war that ends in another tie pays two stakes instead of one."),
        ),
    },
    tips={
        "stake": later(
            "Small stakes last longest: in the long run, the house wins a part of every stake."
        ),
        "tie-bet": later("It is best left at 0: ties are too rare for 10 to 1 to pay."),
        "tie": later("On average, going to war loses less than surrendering."),
    },
)
