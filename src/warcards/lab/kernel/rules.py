"""A flip game's rules as one record of numbers, so that new options need no new compile.

The kernel knows a card by one byte: its **strength**, which is its place in the game's ranking.
Under rules in which suits matter, the suit is added as in `card_numbers`.

There are two compiled programs. The plain one is quick to compile, and plays two seats with
one-card attacks, no special cards and no shuffled or sorted pots. The full one plays all else.
"""

from itertools import product
from typing import Annotated, Any

import numpy as np

from warcards.engine.cards import JOKER, Card
from warcards.games.flip.rules import Flip
from warcards.games.flip.special_cards import SUITS_FROM_THE_TOP
from warcards.games.flip.special_options import bounties_named, ranks_named
from warcards.games.pickup import PICKUPS, SORTED, pickup_of
from warcards.lab.card_numbers import SUIT_STEP, number_of
from warcards.lab.kernel.compiling import Numbers, records
from warcards.lab.rank_table import KINDS, RankTable

MAX_SEATS = 8
MAX_CARDS = 200 * 4 * 8 + 8
MAX_ROUNDS = 1_000_000
NO_CARD = 255

_TWO_CARDS: dict[str, Any] = {
    "sum": np.add,
    "difference": lambda one, other: abs(one - other),
    "product": np.multiply,
}
SHORTS = ("lose", "last-card", "draw", "equalise")
LOSE, LAST_CARD, SHORT_DRAWS, EQUALISE = range(4)
GOALS = ("all", "avoid-all", "shed", "survive", "most", "wars")
ALL, AVOID_ALL, SHED, SURVIVE, MOST, WARS = range(6)
WINNER_FIRST, LOSER_FIRST, SEAT_ORDER, AS_PLAYED, LAST_FIRST, HIGH_FIRST, LOW_FIRST, RANDOM = range(
    len(PICKUPS)
)

# A card's **marks** are bits: its kind (see `rank_table`), and the same again, `COUNTS` places
# higher, if it counts where a trump shows.
ALL_KINDS, IS_TRUMP, COUNTS, HAS_BOUNTY = (1 << KINDS) - 1, 1 << KINDS, 16, 1 << 31

# A seat's run has room for every card twice and this much more, and then is moved back.
SPARE_ROOM = 1024


class PlainRules:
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
    limit: Annotated[int, "i8"]
    decides_at_limit: Annotated[bool, "?"]  # `round_limit`; else the game is merely stopped
    provable: Annotated[bool, "?"]
    only_tied_fight: Annotated[bool, "?"]
    hostages: Annotated[Numbers, "u1", (2, 256)]  # in a first and a later war, by the tied card
    worth: Annotated[Numbers, "u2", 1 << 16]  # of each attack, among those of the best kinds


class _Extras:
    """In the plain program these fields read as false, and what they guard is not compiled."""

    is_full: Annotated[bool, "?"]
    lacks_windows: Annotated[bool, "?"]
    pairs_lack_windows: Annotated[bool, "?"]  # the last two seats of a game
    tosses: Annotated[bool, "?"]  # every seat shuffles its pots
    reorders_pots: Annotated[bool, "?"]  # some seat shuffles or sorts them
    shuffles_won: Annotated[bool, "?"]
    has_table: Annotated[bool, "?"]  # of the best kinds; without it, `worth` alone decides
    has_odd_wars: Annotated[bool, "?"]  # which only the general path can fight
    ties_go_home: Annotated[bool, "?"]
    has_underdogs: Annotated[bool, "?"]
    has_bounties: Annotated[bool, "?"]
    ransom: Annotated[int, "i8"]
    strength_mask: Annotated[int, "i8"]  # leaves out a card's suit
    is_underdog: Annotated[Numbers, "u1", 256]
    bounty: Annotated[Numbers, "i1", 256]
    marks: Annotated[Numbers, "u4", 256]
    best_kinds: Annotated[Numbers, "u2", 1 << KINDS]  # by the kinds shown
    verdicts: Annotated[Numbers, "u2", 1 << 16]  # for windows, by two cards: see `fill_verdicts`


class Rules(PlainRules, _Extras):
    """The extras lie first, or Numba would let it pass for a `PlainRules`."""


def byte_of(game: Flip, card: Card) -> int:
    return number_of(card, game.suits_matter) - card.rank + game.strength[card.rank]


def pickups_of(game: Flip) -> list[str]:
    return [pickup_of(game.pickup, seat) for seat in game.seats]


def needs_table(game: Flip) -> bool:
    plain = game.strongest_wins and not (game.suits_matter or game.bounty)
    return game.compares_ranks() and not plain


def has_odd_wars(game: Flip) -> bool:
    """Whether a tie may be anything but a war of a size that one card tells, with a usual pot."""
    by_value = isinstance(game.hostages, str) or isinstance(game.repeat_hostages, str)
    taken_otherwise = game.underdog or game.ransom or game.bounty
    return bool(taken_otherwise or game.ties == "home" or (by_value and needs_table(game)))


