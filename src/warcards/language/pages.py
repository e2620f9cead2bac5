"""A game's entry in the catalogue, and its rules page for the options in force."""

from typing import Any, Literal, NamedTuple

from warcards.engine.game import Game, Rules
from warcards.language.languages import Language
from warcards.language.options import option_label, value_label
from warcards.language.special_cards import special_rules
from warcards.language.words import Options, words_of


class Section(NamedTuple):
    heading: str
    style: Literal["paragraphs", "steps", "points"]
    lines: list[str]


class Page(NamedTuple):
    """Plain text in sections: each front end gives it its own look."""

    title: str
    summary: str
    sections: list[Section]

    def named(self, rules_name: str) -> "Page":
        """With the name of the house rules in its title, if they have one."""
        return self._replace(title=f"{self.title} · {rules_name}") if rules_name else self

    def to_dict(self) -> dict[str, Any]:
        return {**self._asdict(), "sections": [section._asdict() for section in self.sections]}


def title(lang: Language, game: type[Game]) -> str:
    return lang.t(words_of(game).title)


def summary(lang: Language, game: type[Game]) -> str:
    return lang.t(words_of(game).summary)


def origin(lang: Language, game: type[Game]) -> str:
    return lang.t(words_of(game).origin)


def house_rule_lines(lang: Language, rules: Rules) -> list[str]:
    """What differs from the game's own rules. A rule for special cards is a whole sentence."""
    sentences = [rule.text for rule in special_rules(lang, rules.house_rules).values()]
    return [*sentences, *settings_in_words(lang, rules).values()]


def settings_in_words(lang: Language, rules: Rules) -> dict[str, str]:
    """By option, the house rules that are no sentences, as in "Jokers: 2"."""
    game = rules.game
    return {
        name: f"{option_label(lang, game, name)}: {value_label(lang, game, name, value)}"
        for name, value in rules.house_rules.items()
        if not special_rules(lang, {name: value})
    }


def rules_page(lang: Language, rules: Rules) -> Page:
    t, game = lang.t, rules.game
    written = words_of(game).rules
    changes = house_rule_lines(lang, rules)
    if not isinstance(written, str):  # it has a section of its own for special cards
        changes = list(settings_in_words(lang, rules).values())
    sections = [Section(t("House rules"), "points", changes)]
    if isinstance(written, str):
        paragraphs = t(written).split("\n\n") if written else []
        sections.append(
            Section(t("How to play"), "paragraphs", paragraphs + limit_lines(lang, rules))
        )
    else:
        options = {"players": rules.players, **rules.options}
        parts = written(lang, options)
        sections += [
            Section(t("Getting ready"), "paragraphs", [" ".join(parts.setup)]),
            Section(t("How to play"), "steps", parts.play),
            *(Section(heading, "points", lines) for heading, lines in parts.more.items()),
            Section(t("Who wins"), "paragraphs", [" ".join(parts.end), *limit_lines(lang, rules)]),
            Section(t("Example"), "paragraphs", parts.example),
            Section(t("Rulings you may notice"), "points", parts.rulings + _pickup(lang, rules)),
        ]
    sections = [section for section in sections if section.lines]
    # The summary is of the game's own rules, which house rules may have made untrue.
    changed = rules.house_rules.keys() - {"players", "round_limit"}
    about = (
        t("Played with house rules, which this page follows.") if changed else summary(lang, game)
    )
    return Page(title(lang, game), about, sections)


def limit_lines(lang: Language, rules: Rules) -> list[str]:
    options: Options = rules.options
    if not options["round_limit"]:
        return []
    limit = lang.tn(
        "This is a short game: it stops after {n:,} round at most.",
        "This is a short game: it stops after {n:,} rounds at most.",
        options["round_limit"],
    )
    match options.get("goal"):
        case "shed":
            ahead = lang.t("Whoever then holds fewest cards wins.")
        case "avoid-all":
            ahead = lang.t("Whoever then holds most cards loses, and everyone else wins.")
        case _ if rules.new_game().scores():
            ahead = lang.t("Whoever then has the highest score wins.")
        case _:
            ahead = lang.t("Whoever then holds most cards wins.")
    return [f"{limit} {ahead}"]


def _pickup(lang: Language, rules: Rules) -> list[str]:
    if "pickup" not in rules.options:
        return []
    labels = [
        value_label(lang, rules.game, "pickup", order)
        for order in str(rules.options["pickup"]).split("/")
    ]
    orders = [label[0].lower() + label[1:] for label in labels]
    if len(orders) > 1:
        return [
            lang.t("Player {number} picks up won cards so: {order}.", number=seat, order=order)
            for seat, order in enumerate(orders, 1)
        ]
    return [
        lang.t(
            "No tradition says in which order won cards are picked up. Here it is: {order}.",
            order=orders[0],
        )
    ]
