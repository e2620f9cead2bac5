"""Making a backup and restoring one. Restoring only ever adds."""

import json
import time
from contextlib import suppress

from ...bots.seating import BOTS
from ...session.session import DEFAULT_BOT
from ..downloads import download
from ..errors import FullError
from ..limits import MAX_BACKUP, MAX_HISTORY
from ..requests import Json, Reply, Request, Routes
from ..rooms.seats import Seat, Seating
from ..site import Site
from ..storage.history import Finished
from ..storage.house_rules import SavedRules
from ..storage.rooms import SavedRoom
from .file import Backup, Moves, UnfinishedEntry, read_backup, write_backup

routes = Routes()


@routes("GET /backup")
async def make_backup(site: Site, request: Request) -> Reply:
    visitor, store = request.visitor, site.store
    site.require_unlocked(request)
    site.backups.spend(request.caller.sender)
    rows = {
        "house_rules": [
            {"name": rules.name, "game": rules.game, "options": rules.options}
            for rules in store.house_rules.of(visitor)
        ],
        # The record of a game in progress with others would give away their cards.
        "unfinished": [dict(row) for row in store.rooms.on_one_device(visitor)],
        "finished": [dict(row) for row in store.history.whole(visitor)],
    }
    text = await site.jobs.run("request", write_backup, rows)
    return download(text, "application/json", f"warcards-{time.strftime('%Y-%m-%d')}.json")


@routes("POST /backup", most_bytes=MAX_BACKUP)
async def restore(site: Site, request: Request) -> Json:
    visitor, store, most = request.visitor, site.store, site.limits.saved_per_visitor
    site.backups.spend(request.caller.sender)
    backup = await site.jobs.run("request", read_backup, request.body)
    async with site.restoring:  # a second tap must find the first one's games
        sets = [SavedRules.new(each.name, each.game, each.options) for each in backup.house_rules]
        own = {(rules.game, rules.name) for rules in store.house_rules.of(visitor)}
        sets = store.house_rules.under_free_names(visitor, sets[: most + 1])
        house_rules = [rules for rules in sets if (rules.game, rules.name) not in own]
        had = store.history.ids(visitor)
        finished = [
            Finished(game.id, game.ended, None, game.mine, None, json.dumps(game.record))
            for game in backup.finished
            if game.id not in had
        ]
        rooms = [_room(site, visitor, game) for game in _lacking(site, visitor, backup)]
        if (
            (rooms and len(rooms) + store.rooms.count_unfinished(visitor) > most)
            or (house_rules and len(house_rules) + len(own) > most)
            or len(finished) + len(had) > MAX_HISTORY
        ):
            raise FullError("You have saved as many of these as one may. Delete some first.")
        for table in ("rooms", "house_rules"):
            site.make_room_for(request.caller, table)
        await store.db.write(
            *(store.house_rules.put(visitor, rules) for rules in house_rules),
            *(store.history.add(visitor, game) for game in finished),
            *(each for room in rooms for each in store.rooms.put(room, members_changed=True)),
        )
    added = {"house_rules": len(house_rules), "unfinished": len(rooms), "finished": len(finished)}
    return {"added": added, "damaged": backup.damaged}


def _lacking(site: Site, visitor: str, backup: Backup) -> list[UnfinishedEntry]:
    """The unfinished games that are not here already, as far along or further."""
    store = site.store

    def is_here(moves: Moves) -> bool:
        seed = moves.seed
        for text in store.rooms.records(visitor, seed) + store.history.records(visitor, seed):
            with suppress(ValueError):
                if moves.leads_to(Moves.model_validate_json(text)):
                    return True
        return False

    most = site.limits.saved_per_visitor + 1
    return [game for game in backup.unfinished[:most] if not is_here(game.moves)]


def _room(site: Site, visitor: str, game: UnfinishedEntry) -> SavedRoom:
    seats = {
        number: Seat(name=chair.name, bot=chair.bot if chair.bot in BOTS else DEFAULT_BOT)
        if chair.bot
        else Seat(name=chair.name, owner=visitor)
        for number, chair in enumerate(game.moves.seats, 1)
    }
    seating = Seating(host=visitor, shared=False, seats=seats, deal=1)
    state, record = seating.model_dump_json(), json.dumps(game.record)
    members = {visitor: seating.owned_by(visitor)}
    return SavedRoom(site.new_code(), 1, game.rounds, state, record, members, None)
