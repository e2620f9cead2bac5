"""A seat's window on a match: what it may look at now, what it has seen, and samples."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Protocol, Self

from ..cards import Card
from ..errors import WarError
from ..events import Seen, faces, only
from ..game import Game, Rules
from ..options import Value
from ..questions import Question
from ..result import Result
from ..table import label
from .memory import Memory
from .printing import as_html, as_text
from .secret_orders import Place, SecretOrder

Player = Callable[[Question, "View"], object]


class Present(Protocol):
    """What a view reads of any game in play."""

    rules: Rules
    game: Game
    result: Result | None

    @property
    def step(self) -> int: ...
    @property
    def turning(self) -> Sequence[int]: ...
    @property
    def waiting(self) -> list[int]: ...
    def question(self, seat: int) -> Question | None: ...


class Playable(Present, Protocol):
    """What a bot may do with a sample."""

    def view(self, seat: int) -> "View": ...
    def turn(self) -> None: ...
    def answer(self, seat: int, answer: object) -> None: ...
    def play_out(self, players: Mapping[int, Player]) -> Result: ...
    def finish(self) -> None: ...
    def resign(self, seat: int) -> None: ...
    def copy(self) -> Self: ...
    def put(self, cards: Mapping[Place, Card]) -> None: ...


class Recalled(Protocol):
    """An earlier moment at which other seats were asked, and what this seat saw next."""

    step: int
    seat: int
    seen: list[Seen]

    def sample(self, rng: Random) -> Playable: ...
    def __hash__(self) -> int: ...


class Past(Protocol):
    """What a view reads of a game that keeps its history."""

    def events(self, seat: int, since: int) -> list[Seen]: ...
    def memory(self, seat: int) -> Memory: ...
    def recollections(self, seat: int) -> Sequence[Recalled]: ...
    def sample(self, seat: int, rng: Random, rounds: int | None) -> Playable: ...


class View:
    """What one seat may know. It stays current as the match goes on.

    Seats are numbered from 1, and 0 is a spectator.

    >>> import warcards
    >>> view = warcards.Match("psycho", seed=7).view(1)
    >>> len(view.cards("hand", 1)), view.cards("hand", 2)[:2], view.held(2)
    (26, [None, None], 26)
    """

    def __init__(self, match: Present, seat: int, past: Past | None = None) -> None:
        self._match = match
        self._kept_past = past
        self._game = match.game
        self.seat = seat
        self.rules = match.rules
        self.game: str = match.game.id
        self.options: Mapping[str, Value] = dict(match.rules.options)
        self.seats = match.game.seats

    @property
    def rounds(self) -> int:
        """How many rounds are over."""
        return self._game.rounds

    def cards(self, zone: str, seat: int | None = None) -> list[Card | None]:
        """A zone's cards in order, with `None` for each that this seat cannot see."""
        found = self._game.table.zones[label(zone, seat)]
        return faces(found.cards, found.eyes, self.seat)

    def size(self, zone: str, seat: int | None = None) -> int:
        """How many cards a zone has; 0 if the game has no such zone."""
        found = self._game.table.zones.get(label(zone, seat))
        return 0 if found is None else len(found.cards)

    def glance(self) -> Iterator[tuple[str, int, list[Card]]]:
        """For each zone that has cards: its id, its size, and the cards that this seat can see."""
        mine = only(self.seat)
        for zone in self._game.table.zones.values():
            cards, eyes = zone.cards, zone.eyes
            if not cards:
                continue
            if eyes.count(eyes[0]) == len(eyes):  # most zones lie all one way
                yield zone.id, len(cards), cards[:] if eyes[0] & mine else []
            else:
                pairs = zip(cards, eyes, strict=True)
                yield zone.id, len(cards), [card for card, who in pairs if who & mine]

    def counter(self, name: str, seat: int | None = None) -> int:
        return self._game.table.counters[label(name, seat)].value

    def held(self, seat: int) -> int:
        return self._game.held(seat)

    def scores(self) -> list[int] | None:
        """As far as this seat knows them."""
        return self._game.scores_known_to(self.seat)

    def strength(self, card: Card) -> int:
        """The card's step in this game's ranking: the higher wins."""
        return self._game.strength[card.rank]

    def history(self, since: int = 0) -> list[Seen]:
        """This seat's events, from number `since` on; `-5` gives the last five."""
        return self._past.events(self.seat, since)

    def possible(self, zone: str, seat: int | None = None) -> list[set[Card]]:
        """For each place of a zone, the cards that may lie there by this seat's history."""
        return self._past.memory(self.seat).possible(label(zone, seat))

    def recollections(self) -> Sequence[Recalled]:
        """The latest moments at which other seats were asked, the oldest first."""
        return self._past.recollections(self.seat)

    def secret_orders(self) -> list[SecretOrder]:
        """The latest orders that seats made unseen, and what has turned up of each."""
        return self._past.memory(self.seat).secret_orders()

    def sample(self, rng: Random, rounds: int | None = None) -> Playable:
        """A match that agrees with this seat's history, with all else drawn anew.

        It is stopped after `rounds` more rounds, this one included.
        """
        return self._past.sample(self.seat, rng, rounds)

    @property
    def _past(self) -> Past:
        if self._kept_past is None:
            raise WarError("This match keeps no history: it is a sample, or no bot remembers.")
        return self._kept_past

    def __repr__(self) -> str:
        return as_text(self.to_dict())

    def _repr_html_(self) -> str:
        return as_html(self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        """All that this seat may look at now, as JSON data."""
        game, match = self._game, self._match
        question = match.question(self.seat)
        return {
            "game": self.game,
            "seat": self.seat,
            "step": match.step,
            "rounds": game.rounds,
            "wars": game.wars,
            "seats_in": list(game.seats_in),
            "held": game.holdings(),
            "scores": self.scores(),
            "zones": [
                {
                    "id": zone.id,
                    "name": zone.name,
                    "seat": zone.seat,
                    "layout": zone.layout,
                    "private": zone.private,
                    "cards": self.cards(zone.id),
                }
                for zone in game.table.zones.values()
            ],
            "counters": [
                {
                    "id": counter.id,
                    "name": counter.name,
                    "seat": counter.seat,
                    "style": counter.style,
                    "value": counter.value,
                }
                for counter in game.table.counters.values()
                if counter.style != "hidden"
            ],
            "turning": list(match.turning),
            "waiting": match.waiting,
            "question": question and question.to_dict(),
            "result": match.result and match.result.to_dict(),
        }
