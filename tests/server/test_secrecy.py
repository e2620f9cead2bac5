"""The frames that a client gets are the same, byte for byte, whatever it may not know."""

import json
from functools import partial
from random import Random

import pytest
from server.running import server_in_this_process
from server.visitors import Visitor

from warcards.engine.cards import Card
from warcards.engine.errors import WarError
from warcards.engine.events import Face, Move, Tell
from warcards.engine.record import Record
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import GAMES, find_rules
from warcards.host.rooms import updates
from warcards.host.rooms.client import Client
from warcards.host.rooms.frames import send_news
from warcards.host.rooms.match_jobs import Replayed
from warcards.host.rooms.seats import Seat, Seating
from warcards.host.rooms.state import RoomState
from warcards.language import ENGLISH

SEED, MOVES = 5, 10
OPTIONS = {"round_limit": 1000}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_in_this_process(tmp_path_factory.mktemp("data")) as server:
        yield server


class Scene:
    """A room in its lobby. Seat 1 is a guest's, the host has the rest, and someone watches."""

    def __init__(self, server, game):
        others = [{}] * (len(find_rules(game).chairs) - 1)
        seats = [{"open": True}, *others]
        self.host = Visitor(server).play(game, options=OPTIONS, seed=SEED, seats=seats)
        self.code = self.host.code
        guest = Visitor(server).enter(self.code).do("sit", name="Ben")
        self.viewers = {1: guest, 0: Visitor(server).enter(self.code)}
        self.room = server.host.rooms.open[self.code]
        self.match = self.room.match

    def move(self, seat, answer=None):
        socket = self.viewers[1] if seat == 1 else self.host
        if self.match.turning:
            socket.do("tap", at=self.room.at, seat=seat)
        else:
            socket.do("answer", at=self.room.at, seat=seat, answer=answer)

    def frames(self, viewer):
        return [text.replace(self.code, "CODE") for text in self.viewers[viewer].catch_up().frames]

    def all_else(self, viewer):
        """What it gets by coming back, by asking for other seats, and over HTTP."""
        visitor = self.viewers[viewer].visitor
        again = visitor.enter(self.code, deal=1, since=0)
        prying = visitor.enter(self.code, seat=2, deal=1, since=0)
        prying.ask("watch", seat=2)
        prying.ask("hint", at=self.room.at, seat=2)
        texts = [*again.frames, *prying.frames, visitor.http.get(f"/rooms/{self.code}/record").text]
        texts += [str(entry | {"updated": 0}) for entry in visitor.get("/rooms")["rooms"]]
        return [text.replace(self.code, "CODE") for text in texts]


def shown(match, viewer, since=0):
    """The cards that the rules have put before the viewer's eyes, and what they told of others."""
    cards = []
    for event in match.game.table.events[since:]:
        if isinstance(event, Move) and event.eyes >> viewer & 1:
            cards += event.cards
        elif isinstance(event, Tell):
            cards.append(event)
        elif isinstance(event, Face):
            cards += [
                c for c, eyes in zip(event.cards, event.eyes, strict=True) if eyes >> viewer & 1
            ]
    return cards


def places_never_shown(game, viewer, moves):
    """Where the cards lie now that the first moves will not show, found by marking each card."""
    match, marked = RecordedRun(find_rules(game, OPTIONS), SEED), {}
    for zone in match.game.table.zones.values():
        for place, card in enumerate(zone.cards):
            if not zone.eyes[place] >> viewer & 1:
                zone.cards[place] = twin = Card(card)
                twin.rank, twin.suit = card.rank, card.suit
                marked[zone.id, place] = twin
    for _ in range(moves):
        if match.turning:
            match.turn()
        for seat in match.waiting:
            match.answer(seat, match.question(seat).first())
    seen = set(map(id, shown(match, viewer)))
    return [place for place, card in marked.items() if id(card) not in seen]


def change_what_is_hidden(match, places):
    zones = match.game.table.zones
    cards = [zones[zone].cards[place] for zone, place in places]
    for (zone, place), card in zip(places, cards[1:] + cards[:1], strict=True):
        zones[zone].cards[place] = card
    match.seed += 1


def is_legal(match, seat, answer):
    try:
        match.question(seat).check(answer)
    except WarError:
        return False
    return True


def compare_twins(server, game, viewer):
    """The first moves, over real sockets. Returns how many times the frames were compared."""
    one, twin = Scene(server, game), Scene(server, game)
    moves = MOVES
    while len(places := places_never_shown(game, viewer, moves)) < 4:
        moves -= 1  # some games show every card within a few moves
    change_what_is_hidden(twin.match, places)
    hidden = [[zone.cards for zone in s.match.game.table.zones.values()] for s in (one, twin)]
    assert hidden[0] != hidden[1]
    one.host.do("start"), twin.host.do("start")
    compared = 0
    while not one.match.result and shown(one.match, viewer) == shown(twin.match, viewer):
        assert one.frames(viewer) == twin.frames(viewer)
        compared += 1
        if one.match.step > moves:
            break
        seat = one.room.awaited[-1]
        answer = None if one.match.turning else one.match.question(seat).first()
        if answer is not None and not is_legal(twin.match, seat, answer):
            break  # its other cards leave it no way to make the same move
        one.move(seat, answer), twin.move(seat, answer)
    assert one.all_else(viewer) == twin.all_else(viewer)
    return compared


@pytest.mark.parametrize("viewer", [1, 0], ids=["player", "spectator"])
@pytest.mark.parametrize("game", ["classic", "casino", "fire", "hundred-years", "psycho", "steal"])
def test_frames_do_not_depend_on_hidden_cards_or_the_seed(server, game, viewer):
    assert compare_twins(server, game, viewer) >= 3


