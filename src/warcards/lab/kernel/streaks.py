"""Streaks: ordinary rounds of any flip game, one after another, with no branch on who wins.

A round is ordinary if every seat that is in can lay all that it calls for. The seats then keep
step, so one count, `played`, stands for all their heads. They are numbered anew, in **slots**.
"""

from warcards.lab.kernel.chance import advance, below, i64, u64
from warcards.lab.kernel.comparing import best_marks
from warcards.lab.kernel.compiling import Rows, compiled, inlined, unrolled
from warcards.lab.kernel.ending import check_end, count_war
from warcards.lab.kernel.moves import Move
from warcards.lab.kernel.pot import is_by_layer, is_sorted, leader_of, shuffle_or_sort
from warcards.lab.kernel.rules import AS_PLAYED, HAS_BOUNTY, MAX_SEATS, RANDOM, Rules
from warcards.lab.kernel.table import (
    HEAD,
    PLAYING,
    TAIL,
    Table,
    attack_at,
    has,
    is_one,
    room,
    turn_over,
)
from warcards.lab.kernel.vectors import WORD, copy_bytes, greatest_bytes, lowest_bit, store_word
from warcards.lab.kernel.windows import play_pair

UNWATCHED = -1
_SHUFFLED, _NOT_IN_A_WORD = -1, -2  # in place of a number of bits in `Table.turn`


@unrolled
def play_ordinary_rounds(
    rules: Rules, moves: Rows[Move], table: Table, last_round: int, watched: int
) -> None:
    """Play up to that round, or less. It stops where the `next_attacks` become the watched ones."""
    if rules.is_full and (
        rules.pairs_lack_windows or not is_one(table.seats_in & table.seats_in - 1)
    ):
        _play_streak(rules, table, last_round, watched)
    else:
        play_pair(rules, moves, table, last_round, watched)
    check_end(rules, table)


@inlined
def _play_streak(rules: Rules, table: Table, last_round: int, watched: int) -> None:
    slots, cards = i64(0), rules.run
    for seat in range(rules.players):
        head, tail = table.ends[seat, HEAD], table.ends[seat, TAIL]
        table.seat_in[slots], table.base[slots] = seat, head
        table.ready[slots] = (table.won_from[seat] if rules.shuffles_won else tail) - head
        slots += has(table.seats_in, seat)
        cards = min(cards, room(rules, table, seat))
    for slot in range(slots):
        table.turn[slot] = _turn(rules, table.seat_in[slot], slot, slots)
    played = _play_slots(rules, table, slots, cards, last_round, watched)
    for slot in range(slots):
        table.ends[table.seat_in[slot], HEAD] += played


@inlined
def next_attacks(rules: Rules, table: Table) -> int:
    """Those of the seats that are in, as one number."""
    word = bits = i64(0)
    for seat in range(rules.players):
        if has(table.seats_in, seat):
            word |= attack_at(rules, table, table.ends[seat, HEAD]) << (bits & 63)
            bits += 8 * rules.attack_size
    return word


@inlined
def _turn(rules: Rules, seat: int, slot: int, slots: int) -> int:
    """By how many bits a seat turns the attacks of a round, to have its pot."""
    pickup, size = rules.pickups[seat], rules.attack_size
    if slots * size > WORD or is_sorted(pickup):
        return _NOT_IN_A_WORD
    if size > 1 and (is_by_layer(pickup) or pickup == RANDOM):
        return _NOT_IN_A_WORD
    return _SHUFFLED if pickup == RANDOM else 8 * size * leader_of(rules, seat, slot, slots)


@unrolled
def _play_slots(
    rules: Rules, table: Table, slots: int, cards: int, last_round: int, watched: int
) -> int:
    """The compiler makes a copy for each small number of slots, with no loops over them."""
    if slots == 2:
        return _play(rules, table, 2, cards, last_round, watched)
    if slots == 3:
        return _play(rules, table, 3, cards, last_round, watched)
    if slots == 4:
        return _play(rules, table, 4, cards, last_round, watched)
    return _play(rules, table, slots, cards, last_round, watched)


@inlined
def _play(rules: Rules, table: Table, slots: int, cards: int, last_round: int, watched: int) -> int:
    size, played = rules.attack_size, i64(0)
    pot_size = slots * size
    gain = pot_size * (not rules.shuffles_won)
    # Each round lays at least one attack, so one count serves as the limit on both.
    end = min(cards, (last_round - table.rounds) * size)
    while played < end and _can_lay(rules, table, slots, played + size):
        attacks, taker, tied = _battle(rules, table, slots, played)
        if attacks == watched and played:
            break
        turn = table.turn[taker]
        if tied or turn == _NOT_IN_A_WORD:
            laid = played + size
            if tied:
                laid, taker = _fight(rules, table, slots, played, taker)
                if laid == played:
                    break
            _take_pot(rules, table, slots, taker, played, laid)
            played, end = laid, end * (table.outcome == PLAYING)
        else:
            if turn == _SHUFFLED:
                pot = _shuffle_word(table, attacks, slots)
            else:
                pot = i64(u64(attacks) >> u64(turn)) | attacks << (8 * pot_size - turn & 63)
            seat = table.seat_in[taker]
            tail = table.ends[seat, TAIL]
            store_word(table.cards, tail, pot)
            table.ends[seat, TAIL] = tail + pot_size
            table.ready[taker] += gain
            played += size
        table.rounds += 1
    return played


