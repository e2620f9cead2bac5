"""How a game ended, as every command says it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.chance import seed_text
from ..engine.run import Run

if TYPE_CHECKING:
    from ..language.narrator import Narrator


def ending(say: Narrator, match: Run) -> list[str]:
    """The headline, the details and the seed; nothing while the game goes on."""
    if match.result is None:
        return []
    headline, details = say.result(match.result.to_dict())
    return [headline, *details, say.lang.t("Seed: {seed}", seed=seed_text(match.seed))]