def move_on(match, move):
    match.answer(*move) if move else match.turn()


def frames_after(match, move, viewer):
    """All that one who follows the move is sent, and one who comes in just after it."""
    seats = {n: Seat(owner=f"person {n}") for n in match.rules.chairs}
    seating = Seating(host="person 1", shared=True, seats=seats, deal=1)
    record = Record.of(match, seating.chairs())
    room = RoomState("CODE", seating, record, Replayed(match, {}), seconds_to_return=0)
    client = partial(Client, ENGLISH, visitor=f"person {viewer}", seat=viewer)
    room.clients = [client(deal=1, count=match.event_count), client()]
    move_on(match, move)
    send_news(room)
    assert json.loads(room.clients[0]._outbox[-1])["view"] == match.view(viewer).to_dict()
    return [list(each._outbox) for each in room.clients]


def disguised(match, move, viewer, rng):
    """A copy in which the cards that stay hidden through this move have changed places."""
    marked, twin, places = match.copy(), match.copy(), {}
    for zone in marked.game.table.zones.values():
        for place, card in enumerate(zone.cards):
            if not zone.eyes[place] >> viewer & 1:
                zone.cards[place] = places[zone.id, place] = mark = Card(card)
                mark.rank, mark.suit = card.rank, card.suit
    move_on(marked, move)
    seen = set(map(id, shown(marked, viewer, match.event_count)))
    hidden = [place for place, card in places.items() if id(card) not in seen]
    rng.shuffle(hidden)
    change_what_is_hidden(twin, hidden)
    if marked.result:
        twin.seed = match.seed  # a result tells it
    return twin


def compare_a_whole_game(game, viewer, options):
    """Returns, for each move, whether its frames were compared with those of another table."""
    match, rng, compared = RecordedRun(find_rules(game, options), SEED), Random(1), []
    while not match.result:
        seat = match.waiting and rng.choice(match.waiting)
        move = seat and (seat, match.question(seat).random(rng))
        twin, since = disguised(match, move, viewer, rng), match.event_count
        differs = cards_of(twin) != cards_of(match)
        comparable = not move or is_legal(twin, *move)
        frames = frames_after(match, move, viewer)
        others = comparable and frames_after(twin, move, viewer)
        # Other hidden cards may rightly bring up another card, or another result.
        comparable = comparable and shown(twin, viewer, since) == shown(match, viewer, since)
        comparable = comparable and twin.result == match.result
        assert not comparable or frames == others, f"update after move {len(compared) + 1}"
        compared.append(comparable and (differs or twin.seed != match.seed))
    return compared


def cards_of(match):
    return [list(zone.cards) for zone in match.game.table.zones.values()]


@pytest.mark.parametrize("rounds", [6, pytest.param(40, marks=pytest.mark.full)])
@pytest.mark.parametrize("viewer", [1, 0], ids=["player", "spectator"])
@pytest.mark.parametrize("game", GAMES)
def test_no_frame_of_a_whole_game_depends_on_hidden_cards(game, viewer, rounds):
    small_deck = {"ranks": 5} if "ranks" in find_rules(game).options else {}  # it ends sooner
    compared = compare_a_whole_game(game, viewer, {"round_limit": rounds} | small_deck)
    first, second = compared[: len(compared) // 2], compared[len(compared) // 2 :]
    assert sum(first) > len(first) / 2 and sum(second) >= len(second) / 2


def test_the_whole_game_comparison_would_notice_a_late_leak(monkeypatch):
    def leak(match, _):
        return match.game.rounds == 30 and match.game.table.zones["pile:2"].cards[1]

    monkeypatch.setattr(updates, "sealed_answers", leak)
    with pytest.raises(AssertionError, match="update after move 3"):
        compare_a_whole_game("classic", 1, {"round_limit": 40})


def sealed_step(match):
    if len(match.waiting) < 2:
        return False
    question = match.question(match.waiting[-1])
    return question.first() != question.last()


def has_sealed_choices(game):
    match = RecordedRun(find_rules(game, OPTIONS), SEED)
    while not match.result and match.step < 200 and not sealed_step(match):
        if match.turning:
            match.turn()
        else:
            match.answer(match.waiting[-1], match.question(match.waiting[-1]).first())
    return sealed_step(match)


@pytest.mark.parametrize("game", list(filter(has_sealed_choices, GAMES)))
def test_frames_do_not_depend_on_a_sealed_answer(server, game):
    one, twin = scenes = Scene(server, game), Scene(server, game)
    for scene in scenes:
        scene.host.do("start")
        while not sealed_step(scene.match):
            seat = scene.room.awaited[-1]
            scene.move(seat, None if scene.match.turning else scene.match.question(seat).first())
    seat = one.match.waiting[-1]
    one.move(seat, one.match.question(seat).first())
    twin.move(seat, twin.match.question(seat).last())
    assert one.match.answers != twin.match.answers
    for viewer in (1, 0):
        assert one.frames(viewer) == twin.frames(viewer)
    for viewer in (1, 0):
        assert one.all_else(viewer) == twin.all_else(viewer)


@pytest.mark.parametrize(
    "leak",
    [lambda match: match.seed, lambda match: match.game.table.zones["pile:2"].cards[-1]],
    ids=["seed", "card"],
)
def test_the_comparison_would_notice_a_leak(server, monkeypatch, leak):
    monkeypatch.setattr(updates, "sealed_answers", lambda match, _: leak(match))
    with pytest.raises(AssertionError, match="update"):
        compare_twins(server, "classic", 1)
