"""Who sits where in a room. It is stored as it stands, so a new field needs a default."""

import secrets

from pydantic import BaseModel, Field

from ...engine.errors import WarError, quoted
from ...engine.record import Chair


def new_game_id() -> str:
    return secrets.token_hex(8)


class Seat(BaseModel):
    """A person's if it has an owner, else a bot's, else open."""

    name: str = ""
    owner: str | None = None
    bot: str | None = None  # in a person's seat, a stand-in
    auto: bool = False
    left_by: str | None = None  # the name of the person who left it to this bot

    @property
    def chair(self) -> Chair:
        return Chair(self.name, None if self.owner else self.bot)

    @property
    def stand_in(self) -> str | None:
        return self.bot if self.owner else None

    @property
    def open(self) -> bool:
        return not (self.owner or self.bot)

    @property
    def played_by_person(self) -> bool:
        return bool(self.owner and not self.bot)


class Seating(BaseModel):
    host: str
    shared: bool
    seats: dict[int, Seat]
    deal: int  # 0 in the lobby
    game: str = Field(default_factory=new_game_id)  # it stays with the game in history and backups
    seed_chosen: bool = False
    votes: dict[str, list[str]] = {}  # the visitors who want each thing
    declined: dict[str, str] = {}  # the last thing that was turned down, and by whom
    removed: list[str] = []  # the visitors whose seats the host has taken away
    asking: dict[str, str] = {}  # the watchers who would like a seat, with their names
    # The fields from here on change with every move, and do not show in the message "room".
    tapped: list[int] = []  # for the pending turn
    missed: dict[str, int] = {}  # for each player who is away, the first event not seen
    to_move: list[int] | None = None  # for the list of rooms, which does not open them

    @property
    def members(self) -> set[str]:
        return {seat.owner or self.host for seat in self.seats.values()} | {self.host}

    @property
    def players(self) -> set[str]:
        """The visitors who play a seat themselves."""
        return {seat.owner for seat in self.seats.values() if seat.owner and not seat.bot}

    def chairs(self) -> list[Chair]:
        return [seat.chair for seat in self.seats.values()]

    def owned_by(self, visitor: str) -> list[int]:
        return [number for number, seat in self.seats.items() if seat.owner == visitor]

    def default_seat(self, visitor: str) -> int:
        """Whose eyes a visitor looks through. Those who share a device see what is public."""
        mine = self.owned_by(visitor)
        return mine[0] if len(mine) == 1 else 0

    def forget_votes(self) -> None:
        self.votes, self.declined, self.tapped = {}, {}, []

    def seat(self, number: int) -> Seat:
        if number not in self.seats:
            raise WarError("There is no seat {seat} at this table.", seat=quoted(number))
        return self.seats[number]

    def own_seat(self, visitor: str, number: int) -> Seat:
        if self.seat(number).owner != visitor:
            raise WarError("That seat is not yours.")
        return self.seats[number]
