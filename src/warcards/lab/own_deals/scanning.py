"""Reading the plain lines of a file of deals in about the time that it takes to play them.

A line with anything unusual in it is left to the full grammar of cards.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from ...engine.cards import JOKER, SUITS, rank_code
from ..deals import Column, Deals
from ..kernel.compiling import Numbers, entry
from ..setting import Setting

LETTER, GAP, QUOTE, MARK, LINE_END = range(5)
START, NO_CARD = range(2)  # states of a word
_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))


def scan(
    lines: Sequence[str], mark: str, gaps: Sequence[str], columns: Sequence[int], setting: Setting
) -> tuple[Deals, Column]:
    """The deals of the plain lines, and for each line whether it is one of those."""
    kinds = np.full(256, LETTER, np.uint8)
    for letters, kind in (gaps, GAP), ('"', QUOTE), (mark, MARK), ("\n", LINE_END):
        kinds[list(map(ord, letters))] = kind
    text = np.frombuffer("\n".join([*lines, ""]).encode(errors="replace"), np.uint8)
    players, deck = setting.rules.players, setting.flip_game().fresh_deck()
    width = min(len(deck), max(map(len, lines), default=0))
    ranks, sizes = (
        np.zeros((len(lines), width), np.uint8),
        np.zeros((len(lines), players), np.int16),
    )
    if list(columns) == sorted(columns) and len(columns) in (0, players):
        wanted = np.isin(np.arange(max(columns, default=-1) + 1), columns).astype(np.uint8)
        words, cards = _words(setting)
        _scan(
            text,
            kinds,
            wanted,
            words,
            cards,
            np.full(len(deck) + 1, -1),
            ranks,
            sizes,
            width,
            players,
        )
    read = sizes[:, -1] > 0
    if not mark:
        read = sizes[:, 0] == sum(setting.pile_sizes)
        sizes[:] = setting.pile_sizes
    return Deals(ranks[read, : sizes[read].sum(axis=1).max(initial=0)], sizes[read]), read


def _words(setting: Setting) -> tuple[Column, Column]:
    """The state after each state and letter; and each state's rank and, if suited, card."""
    words, cards = [[NO_CARD] * 256, [NO_CARD] * 256], [(-1, 0), (-1, 0)]
    for number, one in enumerate(dict.fromkeys(setting.flip_game().fresh_deck()), 1):
        code = rank_code(one.rank, setting.numbered)
        names = {code, code.lower(), code if one.rank == JOKER else str(one.rank)}
        for name, suit in product(
            names, {"", one.suit, one.suit.lower(), _SIGNS.get(one.suit, "")}
        ):
            state = START
            for letter in (name + suit).encode():
                if words[state][letter] == NO_CARD:
                    words[state][letter] = len(words)
                    words.append([NO_CARD] * 256)
                    cards.append((-1, 0))
                state = words[state][letter]
            cards[state] = one.rank, number if suit else 0
    return np.array(words, np.int16), np.array(cards, np.int16)


@entry
def _scan(
    text: Numbers,
    kinds: Numbers,
    wanted: Numbers,
    words: Numbers,
    cards: Numbers,
    last_lines: Numbers,
    ranks: Numbers,
    sizes: Numbers,
    width: int,
    players: int,
) -> None:
    """Fill `ranks` and `sizes`. The sizes of a line that is not plain are all 0.

    `wanted` marks the cells that hold piles; if it is empty, all do.
    """
    line = cell = seat = dealt = 0
    state, plain, quoted = START, True, False
    for at in range(len(text)):
        kind = kinds[text[at]]
        if kind == LETTER:
            if len(wanted) == 0 or (cell < len(wanted) and wanted[cell]):
                state = words[state, text[at]]
            continue
        if state != START:
            rank, card = cards[state, 0], cards[state, 1]
            twice = card > 0 and last_lines[card] == line
            plain = plain and rank >= 0 and not twice and seat < players and dealt < width
            if plain:
                ranks[line, dealt], last_lines[card] = rank, line
                sizes[line, seat] += 1
                dealt += 1
            state = START
        if kind == QUOTE:
            quoted = not quoted
        elif kind == MARK and not quoted:
            cell += 1
            seat += seat < players and sizes[line, seat] > 0
        elif kind == LINE_END:
            for seat in range(0 if plain else players):
                sizes[line, seat] = 0
            line, cell, seat, dealt, plain, quoted = line + 1, 0, 0, 0, True, False
