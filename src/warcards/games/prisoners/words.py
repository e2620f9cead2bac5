"""The words for `prisoners`."""

from warcards.language import phrases
from warcards.language.languages import Language, later
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[phrases.one_deck(lang), phrases.deal(lang), phrases.ranking(lang, options)],
        play=[
            phrases.turn_up(lang),
            t(
                "The stronger card wins, but only your own cards go back under your pile. Those "
                "that you capture are prisoners: they go face up into your camp, and never fight "
                "for you."
            ),
            phrases.war(lang, 3),
            t(
                "As you capture a card, you may offer to exchange it for one card in your "
                "opponent's camp. If your opponent accepts, both cards go home, under their old "
                "owners' piles."
            ),
        ],
        end=[
            phrases.short_loses(lang),
            t("You lose when your pile is empty. Prisoners do not count as anyone's cards."),
        ],
        example=[
            t(
                "Ben's camp holds Ana's {strong}. Ana's {strongest} now captures his {weak}, and "
                "she offers it in exchange for her {strong}. That is a poor trade for Ben, so he "
                "refuses, and the {weak} goes into Ana's camp.",
                **phrases.sample_ranks(options),
            )
        ],
        rulings=[
            t("There are no exchanges after a war that someone lost by running out of cards."),
            phrases.hostages_shown(lang),
        ],
    )


def _take(say: Speaker, note: Facts) -> str:
    war, battle = later("{seat} wins the war."), later("{seat} wins the round.")
    return say.fill(war if note["wars"] else battle, note)


WORDS = Words(
    later("Prisoners of War"),
    later("Captured cards go to a camp, and only a bargain brings them home."),
    Origin.SERBIA,
    rules,
    notes={
        "take": _take,
        "prisoner": later("{seat} takes a prisoner: {card}."),
        "offer": later("{seat} offers {card} in exchange for {wanted}."),
        "refused": later("{to} refuses."),
        "exchange": later("An exchange! {card} and {wanted} both go home."),
    },
    prompts={
        "offer": later("You have captured {card}. Offer it in exchange for one of your own?"),
        "reply": later("{seat} offers you {card} in exchange for {wanted}. Do you accept?"),
    },
    choices={
        "no-offer": later("Keep the prisoner"),
        "ask-for": later("Ask for {card}"),
        "refuse": later("Refuse"),
        "accept": later("Accept"),
    },
    labels={"camp": later("Camp")},
    tips={
        "offer": later("Ask for a prisoner that is stronger than the card that you give back."),
        "reply": later(
            "Accept if the card that you get back is no weaker than the one that you let go."
        ),
    },
    lists={"ask-for": later("Offer an exchange…")},
)
