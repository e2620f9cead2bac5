"""How a room stands: its match, its seats and who is there."""

import asyncio
import time
from hashlib import sha256

from pydantic_core import to_json

from ...engine.chance import read_seed
from ...engine.record import Record
from ...engine.recorded_run import RecordedRun
from ...language import Language
from .client import Client
from .match_jobs import Replayed
from .match_json import Teller
from .seats import Seating, new_game_id


class RoomState:
    """In the lobby the match is dealt already, but nobody is told of it."""

    def __init__(
        self, code: str, seating: Seating, record: Record, game: Replayed, seconds_to_return: float
    ) -> None:
        self.code = code
        self.seating = seating
        self.saved_state = seating.model_dump_json()
        self.name = record.name  # of the house rules
        self.go_on_from(record, game)
        hands = any(zone.private for zone in self.match.game.table.zones.values())
        self.all_see_the_same = not (hands or record.rules.game.has_choices)
        self.clients: list[Client] = []
        self.skipping = False
        self.skip_stopped = False  # the last one took too long
        self.thinking: dict[tuple[str, int], asyncio.Task[None]] = {}
        # After a restart, everyone is on the way back.
        self.left_at = dict.fromkeys(seating.players, time.monotonic())
        self._seconds_to_return = seconds_to_return

    # The game, and who has played it

    def go_on_from(self, record: Record, game: Replayed) -> None:
        self.origin = record  # it has all the spells, but not the moves made since the last began
        self.match, self.events_before = game
        self._tellers: dict[str, Teller] = {}
        self._noted: object = None
        self._origin_fields = record.to_dict()
        self.tables_sent: dict[tuple[str, int], tuple[object, bytes]] = {}  # by language and seat

    def record(self) -> Record:
        return self.origin.at(self.match)

    def record_text(self) -> str:
        """The same as JSON. It is saved with every move, so only the moves are gathered anew."""
        match = self.match
        moves = {"turns": match.turns, "answers": match.answers}
        conceded = {"conceded": match.concessions} if match.concessions else {}
        return to_json(self._origin_fields | moves | conceded).decode()

    def teller(self, lang: Language) -> Teller:
        if lang.code not in self._tellers:
            self._tellers[lang.code] = Teller.of_spells(lang, self.origin, self.events_before)
        return self._tellers[lang.code]

    def note_seats(self) -> None:
        """Begin a spell for each seat that has changed hands, unless its game is over."""
        seats = self.seating.seats
        sitters = [(seat.name, seat.owner, seat.bot) for seat in seats.values()]
        if sitters == self._noted or self.phase == "over":
            return
        record = self.record()
        for number, seat in seats.items():
            if number in self.resigned:
                record = record.seated(number, record.spells_of(number)[-1].chair, seat.bot, True)
            elif number in self.match.game.seats_in:
                record = record.seated(number, seat.chair, seat.stand_in)
        marks = self.events_before | {record.moves: self.match.event_count}
        self.go_on_from(record, Replayed(self.match, marks))
        self._noted = sitters

    def deal_again(self) -> None:
        """Everyone has their own seat back."""
        seating, match = self.seating, RecordedRun(self.match.rules, read_seed(None))
        seating.deal, seating.game = seating.deal + 1, new_game_id()
        seating.seed_chosen = self.skip_stopped = False
        for seat in seating.seats.values():
            seat.auto, seat.left_by = False, None
            if seat.owner:
                seat.bot = None
        self.go_on_from(Record.of(match, seating.chairs(), self.name), Replayed(match, {}))

    # What is awaited, and who may do what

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
        turning, tapped = self.match.turning, self.seating.tapped
        asked = turning or self.match.waiting
        return [
            number
            for number, seat in self.seating.seats.items()
            if number in asked and seat.owner and not seat.bot
            if not (turning and (seat.auto or number in tapped))
        ]

    @property
    def to_move(self) -> list[int]:
        """The people whom the game waits for. Where bots are to move, any of them sets it going."""
        if self.phase != "playing":
            return []
        seats = self.seating.seats.items()
        return self.awaited or [number for number, seat in seats if seat.played_by_person]

    @property
    def wants_next(self) -> bool:
        """Whether play goes on as soon as a client has shown what happened."""
        thinking = any(at == self.at for at, _ in self.thinking)
        return self.phase == "playing" and not self.awaited and not thinking

    @property
    def expected_back(self) -> dict[str, float]:
        """Those who have only just left, as in a reload, and how long they are still waited for."""
        since, present = time.monotonic() - self._seconds_to_return, self.present
        absent = ((visitor, at) for visitor, at in self.left_at.items() if visitor not in present)
        return {visitor: at - since for visitor, at in absent if at > since}

    @property
    def voters(self) -> set[str]:
        """Those who must agree to skip, finish or deal again."""
        seating = self.seating
        if self.phase != "over" and (players := seating.players):
            return players
        around = seating.members & {*self.present, *self.expected_back}
        return {visitor for visitor in around if seating.owned_by(visitor)} or around

    @property
    def resigned(self) -> list[int]:
        """The seats that a bot plays out for someone who gave up."""
        return [seat for seat, _ in self.match.concessions]

    @property
    def people_in(self) -> list[int]:
        """The people's seats that can still win."""
        seats, resigned = self.seating.seats, self.resigned
        still_in = [s for s in self.match.game.seats_in if s in seats and s not in resigned]
        return [seat for seat in still_in if seats[seat].owner]

    @property
    def watchers(self) -> dict[str, str]:
        """The visitors who have no seat, by an id that tells nothing of them."""
        owners = {seat.owner for seat in self.seating.seats.values()}
        return {
            sha256(f"{self.code} {client.visitor}".encode()).hexdigest()[:12]: client.visitor
            for client in self.clients
            if client.visitor not in owners
        }

    @property
    def seats_to_give(self) -> list[int]:
        """The bots' seats in which a watcher would have a game, this one or the next."""
        bots = [number for number, seat in self.seating.seats.items() if not seat.owner]
        if self.phase == "playing":
            return [s for s in bots if s in self.match.game.seats_in and s not in self.resigned]
        return bots if self.phase == "over" else []

    def in_charge(self, visitor: str) -> bool:
        seating = self.seating
        stands_in = seating.host not in self.present and visitor in seating.players
        return visitor == seating.host or stands_in

    def may_hand_over(self, visitor: str, number: int) -> bool:
        seat = self.seating.seat(number)
        played_out = self.phase == "playing" and number in self.resigned
        if not seat.owner or self.phase == "lobby" or played_out:
            return False
        vacant = bool(seat.bot) or seat.owner not in self.present
        return seat.owner == visitor or (vacant and self.in_charge(visitor))

    def allowed(self, visitor: str) -> list[str]:
        seating, match = self.seating, self.match
        playing, plays = self.phase == "playing", visitor in seating.players
        votes = visitor in self.voters
        endless = match.result is not None and match.result.outcome == "endless"
        still_in = any(seating.seats[seat].owner == visitor for seat in self.people_in)
        can = {
            "sit": self.phase == "lobby" and any(seat.open for seat in seating.seats.values()),
            "start": self.phase == "lobby" and visitor == seating.host,
            "auto": playing and plays,
            "hint": playing and plays and match.rules.game.has_choices,
            "skip": playing and votes,
            "finish": (playing or endless) and votes,
            "resign": playing and plays and still_in,
            "rematch": self.phase == "over" and votes,
        }
        return [name for name, may in can.items() if may]
