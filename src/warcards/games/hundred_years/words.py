"""The words for `hundred-years`."""

from warcards.language import phrases
from warcards.language.languages import Counted, Language, later
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options, Origin, RulesText, Words


def rules(lang: Language, options: Options) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[
            t("Use 52 cards and 2 jokers."),
            t(
                "Deal five cards to each player's hand. The rest are the stock. Turn its top two "
                "cards face up beside it."
            ),
        ],
        play=[
            t(
                "On your turn, either take a card or declare war. You may take one of the two "
                "open cards, which is then replaced, or the top of the stock. A hand of ten cards "
                "may take no more."
            ),
            t(
                "When you declare war, a third card is opened. These three are common cards, for "
                "everyone to use. Lay any two cards from your hand; you are now the leader."
            ),
            t(
                "Going round, each player either takes the lead with a better poker hand, or "
                "passes and leaves this battle. Lay two cards if you have none on the table, "
                "otherwise one, and at most five in all."
            ),
            t(
                "Your poker hand is all the cards that you have laid, made up to five with common "
                "cards. A joker stands for any card."
            ),
            t(
                "When everyone else has passed, the leader takes the spoils: one common card and "
                "the top card of the stock. Jacks, queens and kings score 10, aces and jokers 15, "
                "and the others their number."
            ),
            t(
                "The other cards on the table are shuffled into the stock, and two are opened. "
                "Hands are not refilled. The player after the one who declared war goes next."
            ),
        ],
        more={
            t("Dogs of war"): [
                t(
                    "Each 2 that you lay lets you add a card to your hand. Either take a card "
                    "that another player has laid in this battle, or demand a rank from another "
                    "player, who must hand over one such card if they have it."
                )
            ],
            **phrases.poker_hands(lang),
        },
        end=[t("The first player to reach 100 points wins.")],
        example=[
            t(
                "The open cards are a king and a 9. Ana declares war, and the third card is a 4. "
                "She lays two 9s: three of a kind. Ben lays two kings, which is better. Ana lays "
                "a 4, making a full house of 9s and 4s, and Ben passes. She takes the king and, "
                "from the stock, a 7: 17 points."
            )
        ],
        rulings=[
            t("The stock always keeps two cards, so that a war can be declared and paid for."),
            t(
                "A player who can do nothing is skipped. If nobody can move, the highest score "
                "wins."
            ),
            t("Jokers can make five of a kind."),
            t("A demand names a rank, and may miss."),
            t("Play goes to the left."),
        ],
    )


def _draw(say: Speaker, note: Facts) -> str:
    if note["card"]:
        return say.fill(later("{seat} takes {card}."), note)
    return say.fill(later("{seat} takes a card from the stock."), note)


def _demand(say: Speaker, note: Facts) -> str:
    if note["hit"]:
        words = later("Dogs of war! {seat} demands a rank: {rank}. {victim} hands one over.")
    else:
        words = later("Dogs of war! {seat} demands a rank: {rank}. {victim} has none.")
    return say.fill(words, note)


def _offers(question: Facts, name: str) -> bool:
    return any(choice["name"] == name for choice in question["choices"])


def _turn(say: Speaker, question: Facts) -> str:
    if not _offers(question, "take"):
        return say.lang.t("You may take no more cards, so declare war.")
    if not _offers(question, "declare"):
        return say.lang.t("Take a card. You need two to declare war.")
    return say.lang.t("Take a card, or declare war.")


def _outbid(say: Speaker, question: Facts) -> str:
    if not any(question["sets"]):
        return say.fill(later("You can only pass. The hand to beat: {hand}."), question)
    words = Counted(
        "Lay {n} card to take the lead, or pass. The hand to beat: {hand}.",
        "Lay {n} cards to take the lead, or pass. The hand to beat: {hand}.",
    )
    return say.fill(words, question)


def _dogs_of_war(say: Speaker, question: Facts) -> str:
    t = say.lang.t
    if _offers(question, "seize"):
        return t("Dogs of war! Seize a card from the table, or demand a rank from someone's hand.")
    return t("Dogs of war! Demand a rank from someone's hand.")


WORDS = Words(
    later("Hundred Years' War"),
    later("Build up a hand, pick your moment to declare war, and race to 100 points."),
    Origin.SERBIA,
    rules,
    notes={
        "draw": _draw,
        "declare": later("{seat} declares war!"),
        "pass": later("{seat} passes."),
        "leads": later("{seat} lays {cards} and takes the lead: {hand}."),
        "seize": later("Dogs of war! {seat} seizes {card}, which {victim} had laid."),
        "demand": _demand,
        "spoils": later("{seat} wins the battle, and takes {card} and a hidden card as spoils."),
    },
    headlines={
        "declare": later("War!"),
        "seize": later("Dogs of war!"),
        "demand": later("Dogs of war!"),
    },
    prompts={
        "turn": _turn,
        "open-battle": later("Lay two cards to open the battle."),
        "outbid": _outbid,
        "dogs-of-war": _dogs_of_war,
        "spoils": later("Choose a common card as your spoils."),
    },
    choices={
        "take": later("Take {card}"),
        "take-unseen": later("Take from the stock"),
        "declare": later("Declare war"),
        "seize": later("{seat}: seize {card}"),
        "demand": later("{seat}: demand {rank}"),
        "nothing": later("Do nothing"),
    },
    labels={"stock": later("Stock"), "common": later("Common cards"), "spoils": later("Spoils")},
    tips={
        "turn": later(
            "Collect cards of the same rank, and declare war once your hand is nearly full."
        ),
        "open-battle": later(
            "Your cards and the common ones make a poker hand, so lay those that match."
        ),
        "outbid": later(
            "Only a better poker hand takes the lead. If you pass, you keep your other cards."
        ),
        "dogs-of-war": later(
            "Your 2 earns you a card. One from the table is certain, but a demand may miss."
        ),
        "spoils": later(
            "Take the most points: aces and jokers score 15, pictures 10, the rest their number."
        ),
    },
    lists={"seize": later("Seize a card…"), "demand": later("Demand a rank…")},
)
