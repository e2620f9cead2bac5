"""`odds` for a game against the house: its exact edge, which the game itself works out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, runtime_checkable

from ...engine.game import Rules
from ...games.variants import only_sets_options
from ..reports import exact_text
from ..reports.finding import Finding
from ..reports.formatting import Facts
from ..setting import Setting

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SHOES = range(1, 9)  # decks, in the plot


@runtime_checkable
class Banked(Protocol):
    """A game that knows the house's edge: a `Fraction` in an attribute for each of its `bets`."""

    bets: ClassVar[Mapping[str, str]]  # what the report calls them
    decks: int

    def house_edge(self) -> Any: ...


def knows_its_edge(rules: Rules) -> bool:
    """Whether the game works out the house's edge, and no subclass has changed its rules."""
    if not isinstance(rules.new_game(), Banked):
        return False
    author = next(one for one in rules.game.__mro__ if "house_edge" in vars(one))
    return only_sets_options(rules.game, author)


@dataclass(frozen=True, repr=False)
class HouseEdge(Finding):
    """What `odds` finds for a game against the house. Nothing is played: it is exact.

    >>> import warcards
    >>> warcards.odds("casino").to_dict()["house_edge"]["surrender"]["fraction"]
    '23/622'
    """

    setting: Setting

    @property
    def edge(self) -> Any:
        """The share of each bet that the house keeps, as a `Fraction`.

        >>> import warcards
        >>> warcards.odds("casino", options={"decks": 1}).edge.tie_bet
        Fraction(6, 17)
        """
        return self._game().house_edge()

    @property
    def decks(self) -> int:
        return self._game().decks

    def _game(self, **changes: int) -> Banked:
        rules = self.setting.rules
        game = replace(rules, options={**rules.options, **changes}).new_game()
        assert isinstance(game, Banked)
        return game

    def _edges(self, **changes: int) -> dict[str, Fraction]:
        game = self._game(**changes)
        return {bet: getattr(game.house_edge(), bet) for bet in game.bets}

    def to_dict(self) -> Facts:
        names = self._game().bets
        edges = {
            bet: {"name": names[bet], "fraction": str(edge), "percent": float(100 * edge)}
            for bet, edge in self._edges().items()
        }
        return {**self.setting.to_dict(), "decks": self.decks, "house_edge": edges}

    def _paragraphs(self) -> Iterable[str]:
        return exact_text.house_edge(self.to_dict())

    def _draw(self, figure: "Figure") -> None:
        from ..reports import plots

        shoes = sorted({*_SHOES, self.decks})
        plots.house_edge(figure, self.to_dict(), {n: self._edges(decks=n) for n in shoes})
