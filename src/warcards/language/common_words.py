"""The words for the notes, questions, zones and counters that several games share."""

from collections.abc import Mapping

from warcards.language import special_cards
from warcards.language.languages import Counted, later
from warcards.language.poker_hands import hand_name
from warcards.language.results import verdict
from warcards.language.speaker import Facts, Phrase, Speaker
from warcards.language.words import words_of

_SIGNS = {"sum": " + ", "difference": " − ", "product": " × "}


def attack_name(say: Speaker, attack: Facts) -> str | None:
    """What an attack is called, where no number says what it is worth.

    That is its poker hand, or the label of a fact that is true of it.
    """
    for fact, label in words_of(say.rules.game).labels.items():
        if attack.get(fact) is True:
            return say.lang.t(label)
    return hand_name(say.lang, attack["hand"], attack["ranks"]) if "hand" in attack else None


def attack_shown(say: Speaker, attack: Facts) -> str:
    """The cards, and what they come to."""
    cards = say.cards(attack["cards"])
    if "operation" in attack:
        numbers = attack["numbers"]
        if attack["operation"] == "difference":
            numbers = sorted(numbers, reverse=True)
        cards += f" ({_SIGNS[attack['operation']].join(map(str, numbers))} = {attack['total']})"
    elif name := attack_name(say, attack):
        cards += f" ({name})"
    elif "total" in attack:
        cards += f" ({attack['total']})"
    return cards


def compare(say: Speaker, note: Facts) -> str:
    return " ".join(
        f"{say.name(attack['seat'])}: {attack_shown(say, attack)}." for attack in note["attacks"]
    )


def _war_cry(say: Speaker, note: Facts) -> str:
    t, depth = say.lang.t, note["depth"]
    return {1: t("War!"), 2: t("Double war!"), 3: t("Triple war!")}.get(depth, t("War again!"))


def war(say: Speaker, note: Facts) -> str:
    lang = say.lang
    sentences = [_war_cry(say, note)]
    if len(note["seats"]) < say.rules.players:
        sentences.append(lang.t("{seats} fight it out.", seats=say.names(note["seats"])))
    if note["hostages"]:
        sentences.append(
            lang.tn(
                "Each lays {n} card face down.", "Each lays {n} cards face down.", note["hostages"]
            )
        )
    return " ".join(sentences)


def _take(say: Speaker, note: Facts) -> str:
    if note["wars"]:
        words = Counted(
            "{seat} wins the war and takes {n} card.", "{seat} wins the war and takes {n} cards."
        )
    else:
        words = Counted("{seat} takes {n} card.", "{seat} takes {n} cards.")
    return say.fill(words, note)


_PAID = Counted("{seat} pays {n} card to {to}.", "{seat} pays {n} cards to {to}.")


def paid_for(**reasons: str) -> Phrase:
    """The note of `CardGame.pay`, opened by the sentence for its reason."""
    return lambda say, note: f"{say.lang.t(reasons[note['reason']])} {say.fill(_PAID, note)}"


def strongest(say: Speaker, note: Facts) -> str:
    if len(note["best"]) > 1:
        return say.lang.t("It is a tie.")
    return say.lang.t("{seat} has the strongest card.", seat=say.name(note["best"][0]))


def just_the_card(say: Speaker, choice: Facts) -> str:
    return say.card(choice["card"])


def for_each_seat(text: str) -> Phrase:
    """One sentence for each of a note's `seats`, so that no verb has to agree with a list."""
    return lambda say, note: " ".join(
        say.lang.t(text, seat=say.name(seat)) for seat in note["seats"]
    )


def nothing(say: Speaker, note: Facts) -> str:
    return ""


NOTES: dict[str, Phrase] = {
    "compare": compare,
    "special": special_cards.told,
    "war": war,
    "take": _take,
    "stand-off": later("A stand-off: everyone takes their own cards back."),
    "short": for_each_seat(later("{seat} has too few cards for the war.")),
    "out": for_each_seat(later("{seat} is out.")),
    "turn-over": later("{seat} makes a new pile from the cards won."),
    "pay": _PAID,
    "resign": later("{seat} resigns."),
    "lay": nothing,
    "lay-face-down": later("{seat} lays face down: {cards}."),  # in a replay with all cards
    "round": nothing,
    "end": lambda say, note: verdict(say, note["result"]).headline,
}

# For games in which something happens between the laying of cards and their comparing.
AS_LAID: dict[str, Phrase] = {"lay": later("{seat} plays {cards}."), "compare": strongest}

HEADLINES: dict[str, Phrase] = {"war": _war_cry, "special": special_cards.headline}

PROMPTS: dict[str, Phrase] = {
    "attack": later("Choose a card to play."),
    "hostage": later("Choose a card to lay face down."),
    "arrange-pile": later("Put your cards in order. The first will be played first."),
}

CHOICES: dict[str, Phrase] = {"card": just_the_card, "pass": later("Pass")}

LABELS: dict[str, Phrase] = {
    "deck": later("Deck"),
    "pot": later("Pot"),
    "pile": later("Pile"),
    "laid": later("Cards played"),
    "won": later("Cards won"),
    "kept": later("Cards won"),
    "discards": later("Discards"),
    "hand": later("Hand"),
    "wars-won": later("Wars won"),
}

TABLES: Mapping[str, Mapping[str, Phrase]] = {
    "notes": NOTES,
    "headlines": HEADLINES,
    "prompts": PROMPTS,
    "choices": CHOICES,
    "labels": LABELS,
}
