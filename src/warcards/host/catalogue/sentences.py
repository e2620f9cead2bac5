"""The rule maker: the options for special cards, as sentences with gaps to fill in."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from ...engine.cards import JOKER, RANKS, SUITS, rank_code
from ...engine.errors import WarError
from ...engine.game import Game, options_of
from ...games.flip.rules import Flip
from ...games.flip.special_options import SPECIAL_OPTIONS, ranks_named
from ...language import Language
from ...language.cards import card_name, suit_name
from ...language.languages import later
from ..option_errors import OptionsError, checked_rules, explain, fault_in
from ..requests import Json

IN_SENTENCES = {option.name for option in SPECIAL_OPTIONS}
WELL_KNOWN = {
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
    if not issubclass(game, Flip) or not {o.name for o in options_of(game)} >= IN_SENTENCES:
        return None
    return {
        "kinds": [
            kind
            for kind in _kinds(lang)
            if game.attack == "card" or kind["option"] == "without"  # two cards are added up
        ],
        "well_known": [
            {"name": lang.t(name), "options": options}
            for name, options in WELL_KNOWN.items()
            if fault_in(game, options) is None
        ],
    }


def _kinds(lang: Language) -> list[Json]:
    """A sentence's gaps are in the order of the parts of its option's value, as in "3:JQK"."""
    t = lang.t

    def cards(name: str, example: str, ranks: Iterable[int] = (*RANKS, JOKER)) -> Json:
        codes = map(rank_code, ranks)
        choices = [{"value": c, "label": card_name(lang, c), "card": c} for c in codes]
        return _gap(name, choices, list(example), many=name == "cards")

    def counts(numbers: Iterable[int], example: int, cards: bool = False) -> Json:
        labels = {n: lang.tn("{n} card", "{n} cards", abs(n)) if cards else str(n) for n in numbers}
        if cards:  # as the object of a verb
            labels |= {n: lang.tp("object", "1 card") for n in labels if abs(n) == 1}
        return _gap("number", [{"value": n, "label": labels[n]} for n in labels], [example])

    suits = [{"value": s, "label": suit_name(lang, s), "card": f"A{s}"} for s in SUITS]
    ties = [
        {"value": "suits", "label": t("the better suit wins")},
        {"value": "home", "label": t("all take their cards back")},
    ]
    gaps = {name: f"{{{name}}}" for name in ("card", "cards", "number", "suit", "what")}
    dozen = range(1, 13)
    kinds = [
        ("beats", t("{card} beats {cards}", **gaps), cards("card", "3"), cards("cards", "JQK")),
        ("war_cards", t("A {cards} starts a war", **gaps), cards("cards", "2")),
        (
            "reverse_cards",
            t("When a {cards} shows, the weakest card wins", **gaps),
            cards("cards", "7"),
        ),
        (
            "bounty",
            t("Capture a {card} and get {number} more", **gaps),
            cards("card", "K"),
            counts(dozen, 5, cards=True),
        ),
        (
            "bounty",
            t("Capture a {card} and pay {number}", **gaps),
            cards("card", "Q"),
            counts((-n for n in dozen), -5, cards=True),
        ),
        ("trumps", t("The suit {suit} beats the others", **gaps), _gap("suit", suits, ["S"])),
        ("tie_within", t("Cards up to {number} apart tie too", **gaps), counts((1, 2, 3), 1)),
        ("ties", t("In a tie, {what}", **gaps), _gap("what", ties, ["suits"])),
        (
            "underdog",
            t("Lose a war with a {cards} face down, and you win it after all", **gaps),
            cards("cards", "6"),
        ),
        (
            "ransom",
            t("Whoever loses a war keeps {number}", **gaps),
            counts(dozen, 1, cards=True),
        ),
        ("without", t("Take out every {cards}", **gaps), cards("cards", "89T", RANKS)),
    ]
    return [{"option": option, "text": text, "gaps": gaps} for option, text, *gaps in kinds]


def _gap(name: str, choices: list[Json], example: list[Any], many: bool = False) -> Json:
    return {"name": name, "many": many, "choices": choices, "example": example}


def sentences_in_force(lang: Language, game: type[Game], asked: Mapping[str, Any]) -> Json:
    """What the rule maker must know of some options, even if they do not go together."""
    values = {}
    for option in options_of(game):
        with suppress(WarError):
            values[option.name] = option.read(asked.get(option.name, getattr(game, option.name)))
    return {
        "options": {name: value for name, value in values.items() if name in IN_SENTENCES},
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
