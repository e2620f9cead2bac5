"""The words for `packets`."""

from warcards.language import phrases
from warcards.language.languages import Language, later
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[phrases.one_deck(lang), phrases.deal_all(lang), phrases.ranking(lang, options)],
        play=[
            t(
                "Everyone turns up a packet of three cards. Only the strongest card of each "
                "packet counts."
            ),
            t(
                "The strongest card takes all the packets. Equal ranks go by suit: spades, then "
                "hearts, then diamonds, then clubs. So there are no wars."
            ),
            phrases.won_pile(lang),
            t(
                "After a round in which anyone turns their won cards over, the packet changes "
                "size: from three cards to two, then to one, then back to three."
            ),
        ],
        end=[phrases.last_left(lang)],
        example=[
            t(
                "Ana turns up {weakest}♣, {weak}♦, {strongest}♥ and Ben {weak}♣, {strong}♦, "
                "{strongest}♠. Their strongest cards have the same rank, and spades beat hearts, "
                "so Ben takes all six.",
                **phrases.sample_ranks(options),
            )
        ],
        rulings=[
            t(
                "If your pile runs out in the middle of a packet, fill the packet from your won "
                "cards. The size changes only with the next round."
            )
        ],
    )


def _packet_size(say: Speaker, note: Facts) -> str:
    return say.lang.tn("A packet is now {n} card.", "A packet is now {n} cards.", note["size"])


WORDS = Words(
    later("War in Packets"),
    later("Play three cards at a time, then two, then one. Suits break every tie."),
    Origin.SERBIA,
    rules,
    notes={"packet-size": _packet_size},
    labels={"packet-size": later("Packet size")},
)
