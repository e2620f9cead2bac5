"""All that people read of the game. The translations are in `translations/`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from warcards.kit import Counted, Language, RulesText, Words, later


def rules(lang: Language, options: Mapping[str, Any]) -> RulesText:
    t = lang.t
    return RulesText(
        setup=[t("Deal an ordinary deck into two face-down piles. The first player leads.")],
        play=[
            t("Take turns to lay your top card in the middle, face up."),
            t(
                "After a jack, the other player owes one card; after a queen two, after a king "
                "three, and after an ace four."
            ),
            t("If one of these four turns up in payment, the debt turns round at once."),
            t(
                "When a debt is paid in plain cards, the player who was paid puts the middle under "
                "their pile, and leads. That is one round."
            ),
        ],
        end=[t("You lose if you must lay a card and have none, or have none after a round.")],
        example=[
            t(
                "Ana lays a queen. Ben pays a 5 and then a jack, so now Ana owes one card. It is "
                "a 9, and Ben takes all four."
            )
        ],
    )


WORDS = Words(
    later("Beggar-my-neighbour"),
    later("Picture cards and aces demand payment. Pay in plain cards, and you lose the lot."),
    later("England"),
    rules,
    notes={
        "lay": later("{seat} lays {cards}."),
        "owes": Counted("{seat} owes {n} card.", "{seat} owes {n} cards."),
    },
    translations=Path(__file__).with_name("translations"),
)
