from warcards.bots.seating import make_bot
from warcards.bots.sensible import Sensible
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import GAMES, find_rules

WITH_CHOICES = [name for name, game in GAMES.items() if game.has_choices]


def questions(game, seed, kind=Sensible, options=None):
    """Play a game, and yield the match and a seat before each answer."""
    match = RecordedRun(find_rules(game, options), seed, stop_after=300)
    bots = {seat: make_bot(kind, seed, seat) for seat in match.rules.chairs}
    while match.result is None:
        if match.turning:
            match.turn()
            continue
        seat = match.waiting[0]
        yield match, seat
        match.answer(seat, bots[seat].answer(match.question(seat), match.view(seat)))
