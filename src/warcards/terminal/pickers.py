"""Choosing with a few keys, or the mouse: from a menu, or an amount."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from rich.text import Text

from ..engine.questions import Amount, Answer
from ..language.narrator import Narrator
from .blocks import FAINT, GOLD, LIT, Block, beside, clickable, in_rows, width_of
from .cards import LIT_PAPER, MEDIUM, drawn, ink, printed
from .labels import bounds

Keys = list[tuple[str, str]]  # as they are shown, with what they do
CLICK = "click-"


class Picker(ABC):
    zone = ""  # the one whose cards it shows

    @abstractmethod
    def press(self, key: str) -> Answer | None:
        """The answer, if this key gives it."""

    @abstractmethod
    def suggest(self, answer: Any) -> None:
        """Make this answer ready, so that Enter gives it."""

    @abstractmethod
    def draw(self, width: int, height: int) -> Block: ...

    @abstractmethod
    def keys(self) -> Keys: ...


class Tiles(Picker):
    """Things in rows, with a cursor. `order` lists them as they are shown."""

    def __init__(self, say: Narrator, order: list[int]) -> None:
        self.t = say.lang.t
        self.order = order
        self.cursor = 0
        self._crowded = say.rules.players > 2  # then the table needs the room more
        self._rows = [list(range(len(order)))]

    @abstractmethod
    def tiles(self, width: int, height: int) -> list[Block]: ...

    def draw(self, width: int, height: int) -> Block:
        tiles = self.tiles(width, height)
        self._rows = in_rows(map(width_of, tiles), width, 1)
        tiles = [
            [clickable(line, f"{CLICK}{at}") for line in tile] for at, tile in enumerate(tiles)
        ]
        fit = max(1, height // len(tiles[0]))
        scrolls = len(self._rows) > fit
        fit = max(1, (height - scrolls) // len(tiles[0]))
        first = max(0, min(self._row - fit // 2, len(self._rows) - fit))
        shown = self._rows[first : first + fit]
        lines = [line for row in shown for line in beside([tiles[at] for at in row], 1)]
        return lines + [Text(f"↑↓ {self.cursor + 1}/{len(tiles)}", FAINT)] * scrolls

    def aim(self, key: str) -> int:
        """Where this key takes the cursor."""
        count = len(self.order)
        if key.startswith(CLICK):
            return min(int(key.removeprefix(CLICK)), count - 1)
        if key in ("up", "down"):
            column = self._rows[self._row].index(self.cursor)
            row = self._rows[(self._row + (1 if key == "down" else -1)) % len(self._rows)]
            return row[min(column, len(row) - 1)]
        steps = {"left": -1, "right": 1, "tab": 1, "pageup": -5, "pagedown": 5}
        return {"home": 0, "end": count - 1}.get(key, (self.cursor + steps.get(key, 0)) % count)

    @property
    def _row(self) -> int:
        return next(number for number, row in enumerate(self._rows) if self.cursor in row)

    def card_tiles(
        self, cards: Sequence[str | None], papers: Sequence[str], width: int, height: int
    ) -> list[Block]:
        """Whole cards if they fit in one row, else their corners; a mark is under the cursor."""
        whole = (
            len(cards) * (MEDIUM.width + 1) <= width and height > MEDIUM.height + 2 * self._crowded
        )
        tiles = []
        for at, index in enumerate(self.order):
            card, paper = cards[index], papers[index]
            tile = drawn(card, MEDIUM, paper) if whole else _corner(card, paper)
            mark = "▲" * width_of(tile) if at == self.cursor else "●" * (paper == LIT_PAPER)
            tiles.append([*tile, Text(mark.center(width_of(tile)), GOLD)])
        return tiles


def _corner(card: str | None, paper: str) -> Block:
    if card is None:
        return [drawn(None, MEDIUM)[1][1:3]]
    return [Text(part.ljust(2), ink(card, paper)) for part in printed(card)]


class Menu(Tiles):
    def __init__(self, say: Narrator, labels: Sequence[str]) -> None:
        super().__init__(say, list(range(len(labels))))
        self.labels = labels
        self.numbers = [str(at + 1) for at in self.order] if len(labels) <= 9 else []

    def press(self, key: str) -> int | None:
        self.cursor = self.numbers.index(key) if key in self.numbers else self.aim(key)
        # Space, which people tap without looking, must never make a real choice.
        only_one = key == "space" and len(self.order) == 1
        chosen = key in ("enter", *self.numbers) or key.startswith(CLICK) or only_one
        return self.order[self.cursor] if chosen else None

    def suggest(self, answer: int) -> None:
        self.cursor = self.order.index(answer)

    def tiles(self, width: int, height: int) -> list[Block]:
        tiles = []
        for at, label in enumerate(self.labels):
            label = f"{self.numbers[at]}. {label}" if self.numbers else label
            here = at == self.cursor
            tiles.append([Text(f"▸{label} ", LIT) if here else Text(f" {label} ", "on #3a3a3a")])
        return tiles

    def keys(self) -> Keys:
        return [("←→", self.t("Move")), ("Enter", self.t("Choose"))][len(self.order) == 1 :]


class Dial(Picker):
    """An amount: stepped with the arrows, or typed."""

    def __init__(
        self, say: Narrator, question: Amount, zero: Sequence[str], last: int | None
    ) -> None:
        self.lang = say.lang
        self.amounts = question.amounts
        self.zero = zero
        self.value = last if last is not None and self._is_legal(last) else question.low
        self.typing = False

    def press(self, key: str) -> int | None:
        amounts = self.amounts
        steps = {"left": -1, "right": 1, "down": -10, "up": 10}
        if key.isdecimal():
            self.value = (self.value * 10 * self.typing + int(key)) % 10**12
        elif key == "backspace":
            self.value //= 10
        elif key in ("left", "down") and self.zero and self.value <= amounts.start:
            self.value = 0
        elif key in steps and amounts:
            at = max(-1, (self.value - amounts.start) // amounts.step) + steps[key]
            self.value = amounts[min(max(at, 0), len(amounts) - 1)]
        elif key in ("home", "end") and amounts:
            self.value = amounts[0 if key == "home" else -1]
        self.typing = key.isdecimal() or key == "backspace"
        return self.value if key == "enter" and self._is_legal(self.value) else None

    def suggest(self, answer: int) -> None:
        self.value, self.typing = answer, False

    def draw(self, width: int, height: int) -> Block:
        shown = self.zero[0] if self.zero and not self.value else self.lang.number(self.value)
        style = LIT if self._is_legal(self.value) else "bold #ffffff on #af0000"
        line = Text.assemble(
            clickable(Text(" ← "), "left"),
            clickable(Text(f"{shown:^9} ", style), "enter"),
            clickable(Text(" → "), "right"),
            (f"  {bounds(self.lang, self.amounts)}", FAINT),
        )
        return [line]

    def keys(self) -> Keys:
        t = self.lang.t
        zero = [("0", label) for label in self.zero]
        return [("←→↑↓ 0–9", t("Change")), *zero, ("Enter", t("Done"))]

    def _is_legal(self, amount: int) -> bool:
        return amount in self.amounts or (amount == 0 and bool(self.zero))
