"""`odds casino`: the house's exact edge."""

from dataclasses import dataclass
from typing import Any

from ...games.casino.odds import HouseEdge, house_edge
from ..reports.finding import Finding
from ..setting import Setting

SHOES = range(1, 9)
BETS = {"war": "Going to war", "surrender": "Surrendering", "tie_bet": "The tie bet"}


@dataclass(frozen=True, repr=False)
class ExactOdds(Finding):
    kind = "house"

    setting: Setting

    @property
    def decks(self) -> int:
        return int(self.setting.rules.options["decks"] or 0)

    @property
    def edge(self) -> HouseEdge:
        """As `Fraction`s: `war`, `surrender` and `tie_bet`."""
        return self.edge_with(self.decks)

    def edge_with(self, decks: int) -> HouseEdge:
        return house_edge(decks, bool(self.setting.rules.options["war_tie_bonus"]))

    def to_dict(self) -> dict[str, Any]:
        edges = {
            bet: {"fraction": str(edge), "percent": float(100 * edge)}
            for bet, edge in self.edge._asdict().items()
        }
        return {**self.setting.to_dict(), "decks": self.decks, "house_edge": edges}