@inlined
def _can_lay(rules: Rules, table: Table, slots: int, cards: int) -> bool:
    for slot in range(slots):
        if table.ready[slot] < cards:
            return rules.shuffles_won and _turn_over_for(table, slots, cards)
    return True


@compiled
def _turn_over_for(table: Table, slots: int, cards: int) -> bool:
    """Turn over the won piles that are needed, unless some seat is short even so."""
    for slot in range(slots):
        if table.ends[table.seat_in[slot], TAIL] - table.base[slot] < cards:
            return False
    for slot in range(slots):
        if table.ready[slot] < cards:
            turn_over(table, table.seat_in[slot])
            table.ready[slot] = table.won_from[table.seat_in[slot]] - table.base[slot]
    return True


@inlined
def _battle(rules: Rules, table: Table, slots: int, played: int) -> tuple[int, int, bool]:
    """The next attacks as one number, a slot that has the best, and whether there is a tie.

    An attack that has a bounty counts as a tie, which leaves its round to the general path.
    """
    word, best, second, shown, wanted = i64(0), i64(0), i64(0), i64(0), i64(0)
    if rules.attack_size == 1 and not rules.has_table:
        for slot in range(slots):
            word |= i64(table.cards[table.base[slot] + played]) << 8 * slot
        best = greatest_bytes(word)
        return word, lowest_bit(best), best & best - 1 != 0
    if rules.has_table:
        for slot in range(slots):
            shown |= rules.marks[table.cards[table.base[slot] + played]]
        wanted = best_marks(rules, shown)
    for slot in range(slots):
        attack = attack_at(rules, table, table.base[slot] + played)
        word |= attack << (8 * slot * rules.attack_size & 63)
        worth = i64(rules.worth[attack])
        if rules.has_table:
            worth *= rules.marks[attack] & wanted != 0
        key = worth * MAX_SEATS + slot
        best, second = max(best, key), max(second, min(best, key)) if slot else second
    return word, best & MAX_SEATS - 1, (best ^ second < MAX_SEATS) | (shown >= HAS_BOUNTY)


@inlined
def _fight(rules: Rules, table: Table, slots: int, played: int, best: int) -> tuple[int, int]:
    """What `played` is after the wars of a round, and the taker. It stays if they are unusual."""
    attack, wars, tied = played, 0, True
    while tied:
        attack += rules.hostages[min(wars, 1), table.cards[table.base[best] + attack]]
        attack, wars = attack + rules.attack_size, wars + 1
        if rules.has_odd_wars or (rules.only_tied_fight and slots > 2):
            return played, best
        if not _can_lay(rules, table, slots, attack + rules.attack_size):
            return played, best
        _, best, tied = _battle(rules, table, slots, attack)
    table.wars += wars
    count_war(rules, table, table.seat_in[best])
    return attack + rules.attack_size, best


@inlined
def _take_pot(rules: Rules, table: Table, slots: int, taker: int, first: int, end: int) -> None:
    seat, each = table.seat_in[taker], end - first
    slot, start = leader_of(rules, seat, taker, slots), table.ends[seat, TAIL]
    for place in range(slots):
        cards = table.base[slot] + first
        if is_by_layer(rules.pickups[seat]):
            _interleave(table, cards, each, start + place, slots, rules.pickups[seat])
        else:
            copy_bytes(table.cards, cards, table.cards, start + place * each, each)
        slot = (slot + 1) * (slot + 1 < slots)
    table.ends[seat, TAIL] = start + slots * each
    table.ready[taker] += slots * each * (not rules.shuffles_won)
    if rules.reorders_pots:
        shuffle_or_sort(rules, table, seat, start, start + slots * each)


@compiled
def _interleave(table: Table, first: int, count: int, to: int, step: int, pickup: int) -> None:
    for layer in range(count):
        place = layer if pickup == AS_PLAYED else count - 1 - layer
        table.cards[to + place * step] = table.cards[first + layer]


@inlined
def _shuffle_word(table: Table, cards: int, count: int) -> int:
    for last in range(count - 1, 0, -1):
        table.state = advance(table.state, 1)
        other = 8 * below(table.state, last + 1)
        differ = (cards >> other ^ cards >> 8 * last) & 255
        cards ^= differ << other | differ << 8 * last
    return cards
