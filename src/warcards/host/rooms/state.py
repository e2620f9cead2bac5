"""How a room stands: its match, its seats and who is there."""

import asyncio

from ...bots.seating import BOTS
from ...engine.match import Match
from ...engine.record import Record
from ...session.session import Session
from .client import Client
from .seats import Seating


class RoomState:
    """In the lobby the match is dealt already, but nobody is told of it."""

    def __init__(self, code: str, seating: Seating, match: Match, name: str) -> None:
        self.code = code
        self.seating = seating
        self.match = match
        self.name = name  # of the house rules
        self.clients: list[Client] = []
        self.skipping = False
        self.thinking: dict[tuple[str, int], asyncio.Task[None]] = {}

    @property
    def session(self) -> Session:
        """The match with whoever plays each seat now."""
        bots = {number: BOTS[seat.bot] for number, seat in self.seating.seats.items() if seat.bot}
        return Session(self.match, self.seating.chairs(), bots, self.name)

    @property
    def phase(self) -> str:
        if not self.seating.deal:
            return "lobby"
        return "over" if self.match.result else "playing"

    @property
    def at(self) -> str:
        return f"{self.seating.deal}.{self.match.step}"

    @property
    def present(self) -> set[str]:
        return {client.visitor for client in self.clients}

    @property
    def awaited(self) -> list[int]:
        """The people whose tap or answer is wanted."""
        seats, tapped = self.seating.seats, self.seating.tapped
        to_tap = [s for s in self.match.turning if s in seats and not seats[s].auto]
        wanted = [seat for seat in to_tap if seat not in tapped] or self.match.waiting
        return [seat for seat in wanted if seats[seat].played_by_person]

    @property
    def wants_next(self) -> bool:
        """Whether play goes on as soon as a client has shown what happened."""
        thinking = any(at == self.at for at, _ in self.thinking)
        return self.phase == "playing" and not self.awaited and not thinking

    @property
    def voters(self) -> set[str]:
        """Those who must agree to skip, finish or deal again."""
        players = self.seating.players
        if self.phase == "over":
            players &= self.present
        return players or self.seating.members & self.present

    def may_hand_over(self, visitor: str, number: int) -> bool:
        seating, present = self.seating, self.present
        seat = seating.seat(number)
        if not seat.owner or self.phase == "lobby":
            return False
        in_charge = visitor == seating.host or (
            seating.host not in present and visitor in seating.players
        )
        return seat.owner == visitor or (in_charge and bool(seat.bot or seat.owner not in present))

    def record(self) -> Record:
        return Record.of(self.match, self.seating.chairs(), self.name)
