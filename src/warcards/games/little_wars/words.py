"""The words for `little-wars`."""

from warcards.language import common_words, phrases
from warcards.language.languages import Language, later
from warcards.language.results import by_seat
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[phrases.one_deck(lang), phrases.deal(lang), phrases.ranking(lang, options)],
        play=[
            t("Take your top 15 cards, look at them, and secretly arrange them in a row."),
            t("Both rows are turned up. Each card fights the one opposite."),
            t(
                "Suits come first, whatever the ranks. Spades beat diamonds and clubs. Hearts "
                "beat diamonds, diamonds beat clubs, and clubs beat hearts."
            ),
            t(
                "Within one suit, and between spades and hearts, the stronger rank wins. Equal "
                "ranks go back to their owners."
            ),
            t(
                "The winner of each little war puts both cards under their pile. Then both "
                "players shuffle their piles for the next row."
            ),
        ],
        end=[t("A player with fewer than 15 cards after a row loses.")],
        example=[
            t(
                "Ana's {weakest}♣ faces Ben's {strongest}♥, and wins, because clubs beat hearts. "
                "Next her {weak}♠ faces his {strong}♥. Between spades and hearts the rank "
                "decides, so Ben takes those two.",
                **phrases.sample_ranks(options),
            )
        ],
        rulings=[
            t("A whole row counts as one round, and its little wars are not counted as wars.")
        ],
    )


def _column(say: Speaker, note: Facts) -> str:
    cards = common_words.compare(say, note)
    if len(note["best"]) > 1:
        return f"{cards} {say.lang.t('It is a tie.')}"
    return f"{cards} {say.fill(later('{seat} takes both.'), {'seat': note['best'][0]})}"


def _row_over(say: Speaker, note: Facts) -> str:
    return say.lang.t(
        "Little wars won in this row: {counts}.", counts=by_seat(say, note["columns_won"])
    )


WORDS = Words(
    later("Little Wars"),
    later("Line up 15 cards in secret against your opponent's 15. Suits matter more than ranks."),
    Origin.SERBIA,
    rules,
    notes={"compare": _column, "row-over": _row_over},
    prompts={"arrange-row": later("Arrange your row. Each card will fight the one opposite.")},
    tips={
        "arrange-row": later("Shuffling is a good plan: nobody can guess a shuffled row."),
    },
    ranking=later("Suits come first: ♠ beats ♦ and ♣, ♥ beats ♦, ♦ beats ♣, ♣ beats ♥."),
)
