"""A flip game's options as one record of numbers, so that one compiled program plays them all.

The kernel knows a card by its **strength**: its place in the game's ranking, from 1. A low joker
is 0 and any other joker comes after the highest rank. Suits play no part in a flip game.
"""

from collections.abc import Mapping
from typing import Annotated, Any

import numpy as np

from warcards.engine.cards import strengths
from warcards.games.pickup import SORTED, pickup_of
from warcards.lab.kernel.compiling import Numbers, records

Options = Mapping[str, Any]

JOKER = 0  # its rank
MAX_SEATS = 8
MAX_CARDS = 200 * 4 * 8 + 8
MAX_ROUNDS = 1_000_000
NO_CARD = 255

UPSET = 256  # is added to a card, for its worth when the lowest and highest ranks meet

_TWO_CARDS: dict[str, Any] = {
    "sum": np.add,
    "difference": lambda one, other: abs(one - other),
    "product": np.multiply,
}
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
    attack_size: Annotated[int, "i8"]
    attack_mask: Annotated[int, "i8"]
    short: Annotated[int, "i8"]
    pickups: Annotated[Numbers, "i8", MAX_SEATS]
    goal: Annotated[int, "i8"]
    wars_to_win: Annotated[int, "i8"]
    only_tied_fight: Annotated[bool, "?"]
    shuffles_won: Annotated[bool, "?"]
    reorders_pots: Annotated[bool, "?"]  # some seat shuffles or sorts them
    stronger_card_wins: Annotated[bool, "?"]  # one card, with no upset and no joker's war
    provable: Annotated[bool, "?"]
    has_windows: Annotated[bool, "?"]
    pairs_have_windows: Annotated[bool, "?"]
    decides_at_limit: Annotated[bool, "?"]  # `round_limit`; else the game is merely stopped
    limit: Annotated[int, "i8"]
    lowest: Annotated[int, "i8"]  # the two cards of an upset, or NO_CARD
    highest: Annotated[int, "i8"]
    war_joker: Annotated[int, "i8"]  # the card that forces a tie, or NO_CARD
    war_key: Annotated[int, "i8"]  # 8 times its worth, or more than any attack's
    part_in_upset: Annotated[Numbers, "u1", 256]  # 1 for the lowest card, 2 for the highest
    hostages: Annotated[Numbers, "u1", (2, 256)]  # in a first and a later war, by the tied card
    worth: Annotated[Numbers, "u2", 1 << 16]  # of each attack


def ranks_of(options: Options) -> list[int]:
    """The deck's ranks in the order of a fresh suit: 2 to 14 (the ace), or the numbers."""
    if options["numbered"]:
        return list(range(1, options["numbered"] + 1))
    return list(range(15 - options["ranks"], 15))


def fresh_deck(options: Options) -> list[int]:
    suits: int = options["suits"] * options["decks"]
    jokers: int = options["jokers"]
    return ranks_of(options) * suits + [JOKER] * jokers


def strengths_of(options: Options) -> Mapping[int, int]:
    return strengths(options["ranking"], tuple(ranks_of(options)), options["joker"])


def pickups_of(options: Options) -> list[str]:
    return [pickup_of(options["pickup"], seat + 1) for seat in range(options["players"])]


def has_chance(options: Options) -> bool:
    return "random" in pickups_of(options) or options["won"] == "shuffled"


def has_windows(options: Options) -> bool:
    return options["players"] == 2 and _fits_windows(options)


def _fits_windows(options: Options) -> bool:
    """Whether one comparison tells who takes two cards, in which order, and by which draw."""
    pickups = set(pickups_of(options))
    if options["upset"] and pickups & set(SORTED):
        return False
    return options["attack"] == "card" and (pickups == {"random"} or "random" not in pickups)


def pairs_have_windows(options: Options) -> bool:
    """Whether any two seats that are left can be stepped alike, with nothing to keep by seat."""
    alike = options["players"] == 2 or len(set(pickups_of(options))) == 1
    by_seat = options["goal"] == "wars" or options["won"] == "shuffled"
    return _fits_windows(options) and alike and not by_seat


def pack(options: Options, sizes: tuple[int, ...], row: int, stop_after: int | None) -> Any:
    """An array of one `Rules` record."""
    packed = records(Rules, 1)
    rules = packed[0]
    rules["players"] = options["players"]
    rules["sizes"][: len(sizes)] = sizes
    rules["cards"] = sum(sizes)
    rules["row"] = row
    rules["run"] = 2 * sum(sizes) + SPARE_ROOM
    rules["attack_size"] = 1 if options["attack"] == "card" else 2
    rules["attack_mask"] = 256 ** rules["attack_size"] - 1
    rules["short"] = SHORTS.index(options["short"])
    pickups = pickups_of(options)
    rules["pickups"][: len(pickups)] = list(map(PICKUPS.index, pickups))
    rules["reorders_pots"] = bool({*pickups} & {"random", *SORTED})
    rules["goal"] = GOALS.index(options["goal"])
    rules["wars_to_win"] = options["wars_to_win"]
    rules["only_tied_fight"] = options["fighters"] == "tied"
    rules["shuffles_won"] = options["won"] == "shuffled"
    rules["has_windows"] = has_windows(options)
    rules["pairs_have_windows"] = pairs_have_windows(options)
    _pack_limit(rules, options, stop_after)
    _pack_cards(rules, options)
    _pack_worths(rules, options)
    return packed


def _pack_limit(rules: Any, options: Options, stop_after: int | None) -> None:
    round_limit = options["round_limit"]
    stop = MAX_ROUNDS if stop_after is None else stop_after
    rules["limit"] = min(stop, round_limit or stop)
    rules["decides_at_limit"] = rules["limit"] == round_limit
    rules["provable"] = stop_after is None and round_limit is None and not has_chance(options)


def _pack_cards(rules: Any, options: Options) -> None:
    strength = strengths_of(options)
    rules["lowest"] = 1 if options["upset"] else NO_CARD
    rules["highest"] = len(strength) - 1 if options["upset"] else NO_CARD
    if rules["lowest"] == rules["highest"]:
        rules["lowest"] = rules["highest"] = NO_CARD
    rules["war_joker"] = strength[JOKER] if options["joker"] == "war" else NO_CARD
    first, later = options["hostages"], options["repeat_hostages"]
    for rank, card in strength.items():
        value = 11 if rank == 14 else min(rank or 10, 10)
        for war, hostages in enumerate((first, first if later is None else later)):
            rules["hostages"][war, card] = value - 1 if hostages == "rank" else hostages


def _pack_worths(rules: Any, options: Options) -> None:
    strength, worth = strengths_of(options), rules["worth"]
    rules["war_key"] = MAX_SEATS * len(worth)
    if options["attack"] != "card":
        ranks = np.array(ranks_of(options))
        cards = np.array([strength[rank] for rank in ranks.tolist()])
        numbers = ranks if options["numbered"] else ranks + (ranks > 10)
        attacks = cards[:, None] * 256 + cards
        worth[attacks] = _TWO_CARDS[options["attack"]](numbers[:, None], numbers)
        return
    worth[:UPSET] = worth[UPSET : 2 * UPSET] = np.arange(0, 2 * UPSET, 2)
    worth[UPSET + rules["lowest"]] = 2 * rules["highest"] + 1
    rules["part_in_upset"][[rules["lowest"], rules["highest"]]] = 1, 2
    jokers_tie = options["joker"] == "war" and options["jokers"]
    if jokers_tie:
        rules["war_key"] = MAX_SEATS * 2 * strength[JOKER]
    rules["stronger_card_wins"] = not (jokers_tie or options["upset"])
