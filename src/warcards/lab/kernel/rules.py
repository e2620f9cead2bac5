"""A flip game's options as one record of numbers, so that one compiled program plays them all.

The kernel knows a card by its **strength**: its place in the game's ranking, from 1. A low joker
is 0 and any other joker comes after the highest rank. Suits play no part in a flip game.
"""

from collections.abc import Mapping
from typing import Annotated, Any

from warcards.lab.kernel.compiling import Numbers, records

Options = Mapping[str, Any]

JOKER = 0  # its rank
MAX_SEATS = 8
MAX_CARDS = 200 * 4 * 8 + 8
MAX_ROUNDS = 1_000_000
NO_CARD = 255

ATTACKS = ("card", "sum", "difference", "product")
CARD, SUM, DIFFERENCE, PRODUCT = range(4)
SHORTS = ("lose", "last-card", "draw", "equalise")
LOSE, LAST_CARD, SHORT_DRAWS, EQUALISE = range(4)
GOALS = ("all", "avoid-all", "shed", "survive", "most", "wars")
ALL, AVOID_ALL, SHED, SURVIVE, MOST, WARS = range(6)
PICKUPS = (
    *("winner-first", "loser-first", "seat-order", "as-played"),
    *("last-first", "high-first", "low-first", "random"),
)
WINNER_FIRST, LOSER_FIRST, SEAT_ORDER, AS_PLAYED = range(4)
LAST_FIRST, HIGH_FIRST, LOW_FIRST, RANDOM = range(4, 8)

# A seat's run has room for every card twice and this much more, and then is moved back.
SPARE_ROOM = 1024


class Rules:
    players: Annotated[int, "i8"]
    sizes: Annotated[Numbers, "i8", MAX_SEATS]  # of the piles at the start
    cards: Annotated[int, "i8"]  # in play
    row: Annotated[int, "i8"]  # from one deal to the next in an array of them
    run: Annotated[int, "i8"]  # the room that a seat has in `Table.cards`
    attack: Annotated[int, "i8"]
    attack_size: Annotated[int, "i8"]
    short: Annotated[int, "i8"]
    pickup: Annotated[int, "i8"]
    goal: Annotated[int, "i8"]
    wars_to_win: Annotated[int, "i8"]
    only_tied_fight: Annotated[bool, "?"]
    shuffles_won: Annotated[bool, "?"]
    provable: Annotated[bool, "?"]
    tuned: Annotated[bool, "?"]
    decides_at_limit: Annotated[bool, "?"]  # `round_limit`; else the game is merely stopped
    limit: Annotated[int, "i8"]
    lowest: Annotated[int, "i8"]  # the two cards of an upset, or NO_CARD
    highest: Annotated[int, "i8"]
    war_joker: Annotated[int, "i8"]  # the card that forces a tie, or NO_CARD
    worth: Annotated[Numbers, "i2", 256]  # of each card in an attack
    hostages: Annotated[Numbers, "u1", (2, 256)]  # in a first and a later war, by the tied card


def ranks_of(options: Options) -> list[int]:
    """The deck's ranks in the order of a fresh suit: 2 to 14 (the ace), or the numbers."""
    if options["numbered"]:
        return list(range(1, options["numbered"] + 1))
    return list(range(15 - options["ranks"], 15))


def fresh_deck(options: Options) -> list[int]:
    suits: int = options["suits"] * options["decks"]
    jokers: int = options["jokers"]
    return ranks_of(options) * suits + [JOKER] * jokers


def strengths_of(options: Options) -> dict[int, int]:
    order = ranks_of(options)
    if options["ranking"] == "reversed":
        order.reverse()
    elif options["ranking"] == "two-high":
        order.sort(key=lambda rank: rank == 2)
    elif options["ranking"] == "ace-low":
        order.sort(key=lambda rank: rank != 14)
    strengths = {rank: place for place, rank in enumerate(order, 1)}
    return strengths | {JOKER: 0 if options["joker"] == "low" else len(order) + 1}


def has_chance(options: Options) -> bool:
    return bool(options["pickup"] == "random" or options["won"] == "shuffled")


def is_tuned(options: Options) -> bool:
    """Whether one comparison tells both who takes two cards and in which order."""
    sorted_upset = options["upset"] and options["pickup"] in ("high-first", "low-first")
    return options["players"] == 2 and options["attack"] == "card" and not sorted_upset


def pack(options: Options, sizes: tuple[int, ...], row: int, stop_after: int | None) -> Any:
    """An array of one `Rules` record."""
    packed = records(Rules, 1)
    rules = packed[0]
    rules["players"] = options["players"]
    rules["sizes"][: len(sizes)] = sizes
    rules["cards"] = sum(sizes)
    rules["row"] = row
    rules["run"] = 2 * sum(sizes) + SPARE_ROOM
    rules["attack"] = ATTACKS.index(options["attack"])
    rules["attack_size"] = 1 if options["attack"] == "card" else 2
    rules["short"] = SHORTS.index(options["short"])
    rules["pickup"] = PICKUPS.index(options["pickup"])
    rules["goal"] = GOALS.index(options["goal"])
    rules["wars_to_win"] = options["wars_to_win"]
    rules["only_tied_fight"] = options["fighters"] == "tied"
    rules["shuffles_won"] = options["won"] == "shuffled"
    rules["tuned"] = is_tuned(options)
    _pack_limit(rules, options, stop_after)
    _pack_cards(rules, options)
    return packed


def _pack_limit(rules: Any, options: Options, stop_after: int | None) -> None:
    round_limit = options["round_limit"]
    stop = MAX_ROUNDS if stop_after is None else stop_after
    rules["limit"] = min(stop, round_limit or stop)
    rules["decides_at_limit"] = rules["limit"] == round_limit
    rules["provable"] = stop_after is None and round_limit is None and not has_chance(options)


def _pack_cards(rules: Any, options: Options) -> None:
    strengths = strengths_of(options)
    rules["lowest"] = 1 if options["upset"] else NO_CARD
    rules["highest"] = len(strengths) - 1 if options["upset"] else NO_CARD
    if rules["lowest"] == rules["highest"]:
        rules["lowest"] = rules["highest"] = NO_CARD
    rules["war_joker"] = strengths[JOKER] if options["joker"] == "war" else NO_CARD
    first, later = options["hostages"], options["repeat_hostages"]
    for rank, card in strengths.items():
        if options["attack"] == "card":
            rules["worth"][card] = 2 * card  # which leaves room for an upset above the highest
        else:
            rules["worth"][card] = rank if options["numbered"] or rank <= 10 else rank + 1
        value = 11 if rank == 14 else min(rank or 10, 10)
        for war, hostages in enumerate((first, first if later is None else later)):
            rules["hostages"][war, card] = value - 1 if hostages == "rank" else hostages
