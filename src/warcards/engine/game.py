"""What the engine needs of a game, and a game's rules with all their options."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from .author_errors import failed_set_up
from .cards import Card
from .chance import Chance
from .errors import WarError, quoted
from .events import SPECTATOR, Event
from .options import Option, Value, between, nearest
from .questions import Play
from .table import Counter, Layout, Sight, Snapshot, Style, Table, Zone

ROUND_LIMIT = Option("round_limit", between(1, 1_000_000), optional=True)


class GameOver(Exception):  # noqa: N818 - it is no error
    """Raised by rules that end the game before the round does. No winners is a draw.

    >>> import warcards.kit
    >>> class FirstBlood(warcards.kit.War):
    ...     def reward(self, victory):
    ...         raise GameOver([victory.taker])
    >>> warcards.run(FirstBlood, seed=1).rounds
    1
    """

    def __init__(self, winners: Sequence[int] = (), *, round_counts: bool = True) -> None:
        self.winners = winners
        self.round_counts = round_counts


class Position(NamedTuple):
    """A game between two rounds, as plain data."""

    table: Snapshot
    rounds: int
    wars: int
    seats_in: tuple[int, ...]


class Game(ABC):
    """One game in play. Between rounds, all that changes is in a `Position`.

    While a round waits for an answer, its local variables must hold only what is public: a sample
    replaces the hidden cards on the table, and nothing else.
    """

    id: ClassVar[str]
    rules_version: ClassVar[int] = 1  # to be raised whenever a record would replay otherwise
    other_names: ClassVar[tuple[str, ...]] = ()
    options: ClassVar[tuple[Option, ...]] = ()  # `round_limit` is added to these
    has_choices: ClassVar[bool] = False
    house: ClassVar[int | None] = None  # a seat that nobody plays
    max_rounds: ClassVar[int] = 20_000  # where a run without people is stopped

    players: int = 2
    round_limit: int | None = None
    strength: Mapping[int, int]  # of each rank

    def __init__(self, options: Mapping[str, Value], table: Table) -> None:
        for name, value in options.items():
            setattr(self, name, value)
        self.table = table
        self.seats = self.seats_in = tuple(range(1, self.players + 1))
        self.rounds = self.wars = 0
        self.lay_out()

    @abstractmethod
    def lay_out(self) -> None:
        """Add the zones and counters to the table, with no cards yet."""

    @abstractmethod
    def set_up(self) -> None:
        """Shuffle and deal."""

    @abstractmethod
    def play_round(self) -> Play[None]: ...

    @abstractmethod
    def judge(self) -> Sequence[int] | None:
        """After a round: the winners (none in a draw), or `None` if play goes on."""

    @abstractmethod
    def held(self, seat: int) -> int: ...

    def check_options(self) -> None:  # noqa: B027 - most games have nothing to refuse
        """Refuse options that do not go together."""

    def read_piles(self, piles: Sequence[object]) -> list[list[Card]]:
        """Read and check piles to start from, as people type them."""
        raise WarError(
            "The game {game} cannot start from given piles. The flip games can.", game=self.id
        )

    def set_up_from(self, piles: Sequence[Sequence[Card]]) -> None:
        raise NotImplementedError

    def scores(self) -> list[int] | None:
        return None

    def scores_known_to(self, seat: int) -> list[int] | None:
        return self.scores()

    def leaders(self, seats: Sequence[int]) -> Sequence[int]:
        """Who of these seats wins if the game is cut short."""
        standing = self.scores() or self.holdings()
        return sole_best({seat: standing[seat - 1] for seat in seats})

    def is_committed(self) -> bool:
        """Whether the round has gone too far to be called off, as when a bet is half lost.

        Finishing or resigning then plays the round out, with the last answer to each question.
        """
        return False

    def can_repeat(self) -> bool:
        """Whether to look for a cycle. Only time depends on it: the proof checks for itself."""
        return not self.has_choices

    def what_counts_of(self, card: Card) -> Hashable:
        """Cards that give the same value are alike when positions are compared."""
        return card.rank

    def impossibility(self) -> int:
        """How far a sample's table is from a public fact that `Table.tell` cannot express.

        It is 0 for every table that play can reach. A sample swaps hidden cards to bring it down.
        """
        return 0

    def zones(
        self, name: str, sight: Sight = "nobody", layout: Layout = "stack"
    ) -> dict[int, Zone]:
        """A zone for each seat."""
        return {seat: self.table.add_zone(name, seat, sight, layout) for seat in self.seats}

    def counters(self, name: str, style: Style = "number") -> dict[int, Counter]:
        """A counter for each seat."""
        return {seat: self.table.add_counter(name, seat, style=style) for seat in self.seats}

    def after(self, seat: int) -> tuple[int, ...]:
        """The other seats, going round."""
        return self.seats[seat:] + self.seats[: seat - 1]

    def start_from(self, piles: Sequence[Sequence[Card]] | None) -> None:
        """Deal, or lay out these piles."""
        with _SettingUp(type(self)):
            self.set_up() if piles is None else self.set_up_from(piles)

    def holdings(self) -> list[int]:
        return [self.held(seat) for seat in self.seats]

    def end_round(self) -> Sequence[int] | None:
        """Count the round, and name the winners if the game is over."""
        self.rounds += 1
        winners = self.judge()
        if self.table.events is not None:
            scores = self.scores_known_to(SPECTATOR)
            self.table.say("round", rounds=self.rounds, held=self.holdings(), scores=scores)
        return winners

    def position(self) -> Position:
        return Position(self.table.snapshot(), self.rounds, self.wars, self.seats_in)

    def restore(self, position: Position) -> None:
        snapshot, self.rounds, self.wars, self.seats_in = position
        self.table.restore(snapshot)


def sole_best(standing: Mapping[int, int]) -> list[int]:
    """The seat that has most; nobody if that is shared."""
    best = all_best(standing)
    return best if len(best) == 1 else []


def all_best(standing: Mapping[int, int]) -> list[int]:
    most = max(standing.values())
    return [seat for seat, amount in standing.items() if amount == most]


@dataclass(frozen=True)
class Rules:
    """A game with a value for each of its options."""

    game: type[Game]
    options: Mapping[str, Value]
    stated: frozenset[str] = field(default=frozenset(), compare=False)  # not left to the default

    @classmethod
    def of(cls, game: type[Game], changes: Mapping[str, Any] | None = None) -> "Rules":
        """The game's own rules with these changes, as people type them, checked."""
        if not isinstance(changes, Mapping | None):
            raise WarError("Options are names with values, not {value}.", value=quoted(changes))
        known = {option.name: option for option in options_of(game)}
        values = {name: getattr(game, name) for name in known}
        stated = set()
        for typed, value in (changes or {}).items():
            name = str(typed).strip().lower().replace("-", "_").replace(" ", "_")
            if name not in known:
                raise _unknown_option(game, typed, nearest(name, known))
            values[name] = known[name].read(value)
            stated.add(name)
        rules = cls(game, values, frozenset(stated))
        with _SettingUp(game):
            rules.new_game().check_options()
        return rules

    @property
    def players(self) -> int:
        players = self.options.get("players", self.game.players)
        assert isinstance(players, int)
        return players

    @property
    def chairs(self) -> list[int]:
        """The seats that a person or a bot takes."""
        return [seat for seat in range(1, self.players + 1) if seat != self.game.house]

    @property
    def house_rules(self) -> dict[str, Value]:
        """The options that differ from the game's own."""
        return {
            name: value for name, value in self.options.items() if value != getattr(self.game, name)
        }

    def new_game(self, seed: int = 0, events: list[Event] | None = None) -> Game:
        """A game with an empty table."""
        with _SettingUp(self.game):
            return self.game(self.options, Table(Chance(seed), events))

    def read_piles(self, piles: object) -> list[list[Card]]:
        """Piles as people and programs give them: a list or an array, with one for each seat."""
        piles = _as_list(piles)
        if not isinstance(piles, list | tuple):
            raise WarError("Give the piles as a list, with one pile for each seat.")
        return self.new_game().read_piles([_as_list(pile) for pile in piles])

    def deal(
        self,
        seed: int,
        piles: Sequence[Sequence[Card]] | None = None,
        events: list[Event] | None = None,
    ) -> Game:
        """A game that is ready for its first round."""
        game = self.new_game(seed, events)
        game.start_from(piles)
        return game


class _SettingUp:
    """Names the game in an error of its own code. A class is quicker than `contextmanager`."""

    def __init__(self, game: type[Game]) -> None:
        self._game = game

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, WarError):
            raise failed_set_up(self._game.__name__, error) from error


def _as_list(values: object) -> object:
    return values.tolist() if hasattr(values, "tolist") else values


def options_of(game: type[Game]) -> tuple[Option, ...]:
    return (*game.options, ROUND_LIMIT)


def _unknown_option(game: type[Game], typed: object, near: str | None) -> WarError:
    if near:
        return WarError(
            "The game {game} has no option {option}. Did you mean {near}?",
            game=game.id,
            option=quoted(typed),
            near=near,
        )
    return WarError(
        "The game {game} has no option {option}. Its options are: {options}.",
        game=game.id,
        option=quoted(typed),
        options=", ".join(option.name for option in options_of(game)),
    )
