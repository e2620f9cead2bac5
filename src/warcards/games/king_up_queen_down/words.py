"""The words for `king-up-queen-down`."""

from warcards.language import common_words, phrases
from warcards.language.common_words import paid_for
from warcards.language.languages import Counted, Language, later
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[
            phrases.one_deck(lang),
            phrases.deal(lang),
            t("Leave room in the middle for a penalty pile."),
        ],
        play=[
            *phrases.plain_round(lang),
            t(
                "If you turn up an ace, look at the other cards and secretly choose whether it is "
                "high, above the king, or low, below the 2."
            ),
        ],
        more={
            t("After you take the cards"): [
                t("If there was a war, you also take the penalty pile."),
                t(
                    "Count the kings and queens that you captured, face-down ones too. A king and "
                    "a queen cancel out. For each king left, every opponent gives you five cards. "
                    "For each queen left, you give every opponent five."
                ),
                t(
                    "If you won by just one step, such as a 9 over an 8, put your top two cards "
                    "on the penalty pile."
                ),
            ]
        },
        end=phrases.plain_end(lang),
        example=[
            t(
                "Ana turns up an ace and Ben a queen. Winning would mean capturing a queen and "
                "paying five cards, so Ana calls her ace low. Ben takes both cards. His own queen "
                "does not count, and he pays nothing."
            )
        ],
        rulings=[
            t("An ace is called after the other cards have been seen."),
            t("Your own kings and queens do not count, nor do those in the penalty pile."),
            t("The penalty pile belongs to nobody, and you can win without it."),
            phrases.hostages_shown(lang),
        ],
    )


def _ace(say: Speaker, note: Facts) -> str:
    if note["low"]:
        return say.fill(later("{seat} calls the ace low."), note)
    return say.fill(later("{seat} calls the ace high."), note)


WORDS = Words(
    later("King Up, Queen Down"),
    later(
        "Captured kings earn you cards, captured queens cost you, and an ace can choose to lose."
    ),
    Origin.SERBIA,
    rules,
    notes={
        "pay": paid_for(king=later("Kings captured!"), queen=later("Queens captured!")),
        **common_words.AS_LAID,
        "ace": _ace,
        "penalty": Counted(
            "Penalty for winning by one step: {seat} puts {n} card on the penalty pile.",
            "Penalty for winning by one step: {seat} puts {n} cards on the penalty pile.",
        ),
        "penalty-taken": Counted(
            "{seat} also takes the penalty pile: {n} card.",
            "{seat} also takes the penalty pile: {n} cards.",
        ),
    },
    prompts={"ace": later("Is your ace high or low?")},
    choices={"high": later("High, above the king"), "low": later("Low, below the 2")},
    labels={"penalty": later("Penalty pile")},
    tips={
        "ace": later(
            "High is usually best: an ace is worth more than the cards that a queen costs."
        ),
    },
)