def has_windows(game: Flip) -> bool:
    return game.players == 2 and _fits_windows(game)


def _fits_windows(game: Flip) -> bool:
    """Whether one comparison tells who takes two cards, in which order, and by which draw."""
    pickups = set(pickups_of(game))
    if needs_table(game) and pickups & set(SORTED):
        return False
    return game.attack == "card" and (pickups == {"random"} or "random" not in pickups)


def _pairs_have_windows(game: Flip) -> bool:
    """Whether any two seats that are left can be stepped alike, with nothing to keep by seat."""
    alike = game.players == 2 or (len(set(pickups_of(game))) == 1 and game.goal != "wars")
    return _fits_windows(game) and alike and game.won != "shuffled"


def pack(game: Flip, table: RankTable | None, stop_after: int | None) -> Any:
    """An array of one record, for `dealt`. The table is for a game that `needs_table`."""
    pickups = pickups_of(game)
    extras = {
        "lacks_windows": not has_windows(game),
        "pairs_lack_windows": not _pairs_have_windows(game),
        "tosses": set(pickups) == {"random"},
        "reorders_pots": bool({*pickups} & {"random", *SORTED}),
        "shuffles_won": game.won == "shuffled",
        "has_table": needs_table(game),
        "has_odd_wars": has_odd_wars(game),
        "ties_go_home": game.ties == "home",
        "has_underdogs": bool(game.underdog),
        "has_bounties": bool(game.bounty),
        "ransom": game.ransom,
    }
    packed = records(Rules if any(extras.values()) else PlainRules, 1)
    rules = packed[0]
    rules["players"] = game.players
    rules["attack_size"] = game.attack_size
    rules["attack_mask"] = 256**game.attack_size - 1
    rules["short"] = SHORTS.index(game.short)
    rules["pickups"][: len(pickups)] = list(map(PICKUPS.index, pickups))
    rules["goal"] = GOALS.index(game.goal)
    rules["wars_to_win"] = game.wars_to_win
    rules["only_tied_fight"] = game.fighters == "tied"
    stop = MAX_ROUNDS if stop_after is None else stop_after
    rules["limit"] = min(stop, game.round_limit or stop)
    rules["decides_at_limit"] = rules["limit"] == game.round_limit
    rules["provable"] = stop_after is None and game.round_limit is None and game.can_repeat()

    cards = {byte_of(game, card): card for card in game.fresh_deck()}
    for war, (byte, card) in product((0, 1), cards.items()):
        rules["hostages"][war, byte] = game.hostages_for(war + 1, card)
    _pack_worths(rules["worth"], game, cards)
    if any(extras.values()):
        for name, value in extras.items():
            rules[name] = value
        _pack_special_cards(rules, game, cards, table)
    return packed


def dealt(packed: Any, sizes: tuple[int, ...], row: int) -> Any:
    """A copy of the rules, for deals with piles of these sizes that lie `row` bytes apart."""
    packed = np.frombuffer(bytearray(packed), packed.dtype)
    rules = packed[0]
    rules["sizes"][: len(sizes)] = sizes
    rules["cards"] = sum(sizes)
    rules["row"] = row
    rules["run"] = 2 * sum(sizes) + SPARE_ROOM
    return packed


def _pack_worths(worth: Any, game: Flip, cards: dict[int, Card]) -> None:
    places = np.array(list(cards))
    if game.attack == "card":
        worth[places] = places
    else:
        numbers = np.array([game.number_of(card) for card in cards.values()])
        worth[places[:, None] * 256 + places] = _TWO_CARDS[game.attack](numbers[:, None], numbers)


def _pack_special_cards(
    rules: Any, game: Flip, cards: dict[int, Card], table: RankTable | None
) -> None:
    rules["strength_mask"] = SUIT_STEP - 1 if game.suits_matter else 255
    underdogs, bounties = ranks_named(game.underdog), bounties_named(game.bounty)
    for byte, card in cards.items():
        rules["is_underdog"][byte] = card.rank in underdogs
        rules["bounty"][byte] = bounties.get(card.rank, 0)
    if table is None:
        return
    rules["best_kinds"][list(table.best)] = list(table.best.values())
    shares_kinds = len(table.kinds) > KINDS
    for byte, card in cards.items():
        kind, is_trump = 1 << table.kinds[card.rank], card.suit == game.trumps
        counts = is_trump or card.rank == JOKER
        marks = kind | IS_TRUMP * is_trump | (kind << COUNTS) * counts
        rules["marks"][byte] = marks | HAS_BOUNTY * (card.rank in bounties)
        by_suit = SUITS_FROM_THE_TOP[::-1].index(card.suit) if game.ties == "suits" else 0
        rules["worth"][byte] = 1 + (byte if shares_kinds else by_suit)
