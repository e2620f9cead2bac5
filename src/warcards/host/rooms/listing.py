"""A visitor's games that go on, and what each of them waits for."""

from contextlib import suppress

from ...engine.errors import WarError
from ...games.catalogue import find_game
from ...language import Language
from ...language.pages import title
from ..errors import damaged
from ..requests import Json
from ..storage.database import Row
from .client import ended_by_host
from .match_json import Teller
from .open_rooms import Rooms
from .saved_records import stored_record
from .seats import Seating


async def list_of_rooms(rooms: Rooms, visitor: str, lang: Language) -> Json:
    stored, entries, unopenable = rooms.site.store.rooms, [], []
    for row in stored.going_on(visitor):
        try:
            entry = await _entry(rooms, row, visitor, lang)
            if entry["your_turn"] or entry["phase"] != "over":
                entries.append(entry)
        except ValueError as error:  # it must not hide the others, nor be hidden itself
            problem = lang.error(error if isinstance(error, WarError) else damaged())
            unopenable.append({"code": row["code"], "updated": row["updated"], "problem": problem})
    ended = [_ended(row, lang) for row in stored.ended(visitor)]
    return {"rooms": entries, "unopenable": unopenable, "ended": ended}


async def _entry(rooms: Rooms, row: Row, visitor: str, lang: Language) -> Json:
    seating, record = Seating.model_validate_json(row["state"]), stored_record(row["record"])
    phase = "over" if row["over"] else "playing" if seating.deal else "lobby"
    to_move = seating.to_move
    if to_move is None:  # it has not been saved since it was restored or upgraded
        shared = seating.shared and phase == "playing"
        to_move = (await rooms.get(row["code"])).to_move if shared else seating.owned_by(visitor)
    wanted = _wanted(seating, phase, to_move, visitor)
    return {
        "code": row["code"],
        "game": record.rules.game.id,
        "title": title(lang, record.rules.game),
        "name": record.name,
        "names": Teller(lang, record.rules, seating.chairs()).names(),
        "bots": [number for number, seat in seating.seats.items() if seat.bot],
        "mine": seating.owned_by(visitor),
        "phase": phase,
        "shared": seating.shared,
        "host": seating.host == visitor,
        "your_turn": wanted is not None,
        "wanted": wanted,
        "to_move": to_move if phase == "playing" else [],
        "rounds": row["rounds"],
        "round_limit": record.rules.options.get("round_limit"),
        "updated": row["updated"],
    }


def _wanted(seating: Seating, phase: str, to_move: list[int], visitor: str) -> str | None:
    """What the game waits for this visitor to do."""
    mine = seating.owned_by(visitor)
    asked = [wish for wish, voters in seating.votes.items() if voters and visitor not in voters]
    if phase == "lobby":
        others_wait = len(seating.members) > 1 or not any(s.open for s in seating.seats.values())
        return "start" if visitor == seating.host and others_wait else None
    if phase == "over":
        return "rematch" if mine and "rematch" in asked else None
    if set(mine) & set(to_move):
        return "move"
    return "vote" if asked and visitor in seating.players else None


def _ended(row: Row, lang: Language) -> Json:
    entry = {key: row[key] for key in ("code", "game", "name", "updated")}
    entry |= {"title": row["game"], "problem": lang.error(ended_by_host())}
    with suppress(WarError):  # its plug-in is gone
        entry["title"] = title(lang, find_game(row["game"]))
    return entry
