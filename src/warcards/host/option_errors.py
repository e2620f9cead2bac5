"""Refused rules as a form shows them: by the options' labels, and with the fields at fault."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..engine.cards import SUITS
from ..engine.errors import WarError, quoted
from ..engine.game import Game, Rules, options_of
from ..engine.options import Option
from ..files.house_rules import option_key
from ..games.catalogue import find_game
from ..language import Language
from ..language.cards import card_label, suit_name
from ..language.options import option_label, value_label
from ..language.pages import title


class OptionsError(WarError):
    """The game and the options that were asked for are among its facts, with the `cause`."""


def checked_rules(name: str, options: Mapping[str, Any]) -> Rules:
    game = find_game(name)
    try:
        return Rules.of(game, options)
    except WarError as error:
        raise OptionsError("{cause}", cause=error, game=game, options=options) from error


def explain(lang: Language, error: OptionsError) -> tuple[str, list[str]]:
    """A sentence, and the names of the options that it is about."""
    facts: dict[str, Any] = error.facts
    game, asked = facts["game"], facts["options"]
    known = {option.name: option for option in options_of(game)}
    if unknown := [name for name in asked if option_key(name) not in known]:
        return _no_such_rule(lang, game, unknown[0]), []
    asked = {option_key(name): value for name, value in asked.items()}
    for name in asked:
        try:
            known[name].read(asked[name])
        except WarError as cause:
            if "option" not in cause.facts:  # a fault within a list
                return _in_labels(lang, game, cause)[0], [name]
            return _wrong_value(lang, game, known[name], asked[name]), [name]

    sentence, at_fault = _in_labels(lang, game, facts["cause"])
    for name in asked:
        others = {other: value for other, value in asked.items() if other != name}
        if fault_in(game, others) != str(facts["cause"]):
            at_fault.append(name)
    return sentence, list(dict.fromkeys(at_fault))


def _in_labels(lang: Language, game: type[Game], cause: WarError) -> tuple[str, list[str]]:
    """The message with labels in place of the options' names, and those names."""
    known, at_fault = {option.name: option for option in options_of(game)}, []

    def labelled(name: str, value: str | None) -> str:
        at_fault.append(name)
        label = option_label(lang, game, name)
        with suppress(WarError):
            label += f": {value_label(lang, game, name, known[name].read(value))}" if value else ""
        return lang.t("“{text}”", text=label)

    def in_text(setting: re.Match[str]) -> str:
        name, value = setting.groups()
        # A plain word, such as "players", is an option's name only before a value.
        is_option = name in known and (value is not None or "_" in name)
        return labelled(name, value) if is_option else setting[0]

    shown = {
        key: labelled(str(fact), None) if str(fact) in known else _as_printed(lang, fact)
        for key, fact in cause.facts.items()
    }
    sentence = lang.error(WarError(cause.template, **shown))
    return re.sub(r"\b([a-z_]+)\b(?:=([\w-]+))?", in_text, sentence), at_fault


def _as_printed(lang: Language, fact: object) -> object:
    """The code of a ten, a joker or a suit, as people know them."""
    code = str(fact)
    if code in ("T", "X"):
        return card_label(lang, code)
    return suit_name(lang, code) if code in tuple(SUITS) else fact


def _no_such_rule(lang: Language, game: type[Game], typed: str) -> str:
    return lang.t(
        "{game} has no house rule called {rule}.", game=title(lang, game), rule=quoted(typed)
    )


def _wrong_value(lang: Language, game: type[Game], option: Option, value: object) -> str:
    label, numbers = option_label(lang, game, option.name), option.numbers
    if numbers and not option.words:
        return lang.t(
            "“{option}” cannot be {value}. Give a whole number from {low:,} to {high:,}.",
            option=label,
            value=quoted(value),
            low=numbers[0],
            high=numbers[-1],
        )
    values = [*option.words, *[True, False] * option.flag]
    listed = [f"{numbers[0]}–{numbers[-1]}"] if numbers else []
    listed += [value_label(lang, game, option.name, each) for each in values]
    return lang.t(
        "“{option}” cannot be {value}. Choose one of: {values}.",
        option=label,
        value=quoted(value),
        values="; ".join(listed),
    )


def fault_in(game: type[Game], options: Mapping[str, Any]) -> str | None:
    """Why these options are refused, if they are."""
    try:
        Rules.of(game, options)
    except WarError as error:
        return str(error)
    return None
