"""Games from an older backup or database come without their results, and are played through."""

from contextlib import suppress

from ...engine.errors import WarError
from ...engine.record import Record
from ...session.steps import Steps, Stopwatch
from ..limits import MAX_ROUNDS
from ..requests import Json
from ..rooms.saved_records import stored_record
from ..site import Site

_SECONDS_AT_ONCE = 2.0  # so that others' requests get their turn
_GAMES_AT_ONCE = 200


async def find_missing(site: Site, visitor: str) -> None:
    """Give all of a visitor's games their results. One that lacks its plug-in waits for it."""
    history, missing = site.store.history, []
    for row in history.without_result(visitor):
        with suppress(WarError):
            stored_record(row["head"])
            missing.append(row["id"])
    while missing:
        rows = [history.find(visitor, id) for id in missing[:_GAMES_AT_ONCE]]
        records = {row["id"]: row["record"] for row in rows if row}
        results = await site.jobs.run("request", results_of, records)
        await history.set_results(visitor, results)
        missing = [id for id in records if id not in results] + missing[_GAMES_AT_ONCE:]


def results_of(records: dict[str, str]) -> Steps[dict[str, Json]]:
    """For as many as there is time for, and at least one. A damaged game's is empty."""
    results: dict[str, Json] = {}
    spent = Stopwatch()
    for id, text in records.items():
        results[id] = {}
        with suppress(WarError):
            results[id] = yield from _result_of(stored_record(text), spent)
        if spent.seconds > _SECONDS_AT_ONCE:
            break
    return results


def _result_of(record: Record, spent: Stopwatch) -> Steps[Json]:
    for match in record.steps():
        if match.game.rounds > MAX_ROUNDS:
            return {}
        yield from spent.pause()
    return match.result.to_dict() if match.result else {}
