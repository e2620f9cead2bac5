"""What the table tells someone who does not know the game: its aim, its tips and its ranking."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from warcards.engine.cards import JOKER, card
from warcards.engine.game import Game
from warcards.language.cards import card_label
from warcards.language.languages import Language
from warcards.language.pages import limit_lines, summary
from warcards.language.speaker import Speaker
from warcards.language.special_cards import COMPARING, special_rules
from warcards.language.words import words_of

_MOST_RANKS = 14
_MOST_RULES = 3  # for special cards; more would crowd the cards off a phone


def pointers(say: Speaker) -> dict[str, Any] | None:
    """Where a topic has no tip, the first `rule` of play will do.

    A game without choices has a pointer only if it has the tip "opening".
    """
    lang, rules, words = say.lang, say.rules, words_of(say.rules.game)
    if not rules.game.has_choices:
        opening = words.tips.get("opening")
        return {"aim": lang.t(opening), "rule": "", "tips": {}} if opening else None
    if isinstance(words.rules, str):
        rule, end = words.rules and lang.t(words.rules).split("\n\n")[0], []
    else:
        parts = words.rules(lang, {"players": rules.players, **rules.options})
        rule, end = " ".join(parts.play[:2]), parts.end[-1:]
    aim = [words.summary and summary(lang, rules.game), *(limit_lines(lang, rules) or end)]
    tips = {topic: lang.t(tip) for topic, tip in words.tips.items()}
    return {"aim": " ".join(filter(None, aim)), "rule": rule, "tips": tips}


def strengths_of(game: Game) -> Mapping[int, int]:
    return getattr(game, "strength", {})


def unusual_ranking(lang: Language, game: Game, deck: Iterable[str]) -> dict[str, Any] | None:
    """The deck's ranks, weakest first, and their exceptions; None if all is as people expect."""
    strength = strengths_of(game)
    cards = [one for one in map(card, deck) if one.rank in strength]
    labels = {one.rank: card_label(lang, one.removesuffix(one.suit)) for one in cards}
    usual = sorted(labels, key=lambda rank: (rank == JOKER, rank))
    ranks = sorted(usual, key=strength.__getitem__)
    order = [
        " = ".join(labels[rank] for rank in equal)
        for _, equal in groupby(ranks, strength.__getitem__)
    ]
    note = words_of(type(game)).ranking
    notes = [lang.t(note)] if note else []
    plain = [labels[rank] for rank in ranks if rank != JOKER]
    if getattr(game, "upset", False) and len(plain) > 1:
        notes.append(
            lang.t("But {weakest} beats {strongest}.", weakest=plain[0], strongest=plain[-1])
        )
    options = {name: getattr(game, name, None) for name in COMPARING}
    special = [rule.text for rule in special_rules(lang, options).values()]
    notes += [*special[:_MOST_RULES], "…"] if len(special) > _MOST_RULES else special
    if order == [labels[rank] for rank in usual] and not notes:
        return None
    if len(order) > _MOST_RANKS:
        order = [*order[:3], "…", *order[-3:]]
    return {"order": order, "note": " ".join(notes)}
