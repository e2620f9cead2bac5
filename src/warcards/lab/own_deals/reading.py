"""Whatever is given as `deals`, made into `Deals`."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...engine.cards import Card
from ...engine.errors import WarError, quoted
from ...engine.given_piles import Array, GivenPiles, plain_list
from ...files.reading import about, decode, on_line, read_file
from ..arguments import read_path
from ..deals import Column, Deals
from ..setting import Setting, piles_of
from .lines import read_lines, split_deal

GivenDeals = str | os.PathLike[str] | Sequence[GivenPiles] | Array

MOST_BYTES = 250_000_000  # of text; a `.npy` file may be of any size

Place = Callable[[int, WarError], WarError]  # says in which deal a problem is


def read_deals(given: Any, setting: Setting) -> Deals:
    """Every deal is checked as `--pile` would check it."""
    if isinstance(given, str | os.PathLike):
        path = read_path("deals", given)
        with about(path):
            return _from_file(path, setting)
    if hasattr(given, "keys"):  # the `rows` of a study, or a pandas table of them
        names = [f"pile_{seat}" for seat in range(1, setting.rules.players + 2)]
        if piles := [given[name] for name in names if name in given]:
            return _from_list(list(zip(*piles, strict=False)), setting)
    if hasattr(given, "__array__"):
        return _from_array(np.asarray(given), setting)
    return _from_list(given, setting)


def _in_deal(index: int, problem: WarError) -> WarError:
    return WarError("deals[{index}]: {problem}", index=index, problem=problem)


def _from_file(path: Path, setting: Setting) -> Deals:
    start = np.lib.format.MAGIC_PREFIX
    if path.suffix.lower() == ".npy" and read_file(path, len(start)).startswith(start):
        try:
            array = np.load(path, mmap_mode="r")
        except (OSError, ValueError, EOFError) as error:
            raise WarError(
                "The file cannot be read: {reason}.", reason=quoted(error, 200)
            ) from None
        return _from_array(array, setting)
    deals, lines = read_lines(decode(read_file(path, MOST_BYTES), MOST_BYTES), setting)
    return _checked(deals, setting, lambda index, problem: on_line(int(lines[index]), problem))


def _from_list(given: object, setting: Setting) -> Deals:
    if not isinstance(given, list | tuple) or not given:
        raise WarError(
            "Give the deals as a file's name, an array, or a list with the piles of each deal."
        )
    deals = [_read_one(deal, index, setting, _in_deal) for index, deal in enumerate(given)]
    return Deals.of_cards(deals, suited=not setting.compiled)


def _read_one(given: object, index: int, setting: Setting, place: Place) -> list[list[Card]]:
    deal = plain_list(given)
    try:
        if isinstance(deal, list | tuple) and all(isinstance(one, int | float) for one in deal):
            deal = split_deal(deal, setting)
        return setting.rules.read_piles(deal)
    except WarError as error:
        raise place(index, error) from None


def _from_array(array: Column, setting: Setting) -> Deals:
    """A row of ranks for each deal, or for each pile of each deal."""
    numbers = array.dtype.kind in "iuf" and array.ndim in (2, 3) and array.size
    if not (numbers and setting.compiled):
        return _from_list(array.tolist(), setting)
    sizes = [len(pile) for pile in _read_one(array[0], 0, setting, _in_deal)]
    rows = array.reshape(len(array), -1)
    with np.errstate(invalid="ignore"):
        ranks = np.asarray(rows, np.uint8, order="C")
    if rows.dtype != np.uint8:
        for index in np.flatnonzero((ranks != rows).any(axis=1)):
            _read_one(array[index], int(index), setting, _in_deal)  # raises, with the reason
    return _checked(Deals.of_ranks(ranks, sizes), setting, _in_deal)


def _checked(deals: Deals, setting: Setting, place: Place) -> Deals:
    """The kernel's deals were read without counting their cards."""
    if setting.compiled:
        from .counting import first_misdeal

        index = first_misdeal(deals, setting.flip_game())
        if index is not None:
            piles = piles_of(deals.ranks[index].tolist(), deals.sizes[index].tolist())
            _read_one(piles, index, setting, place)
            raise AssertionError(f"The rules accept deal {index}, which is not from their deck")
    return deals
