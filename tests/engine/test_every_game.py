"""What every game in the catalogue must do under random play, at each of its player counts."""

import json
from collections import Counter
from random import Random

import pytest
from engine.helpers import (
    all_cards,
    every_table,
    make,
    play_randomly,
    random_move,
    rules_for,
    table_from,
    whole_state,
)

from warcards import WarError
from warcards.engine.game import Rules
from warcards.engine.match import Match
from warcards.engine.record import Chair, Record
from warcards.games.catalogue import GAMES, read_record

TABLES = list(every_table())


@pytest.fixture(params=TABLES, ids=[f"{game}-{o.get('players', 1)}" for game, o in TABLES])
def matches(request):
    """A few seeded matches, each with its generator; more where there are choices."""
    game, options = request.param
    made = []
    for number in range(3 if GAMES[game].has_choices else 1):
        rng = Random(f"{game}{options}{number}")
        made.append((Match(rules_for(game, options, rng), rng.getrandbits(64)), rng))
    return made


def test_no_card_is_lost_or_duplicated(matches):
    for match, rng in matches:
        deck = Counter(card for e in match.events(0) if e["type"] == "fill" for card in e["deck"])
        assert deck
        for _ in play_randomly(match, rng, 300):
            assert all_cards(match) == deck


def test_events_alone_give_the_view(matches):
    for match, rng in matches:
        for _ in play_randomly(match, rng, 150):
            if rng.random() < 0.05 or match.result:
                seat = rng.choice([0, *match.game.seats])
                zones = match.view(seat).to_dict()["zones"]
                shown = {zone["id"]: zone["cards"] for zone in zones if zone["cards"]}
                assert table_from(json.loads(json.dumps(match.events(seat)))) == shown


def test_piles_and_the_places_in_other_hands_are_never_shown(matches):
    for match, rng in matches:
        list(play_randomly(match, rng, 150))
        zones = match.game.table.zones
        moves = [event for event in match.events(0) if event["type"] == "move"]
        for move in moves:
            if zones[move["to"]].layout == "stack" or zones[move["to"]].name == "hand":
                assert not any(move["cards"]), move
            if zones[move["from"]].private and move["places"]:
                assert move["places"] == list(range(len(move["cards"]))), move


def test_a_copy_plays_on_identically(matches):
    for match, rng in matches:
        copies = []
        for _ in range(120):
            if not copies or rng.random() < 0.05:
                copies.append(copies[-1].copy() if copies and rng.random() < 0.5 else match.copy())
            move = random_move(match, rng)
            for one in (match, *copies):
                make(one, move)
            if match.result:
                break
        for copy in (*copies, match.copy()):
            assert whole_state(copy) == whole_state(match)
            assert copy.events(1) == match.events(1)


def test_a_record_replays_to_the_same_end(matches):
    for match, rng in matches:
        chairs = [Chair(f"Seat {seat}") for seat in match.rules.chairs]

        def replayed(match=match, chairs=chairs):
            saved = json.dumps(Record.of(match, chairs).to_dict())
            return read_record(json.loads(saved)).replay()

        list(play_randomly(match, rng, rng.randrange(200)))
        assert whole_state(replayed()) == whole_state(match)
        if not match.result:
            rng.choice([match.finish, lambda match=match: match.resign(1)])()
        assert match.result
        assert whole_state(replayed()) == whole_state(match)


def test_an_illegal_answer_is_refused_with_its_reason_and_changes_nothing(matches):
    for match, rng in matches:
        for _ in play_randomly(match, rng, 15):
            before = whole_state(match), match.event_count, match.answers[:]
            for seat in (0, *match.game.seats):
                reason = "is not " if seat in match.waiting else "no question|is over"
                for answer in (-1, 10**30, True, 0.5, "0", None, [0, 0], [-1], [[0]], {}):
                    with pytest.raises(WarError, match=reason):
                        match.answer(seat, answer)
            if not match.turning:
                with pytest.raises(WarError, match=r"question is answered|is over"):
                    match.turn()
            assert (whole_state(match), match.event_count, match.answers) == before


def with_swapped_cards(match, one, other):
    """A new match like this one, but with two cards swapped wherever the deal put them."""

    class Swapped(match.rules.game):
        def set_up(self):
            shuffle = self.table.chance.shuffle
            swap = {one: other, other: one}

            class SwappingChance(type(self.table.chance)):
                def shuffle(self, cards):
                    shuffle(cards)
                    if one in cards and other in cards:
                        for place in (cards.index(one), cards.index(other)):
                            cards[place] = swap[cards[place]]

            chance, self.table.chance = self.table.chance, SwappingChance(0)
            super().set_up()
            self.table.chance = chance

    return Match(Rules(Swapped, match.rules.options), match.seed)


