"""What the players at a table are called."""

from collections.abc import Sequence

from ..engine.game import Rules
from ..engine.record import Chair, Record, Spell
from ..language import Language
from ..language.names import bot_name, player_name


def seat_names(lang: Language, rules: Rules, chairs: Sequence[Chair]) -> list[str]:
    """One for each chair; empty for a person without a name."""

    def name_of(chair: Chair) -> str:
        if chair.name or not chair.bot:
            return chair.name
        # With nothing to choose, all bots are alike.
        return bot_name(lang, chair.bot) if rules.game.has_choices else lang.t("Computer")

    return told_apart(lang, [name_of(chair) for chair in chairs])


def names_at(lang: Language, record: Record, move: int) -> list[str]:
    """Who plays once this many moves have been made. A bot that stands in is marked."""
    return _marked(lang, record.rules, record.spells_at(move))


def names_in_result(lang: Language, record: Record) -> list[str]:
    """A game that people chose to let a bot play out is still theirs to win."""
    last = [record.spells_of(seat)[-1] for seat in record.rules.chairs]
    return _marked(lang, record.rules, [s._replace(stand_in=None) if s.agreed else s for s in last])


def _marked(lang: Language, rules: Rules, spells: Sequence[Spell]) -> list[str]:
    names = seat_names(lang, rules, [spell.chair for spell in spells])
    return [
        lang.t("{name} (bot)", name=name or player_name(lang, spell.seat))
        if spell.stand_in
        else name
        for spell, name in zip(spells, names, strict=True)
    ]


def told_apart(lang: Language, names: list[str]) -> list[str]:
    """Namesakes get the numbers of their seats."""
    while True:  # "Ana", "Ana" and "Ana 2" take two passes
        shown = [(name or player_name(lang, seat)).casefold() for seat, name in enumerate(names, 1)]
        if len(set(shown)) == len(shown):
            return names
        names = [
            f"{name} {seat}" if name and shown.count(shown[seat - 1]) > 1 else name
            for seat, name in enumerate(names, 1)
        ]
