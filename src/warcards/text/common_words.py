"""The words for the notes, questions, zones and counters that several games share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from warcards.text.entry import Facts, Words
from warcards.text.languages import later

if TYPE_CHECKING:
    from warcards.text.narrator import Narrator

# In a text, the facts with these names are put into words; so are `seats`, `cards` and `rank`.
SEAT_FACTS = ("seat", "other")
CARD_FACTS = ("card",)

_SIGNS = {"sum": " + ", "difference": " − ", "product": " × "}


def attack_shown(say: Narrator, attack: Facts) -> str:
    """The cards, and what they come to."""
    cards = say.cards(attack["cards"])
    if "operation" in attack:
        numbers = attack["numbers"]
        if attack["operation"] == "difference":
            numbers = sorted(numbers, reverse=True)
        cards += f" ({_SIGNS[attack['operation']].join(map(str, numbers))} = {attack['total']})"
    elif "total" in attack:
        cards += f" ({attack['total']})"
    return cards


def _compare(say: Narrator, note: Facts) -> str:
    return " ".join(
        f"{say.name(attack['seat'])}: {attack_shown(say, attack)}." for attack in note["attacks"]
    )


def _war_cry(say: Narrator, note: Facts) -> str:
    t, depth = say.lang.t, note["depth"]
    return {1: t("War!"), 2: t("Double war!"), 3: t("Triple war!")}.get(depth, t("War again!"))


def war(say: Narrator, note: Facts) -> str:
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


def _take(say: Narrator, note: Facts) -> str:
    lang, facts = say.lang, say.worded(note)
    if note["wars"]:
        return lang.tn(
            "{seat} wins the war and takes {n} card.",
            "{seat} wins the war and takes {n} cards.",
            note["count"],
            **facts,
        )
    return lang.tn("{seat} takes {n} card.", "{seat} takes {n} cards.", note["count"], **facts)


def for_each_seat(text: str) -> Words:
    """One sentence for each of a note's `seats`, so that no verb has to agree with a list."""
    return lambda say, note: " ".join(
        say.lang.t(text, seat=say.name(seat)) for seat in note["seats"]
    )


def nothing(say: Narrator, note: Facts) -> str:
    return ""


NOTES: dict[str, Words] = {
    "compare": _compare,
    "war": war,
    "take": _take,
    "stand-off": later("A stand-off: everyone takes their own cards back."),
    "short": for_each_seat(later("{seat} has too few cards for the war.")),
    "out": for_each_seat(later("{seat} is out.")),
    "turn-over": later("{seat} makes a new pile from the cards won."),
    "round": nothing,
    "end": lambda say, note: say.result(note["result"]).headline,
}

HEADLINES: dict[str, Words] = {"war": _war_cry}

PROMPTS: dict[str, Words] = {}

CHOICES: dict[str, Words] = {"pass": later("Pass")}

LABELS: dict[str, Words] = {
    "deck": later("Deck"),
    "pot": later("Pot"),
    "pile": later("Pile"),
    "laid": later("Cards played"),
    "won": later("Cards won"),
    "hand": later("Hand"),
    "wars-won": later("Wars won"),
}

TABLES: Mapping[str, Mapping[str, Words]] = {
    "notes": NOTES,
    "headlines": HEADLINES,
    "prompts": PROMPTS,
    "choices": CHOICES,
    "labels": LABELS,
}
