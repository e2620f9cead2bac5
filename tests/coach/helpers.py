from functools import cache

from warcards.bots.seating import find_bots, play_between
from warcards.engine.record import Chair, Record
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import find_rules


@cache
def played(game, seed, bots="sensible", rounds=None):
    """The record of a game between bots, called Ana and Ben, finished early after `rounds`."""
    rules = find_rules(game)
    match = play_between(RecordedRun(rules, seed, stop_after=rounds), find_bots(rules, bots))
    record = Record.of(match, [Chair("Ana"), Chair("Ben")][: len(rules.chairs)])
    if match.result.outcome == "stopped":
        match = record.replay()
        match.finish()
    return record.at(match).to_dict()


def answer_with(match, seat, rank):
    choices = match.question(seat).choices
    match.answer(seat, [choice.card.rank for choice in choices].index(rank))


def kings_thrown_away():
    """A `psycho` war in which Ana gives both her kings as hostages, and loses them."""
    match = RecordedRun(find_rules("psycho"), 1)
    for ana, ben in [(7, 7), (13, 2), (13, 2), (2, 3), (3, 13)]:
        answer_with(match, 1, ana)
        answer_with(match, 2, ben)
    match.finish()
    return Record.of(match, [Chair("Ana"), Chair("Ben")]).to_dict()
