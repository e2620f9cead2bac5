"""One game in progress, and the few things that are done to its piles.

Each seat has a **run** of bytes that never wraps around:

    ... | laid in this round | pile | won pile | free ...
        ^ laid_from          ^ HEAD ^ won_from ^ TAIL

So laying a card only moves HEAD, and a pot is taken by copying it to TAIL. Sets of seats are bit
masks, and seats count from 0.
"""

from typing import Annotated, Any

from warcards.lab.kernel.chance import shuffle
from warcards.lab.kernel.compiling import Numbers, compiled, inlined, records
from warcards.lab.kernel.rules import MAX_CARDS, MAX_SEATS, SPARE_ROOM, Rules
from warcards.lab.kernel.vectors import HALF, WIDTH, copy_bytes

OUTCOMES = ("win", "draw", "endless", "stopped")
WIN, DRAW, ENDLESS, STOPPED, PLAYING = range(5)
HEAD, TAIL = range(2)
NOBODY = 0


class Table:
    # A window's move adds to the first eight numbers at once: see `Move.changes`.
    rounds: Annotated[int, "i4"]
    wars: Annotated[int, "i4"]
    fuel: Annotated[int, "i4"]  # cards that each seat may lay before the general path must look
    war_pot: Annotated[int, "i4"]  # a pot that a step has moved but not settled: 2 * cards + taker
    ends: Annotated[Numbers, "i4", (MAX_SEATS, 2)]
    window: Annotated[Numbers, "u1", WIDTH]  # and its pattern, while a step is under way
    pattern: Annotated[int, "u4"]
    pairs: Annotated[int, "i4"]  # of the window that may be played
    coins: Annotated[int, "u4"]  # a bit for each of the next eight draws
    outcome: Annotated[int, "i4"]
    state: Annotated[int, "u8"]  # of the generator
    unshuffled: Annotated[int, "i4"]  # how many cards wait for `shuffle_lanes`, and where
    unshuffled_from: Annotated[int, "i4"]
    first_picks: Annotated[Numbers, "u2", HALF]  # of that shuffle
    last_picks: Annotated[Numbers, "u2", WIDTH]
    won_from: Annotated[Numbers, "i4", MAX_SEATS]  # kept up only under `won=shuffled`
    game: Annotated[int, "i4"]
    winners: Annotated[int, "i4"]
    seats_in: Annotated[int, "i4"]
    next_look: Annotated[int, "i4"]  # the round at which to look for a cycle
    cycle_length: Annotated[int, "i4"]
    laid_from: Annotated[Numbers, "i4", MAX_SEATS]
    wars_won: Annotated[Numbers, "i4", MAX_SEATS]  # kept up only under `goal=wars`
    # By slot, during a streak: the seat, its head at the start, how many cards from there it can
    # lay, and how it turns a row of attacks into a pot.
    seat_in: Annotated[Numbers, "u4", MAX_SEATS]
    base: Annotated[Numbers, "i8", MAX_SEATS]
    ready: Annotated[Numbers, "i8", MAX_SEATS]
    turn: Annotated[Numbers, "i8", MAX_SEATS]
    war_from: Annotated[Numbers, "i4", MAX_SEATS]  # each fighter's head before the latest war
    cards: Annotated[Numbers, "u1", MAX_SEATS * (2 * MAX_CARDS + SPARE_ROOM)]


def new_tables(count: int) -> Any:
    return records(Table, count, align=64, spread=True)


_NUMBERS_SIZE: int = new_tables(0).dtype.fields["seat_in"][1]


@inlined
def has(seats: int, seat: int) -> bool:
    return seats >> seat & 1 != 0


@inlined
def is_one(seats: int) -> bool:
    return seats != 0 and seats & (seats - 1) == 0


@inlined
def after(rules: Rules, seat: int) -> int:
    return (seat + 1) * (seat + 1 < rules.players)


@inlined
def last_laid(table: Table, seat: int) -> int:
    return table.cards[table.ends[seat, HEAD] - 1]


@inlined
def held(table: Table, seat: int) -> int:
    return table.ends[seat, TAIL] - table.ends[seat, HEAD]


@inlined
def laid(table: Table, seat: int) -> int:
    return table.ends[seat, HEAD] - table.laid_from[seat]


@inlined
def lay(rules: Rules, table: Table, seat: int, count: int) -> None:
    table.ends[seat, HEAD] += count
    if rules.shuffles_won and table.ends[seat, HEAD] > table.won_from[seat]:
        turn_over(table, seat)


@inlined
def turn_over(table: Table, seat: int) -> None:
    """Shuffle a won pile, which makes it part of the pile."""
    first, tail = table.won_from[seat], table.ends[seat, TAIL]
    table.won_from[seat] = tail
    shuffle_cards(table, first, tail - first)


@compiled
def shuffle_cards(table: Table, first: int, count: int) -> None:
    table.state = shuffle(table.cards, first, first + count, table.state)


@inlined
def attack_at(rules: Rules, table: Table, place: int) -> int:
    """The attack that begins at this place: its one or two cards, as the bytes of a number."""
    return (table.cards[place] | table.cards[place + 1] << 8) & rules.attack_mask


@inlined
def room(rules: Rules, table: Table, seat: int) -> int:
    """How many cards a seat may lay before a pot might overrun its run."""
    return (seat + 1) * rules.run - 2 * rules.cards - WIDTH - table.ends[seat, HEAD]


@compiled
def move_back(rules: Rules, table: Table, seat: int) -> None:
    """Move a seat's cards to the start of its run."""
    start, head, count = seat * rules.run, table.ends[seat, HEAD], held(table, seat)
    copy_bytes(table.cards, head, table.cards, start, count)
    table.won_from[seat] -= head - start
    table.ends[seat, HEAD] = start
    table.ends[seat, TAIL] = start + count


@compiled
def set_up(rules: Rules, table: Table, deals: Numbers, game: int) -> None:
    table.game, first = game, game * rules.row
    table.rounds = table.wars = table.winners = table.cycle_length = 0
    table.outcome = PLAYING
    table.seats_in = (1 << rules.players) - 1
    for seat in range(rules.players):
        start, size = seat * rules.run, rules.sizes[seat]
        copy_bytes(deals, first, table.cards, start, size)
        first += size
        table.ends[seat, HEAD] = start
        table.ends[seat, TAIL] = table.won_from[seat] = start + size
        table.wars_won[seat] = 0


@compiled
def copy_table(rules: Rules, source: Table, target: Table) -> None:
    copy_bytes(source, 0, target, 0, _NUMBERS_SIZE)
    for seat in range(rules.players):
        head = source.ends[seat, HEAD]
        copy_bytes(source.cards, head, target.cards, head, held(source, seat))


@compiled
def same_position(rules: Rules, one: Table, other: Table) -> bool:
    for seat in range(rules.players):
        if held(one, seat) != held(other, seat) or one.wars_won[seat] != other.wars_won[seat]:
            return False
    for seat in range(rules.players):
        here, there = one.ends[seat, HEAD], other.ends[seat, HEAD]
        for place in range(held(one, seat)):
            if one.cards[here + place] != other.cards[there + place]:
                return False
    return True
