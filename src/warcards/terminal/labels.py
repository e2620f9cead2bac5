"""What the table and the plain lines call the players, the game and a range of amounts."""

from collections.abc import Sequence

from ..engine.game import Rules
from ..engine.record import Chair
from ..files.reading import harmless
from ..language import Language
from ..language.names import bot_name
from ..language.narrator import Narrator
from ..language.pages import title


def narrator_for(lang: Language, rules: Rules, chairs: Sequence[Chair]) -> Narrator:
    def name_of(chair: Chair) -> str:
        if chair.name or chair.bot is None:
            return harmless(chair.name)
        if rules.game.has_choices and chairs.count(chair) == 1:
            return harmless(bot_name(lang, chair.bot))
        return lang.t("Computer")

    names = [name_of(chair) for chair in chairs]
    told_apart = [
        f"{name} {seat}" if name and names.count(name) > 1 else name
        for seat, name in enumerate(names, 1)
    ]
    return Narrator(lang, rules, told_apart)


def heading(say: Narrator, name: str) -> str:
    """The game's title, and the name of its house rules."""
    return " · ".join(filter(None, [title(say.lang, say.rules.game), harmless(name)]))


def bounds(lang: Language, amounts: range) -> str:
    if len(amounts) <= 3:
        return ", ".join(map(lang.number, amounts))
    if amounts.step == 1:
        return f"{lang.number(amounts[0])}–{lang.number(amounts[-1])}"
    return f"{lang.number(amounts[0])}, {lang.number(amounts[1])} … {lang.number(amounts[-1])}"