def reveals(event, cards):
    """Whether an event shows one of these cards, or tells of their rank."""
    if event["type"] == "tell" or event.get("kind") == "demand":
        return event["rank"] in [card.rank for card in cards]
    if event.get("kind") == "end":
        return "scores" in event["result"]
    return event["type"] in ("move", "face") and any(card in event["cards"] for card in cards)


def legal_answers(match, seat):
    question = match.question(seat).to_dict()
    return question.get("sets"), [(c["name"], c["seat"]) for c in question.get("choices", [])]


def test_cards_that_a_seat_cannot_know_change_nothing_for_it(matches):
    compared = 0
    for start, rng in matches * 6:
        match = Match(start.rules, start.seed)
        seat = rng.choice([0, *match.game.seats])
        zones = match.view(seat).to_dict()["zones"]
        seen = {card for zone in zones for card in zone["cards"]}
        swapped = rng.sample(sorted(set(all_cards(match)) - seen - {"X"}), 2)
        twin = with_swapped_cards(match, *swapped)
        read = 0
        for _ in range(100):
            ours, theirs = match.events(seat, read), twin.events(seat, read)
            if ours != theirs:
                first = next(pair for pair in zip(ours, theirs, strict=False) if pair[0] != pair[1])
                assert any(reveals(event, swapped) for event in first), first
                break
            assert match.view(seat).to_dict() == twin.view(seat).to_dict()
            compared += match.game.position() != twin.game.position()
            if match.result:
                break
            read = match.event_count
            move = random_move(match, rng)
            if move and legal_answers(match, move[0]) != legal_answers(twin, move[0]):
                break  # another seat knows the cards, and the same answer would mean something else
            make(match, move)
            make(twin, move)
    assert compared


def play_sample_out(sample, rng):
    players = {seat: lambda question, _: question.random(rng) for seat in sample.game.seats}
    return sample.play_out(players), sample.game.position()


def test_a_sample_agrees_with_what_its_seat_has_seen(matches):
    for match, rng in matches:
        deck = all_cards(match)
        for _ in play_randomly(match, rng, 200):
            if match.result or rng.random() > (0.2 if match.game.has_choices else 0.02):
                continue
            seat = rng.choice(match.rules.chairs)
            sample = match.sample(seat, rng, rounds=2)
            ours, theirs = match.view(seat).to_dict(), sample.view(seat).to_dict()
            assert ours | {"waiting": None} == theirs | {"waiting": None}
            for table in (match.game.table, sample.game.table):
                for zone in table.zones.values():
                    possible = match.view(seat).possible(zone.id)
                    assert all(card in may for card, may in zip(zone.cards, possible, strict=True))
            play_sample_out(sample, rng)
            assert all_cards(sample) == deck


def test_a_sample_does_not_depend_on_what_its_seat_has_not_seen(matches):
    """The twin has another past: other hidden cards, another generator, other sealed answers."""
    for match, rng in matches:
        seat = rng.choice(match.rules.chairs)
        for _ in play_randomly(match, rng, 100):
            if match.result or rng.random() > (0.3 if match.game.has_choices else 0.03):
                continue
            twin = another_past(match, seat, rng)
            samples = [one.sample(seat, Random(1), rounds=3) for one in (match, twin)]
            assert whole_state(samples[0]) == whole_state(samples[1])
            assert play_sample_out(samples[0], Random(2)) == play_sample_out(samples[1], Random(2))


def another_past(match, seat, rng):
    """A match whose round began with two hidden cards swapped, if the seat could not tell."""
    for _ in range(5):
        twin = match.copy()
        start = twin._game_to_judge()
        hidden = [
            (zone.cards, place)
            for zone in start.table.zones.values()
            for place, eyes in enumerate(zone.eyes)
            if not eyes >> seat & 1
        ]
        if len(hidden) < 2:
            break
        (one, i), (other, j) = rng.sample(hidden, 2)
        one[i], other[j] = other[j], one[i]
        start.table.chance.state = rng.getrandbits(64)
        twin._round_start = start.position()
        if round_as_seen(twin, seat) == round_as_seen(match, seat):
            twin = twin.copy()
            break
    else:
        twin = match.copy()
    twin.seed = rng.getrandbits(64)
    others = [other for other in twin.waiting if other != seat]
    if others and len(twin.waiting) > 1:
        twin.answer(others[0], twin.question(others[0]).random(rng))
    return twin


def round_as_seen(match, seat):
    game = match._game_to_judge()
    game.table.events = []
    playing = game.play_round()
    try:
        for answers in match._sent:
            playing.send(answers)
    except Exception:  # with these cards, the round takes another course
        return None
    return [event.seen_by(seat) for event in game.table.events]
