"""Random play, for the tests that every game must pass."""

from collections import Counter

from warcards.engine.game import options_of
from warcards.games.catalogue import GAMES, find_rules


def every_table():
    """Each game at each of its player counts, as (game, options)."""
    for game in GAMES.values():
        counts = [option.numbers for option in options_of(game) if option.name == "players"]
        for options in [{"players": n} for n in counts[0]] if counts else [{}]:
            yield game.id, options


def rules_for(game, options, rng):
    """Half the time with another pick-up order, as that changes what is shuffled and seen."""
    known = {option.name: option for option in options_of(GAMES[game])}
    if "pickup" in known and rng.random() < 0.5:
        options = {**options, "pickup": rng.choice(known["pickup"].words)}
    return find_rules(game, options)


def random_move(match, rng):
    """The next move, as (seat, answer), or None to turn up cards."""
    if match.turning:
        return None
    seat = rng.choice(match.waiting)
    return seat, match.question(seat).random(rng)


def make(match, move):
    if move is None:
        match.turn()
    else:
        match.answer(*move)


def play_randomly(match, rng, moves):
    """Yields before each move, and once more if the game ends."""
    for _ in range(moves):
        yield
        if match.result:
            return
        make(match, random_move(match, rng))


def all_cards(match):
    return Counter(card for zone in match.game.table.zones.values() for card in zone.cards)


def whole_state(match):
    views = [match.view(seat).to_dict() for seat in match.game.seats]
    return match.game.position(), views, match.result


def table_from(events):
    """The table that a front end gets by following events alone."""
    zones = {}
    for event in events:
        cards = zones.setdefault(event.get("zone") or event.get("from"), [])
        match event["type"]:
            case "fill":
                cards += [None] * len(event["deck"])
            case "move":
                places = event["places"] or range(len(event["cards"]))
                cards[:] = [card for place, card in enumerate(cards) if place not in places]
                zones.setdefault(event["to"], []).extend(event["cards"])
            case "face":
                cards[:] = event["cards"]
            case "shuffle":
                cards[:] = [None] * len(cards)
            case "arrange" if event["order"]:
                cards[:] = [cards[place] for place in event["order"]]
    return {zone: cards for zone, cards in zones.items() if cards}
