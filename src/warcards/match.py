"""`warcards.Match`: one game, played step by step."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from .engine.chance import read_seed, seed_text
from .engine.events import SPECTATOR
from .engine.game import Game
from .engine.knowledge.printing import as_html, as_text, heading
from .engine.record import Chair, Record
from .engine.recorded_run import RecordedRun
from .games.catalogue import find_rules, read_record


class Match(RecordedRun):
    """One game, played step by step. It takes the arguments of `run`, and ends with its `Result`.

    While `result` is `None`, either some seats are `turning`, and you call `turn()`, or some are
    `waiting`, and you `answer` the `question` of each. A move that raises changes nothing.

    >>> match = Match("psycho", seed=7)
    >>> match
    <Match psycho, round 1: seats 1, 2 to answer; seed 0x7>
    >>> while match.result is None:
    ...     if match.turning:
    ...         match.turn()
    ...     else:
    ...         seat = match.waiting[0]
    ...         match.answer(seat, match.question(seat).first())
    >>> import warcards
    >>> match.result == warcards.run("psycho", seed=7, bots=["first"])
    True

    It copies and pickles at any moment. Printed, it is the table as a spectator sees it:

    >>> match = Match("three-down", piles=["5 2 3 4 K", "5 6 7 8 9"])
    >>> match.turn()
    >>> print(match.copy())
    three-down, round 1: seats 1, 2 to turn
      pile:1  [4 hidden]
      pile:2  [4 hidden]
      laid:1  5
      laid:2  5
    """

    def __init__(
        self,
        game: str | type[Game],
        seed: int | str | None = None,
        options: Mapping[str, Any] | None = None,
        piles: Sequence[str | Sequence[str | int]] | None = None,
    ) -> None:
        rules = find_rules(game, options)
        cards = None if piles is None else rules.read_piles(piles)
        self._deal(Record(rules, read_seed(seed), cards, [Chair()] * len(rules.chairs), 0, ()))

    def _deal(self, record: Record) -> None:
        self._chairs, self._name = record.chairs, record.name
        super().__init__(record.rules, record.seed, record.piles)
        self.stops_at_max_rounds = True  # as in `run`, so that a loop over it always ends

    def record(self) -> dict[str, Any]:
        """The game so far as JSON data, which `from_record` and `war replay` read.

        >>> Match("classic", seed=7).record()["seed"]
        '0x7'
        """
        return Record.of(self, self._chairs, self._name).to_dict()

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        """The match that a record holds, ready to play on. A damaged one raises `WarError`.

        >>> match = Match("classic", seed=7)
        >>> match.turn()
        >>> Match.from_record(match.record()).events(1) == match.events(1)
        True
        """
        match, saved = cls.__new__(cls), read_record(record)
        match._deal(saved)
        for _ in saved.steps(match):
            # People are not stopped at `max_rounds`, so their record may go on beyond it.
            moves_left = saved.turns + len(saved.answers) - match.turns - len(match.answers)
            match.stops_at_max_rounds = moves_left <= 1
        return match

    def __repr__(self) -> str:
        return f"<Match {heading(self.view(SPECTATOR).to_dict())}; seed {seed_text(self.seed)}>"

    def __str__(self) -> str:
        return as_text(self.view(SPECTATOR).to_dict())

    def _repr_html_(self) -> str:
        return as_html(self.view(SPECTATOR).to_dict())
