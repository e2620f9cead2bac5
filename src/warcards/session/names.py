"""What the players at a table are called."""

from collections.abc import Sequence

from ..engine.game import Rules
from ..engine.record import Chair
from ..language import Language
from ..language.names import bot_name


def seat_names(lang: Language, rules: Rules, chairs: Sequence[Chair]) -> list[str]:
    """One for each chair; empty for a person without a name."""

    def name_of(chair: Chair) -> str:
        if chair.name or not chair.bot:
            return chair.name
        # With nothing to choose, all bots are alike.
        return bot_name(lang, chair.bot) if rules.game.has_choices else lang.t("Computer")

    return told_apart([name_of(chair) for chair in chairs])


def told_apart(names: Sequence[str]) -> list[str]:
    """Namesakes get the numbers of their seats."""
    folded = [name.casefold() for name in names]
    return [
        f"{name} {seat}" if name and folded.count(name.casefold()) > 1 else name
        for seat, name in enumerate(names, 1)
    ]
