"""The rule maker: the options for special cards, as sentences with gaps to fill in."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from ...engine.cards import JOKER, RANKS, SUITS, rank_code
from ...engine.errors import WarError
from ...engine.game import Game, options_of
from ...games.flip.special_options import SPECIAL_OPTIONS, ranks_named
from ...language import Language
from ...language.cards import card_name, suit_name
from ...language.languages import later
from ..option_errors import OptionsError, checked_rules, explain, fault_in
from ..requests import Json

_FACES = {"T": "10", "X": "★", "S": "♠", "H": "♥", "D": "♦", "C": "♣"}
WELL_KNOWN: dict[str, Json] = {
    later("Threes beat faces"): {"beats": "3:JQK"},
    later("Fours beat aces"): {"beats": "4:A"},
    later("Automatic war"): {"war_cards": "2"},
    later("Underdog"): {"underdog": "6"},
    later("Sevens reverse"): {"reverse_cards": "7"},
    later("Close war"): {"tie_within": 1},
    later("King up, queen down"): {"bounty": "K:5 Q:-5"},
    later("Guerra's 40 cards"): {"without": "8 9 T"},
}


def rule_maker(lang: Language, game: type[Game]) -> Json | None:
    """The sentences and the well-known rules that go with this game, if it takes any."""
    offered = {option.name for option in game.options if option in SPECIAL_OPTIONS}
    if not offered:
        return None
    if getattr(game, "attack", "card") != "card":  # no rule is about a pair of cards
        offered &= {"without"}
    return {
        "kinds": [kind for kind in _kinds(lang) if kind["option"] in offered],
        "well_known": [
            {"name": lang.t(name), "options": options}
            for name, options in WELL_KNOWN.items()
            if fault_in(game, options) is None
        ],
    }


def _kinds(lang: Language) -> list[Json]:
    """A sentence's gaps are in the order of the parts of its option's value, as in "3:JQK"."""
    t = lang.t

    def cards(example: str, ranks: Iterable[int] = (*RANKS, JOKER), question: str = "") -> Json:
        labels = {code: card_name(lang, code) for code in map(rank_code, ranks)}
        return _gap("cards", question or t("Tap one card or several"), "cards", labels, [*example])

    def card(example: str, question: str = "") -> Json:
        one = {"name": "card", "many": False, "question": question or t("Tap a card")}
        return cards(example) | one

    def any_of(example: str) -> Json:
        return cards(example) | {"between": " / "}

    def number(labels: Mapping[Any, str], example: int) -> Json:
        return _gap("number", t("How many?"), "numbers", labels, [example])

    # In other languages, one card as the object of a verb has a form of its own.
    dozen = {1: lang.tp("object", "1 card")}
    dozen |= {n: lang.tn("{n} card", "{n} cards", n) for n in range(2, 13)}
    suit = _gap("suit", t("Tap a suit"), "cards", {s: suit_name(lang, s) for s in SUITS}, ["S"])
    ties = {"suits": t("the better suit wins"), "home": t("all take their cards back")}
    gaps = {name: f"{{{name}}}" for name in ("card", "cards", "number", "suit", "what")}
    kinds = [
        (
            "beats",
            t("{card} beats {cards}", **gaps),
            card("3", t("Which card wins?")),
            cards("JQK", question=t("Which cards does it beat?")),
        ),
        ("war_cards", t("A {cards} starts a war", **gaps), any_of("2")),
        ("reverse_cards", t("When a {cards} shows, the weakest card wins", **gaps), any_of("7")),
        (
            "bounty",
            t("Capture a {card} and get {number} more", **gaps),
            card("K"),
            number(dozen, 5),
        ),
        (
            "bounty",
            t("Capture a {card} and pay {number}", **gaps),
            card("Q"),
            number({-n: label for n, label in dozen.items()}, -5),
        ),
        ("trumps", t("{suit} beats the other suits", **gaps), suit),
        (
            "tie_within",
            t("Cards up to {number} apart tie too", **gaps),
            number({n: str(n) for n in (1, 2, 3)}, 1),
        ),
        (
            "ties",
            t("In a tie, {what}", **gaps),
            _gap("what", t("What happens?"), "words", ties, ["suits"]),
        ),
        (
            "underdog",
            t("Lose a war with a {cards} face down, and you win it after all", **gaps),
            any_of("6"),
        ),
        ("ransom", t("Whoever loses a war keeps {number}", **gaps), number(dozen, 1)),
        ("without", t("Take out every {cards}", **gaps), cards("89T", RANKS)),
    ]
    return [{"option": option, "text": text, "gaps": filled} for option, text, *filled in kinds]


def _gap(
    name: str, question: str, look: str, labels: Mapping[Any, str], example: list[Any]
) -> Json:
    """A choice's `face` is what its key shows, and its `label` what the sentence says."""
    choices = [
        {
            "value": value,
            "label": label,
            "face": label if look == "words" else _FACES.get(value, str(value).lstrip("-")),
        }
        for value, label in labels.items()
    ]
    asking = {"name": name, "question": question, "look": look, "many": name == "cards"}
    return asking | {"between": " ", "choices": choices, "example": example}


def sentences_in_force(lang: Language, game: type[Game], asked: Mapping[str, Any]) -> Json:
    """What the rule maker must know of some options, even if they do not go together."""
    values = {}
    for option in options_of(game):
        with suppress(WarError):
            values[option.name] = option.read(asked.get(option.name, getattr(game, option.name)))
    return {
        "options": {one.name: values[one.name] for one in SPECIAL_OPTIONS if one.name in values},
        "absent": _absent(values),
        "conflict": _conflict(lang, game, asked),
    }


def _absent(values: Mapping[str, Any]) -> dict[str, list[str]]:
    """By option, the ranks or suits that it cannot name, as the deck lacks them."""
    too_low = RANKS[: -values.get("ranks", len(RANKS))]
    no_joker = () if values.get("jokers") else (JOKER,)
    ranks = [rank_code(r) for r in (*too_low, *ranks_named(values.get("without")), *no_joker)]
    return {
        **dict.fromkeys(("beats", "war_cards", "reverse_cards", "underdog", "bounty"), ranks),
        "without": [rank_code(rank) for rank in too_low],
        "trumps": list(SUITS[values.get("suits", len(SUITS)) :]),
    }


def _conflict(lang: Language, game: type[Game], asked: Mapping[str, Any]) -> Json | None:
    """Why the options are refused. An option may hold several `entries`, not all at fault."""
    try:
        checked_rules(game.id, asked)
    except OptionsError as error:
        text, fields = explain(lang, error)
    else:
        return None
    entries, fault = [], fault_in(game, asked)
    for name in {"beats", "bounty"}.intersection(fields):
        typed = str(asked.get(name)).split()[:50]
        for place, entry in enumerate(typed):
            others = " ".join(typed[:place] + typed[place + 1 :])
            if fault_in(game, {**asked, name: others}) != fault:
                entries.append(entry)
    return {"text": text, "fields": fields, "entries": entries}
