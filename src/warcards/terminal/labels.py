"""What the table and the plain lines call the players, the game and a range of amounts."""

from collections.abc import Sequence

from ..engine.game import Rules
from ..engine.record import Chair
from ..files.reading import harmless
from ..language import Language
from ..language.narrator import Narrator
from ..language.pages import title
from ..session.names import seat_names


def narrator_for(lang: Language, rules: Rules, chairs: Sequence[Chair]) -> Narrator:
    return Narrator(lang, rules, [harmless(name) for name in seat_names(lang, rules, chairs)])


def heading(say: Narrator, name: str) -> str:
    """The game's title, and the name of its house rules."""
    return " · ".join(filter(None, [title(say.lang, say.rules.game), harmless(name)]))


def bounds(lang: Language, amounts: range) -> str:
    if len(amounts) <= 3:
        return ", ".join(map(lang.number, amounts))
    if amounts.step == 1:
        return f"{lang.number(amounts[0])}–{lang.number(amounts[-1])}"
    return f"{lang.number(amounts[0])}, {lang.number(amounts[1])} … {lang.number(amounts[-1])}"
