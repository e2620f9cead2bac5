"""The whole screen as lines of text: title, table, story, question and keys."""

from collections.abc import Sequence

from rich.text import Text

from .blocks import (
    ALARM,
    BAR,
    FAINT,
    FELT,
    GOLD,
    NIGHT,
    Block,
    beside,
    clickable,
    fitted,
    flowed,
    sized,
    width_of,
    wrapped,
)
from .felt import Felt
from .showing import Panel, Showing

_KEY_NAMES = {"left": "←", "-": "−"}


class Screen:
    def __init__(self, showing: Showing) -> None:
        self.showing = showing
        scene = showing.scene
        self.felt = Felt(list(scene.places.values()), showing.say, scene.seat or 1)
        self._size = (0, 0)
        self._below = 0  # the room under the table only grows, so that the table keeps still

    def draw(self, width: int, height: int) -> Block:
        showing, inner = self.showing, max(1, width - 2)
        if self._size != (width, height):
            self._size, self._below = (width, height), 0
        panel = showing.panel()
        keys = self._keys(inner)
        wanted = self._panel(panel, inner, max(3, height // 4))
        story_lines = 2 if panel.picker or panel.details[1:] else max(3, height // 7)
        latest = wrapped(showing.frame.story, inner)
        story_lines = max(story_lines, min(len(latest), height // 5 + 1))
        self._below = max(self._below, len(keys) + max(1, len(wanted)) + story_lines)
        below = min(self._below, height - 3)
        zone = panel.picker.zone if panel.picker else ""
        table = self.felt.draw(showing.visible(), width, height - 1 - below, panel.active, zone)
        if panel.key:
            table = [clickable(line, panel.key) for line in table]
        story = self._story(inner, max(0, min(story_lines + 1, below - len(keys) - len(wanted))))
        talk = sized(story + wanted, inner, max(0, below - len(keys)))
        return [
            *_strip([self._title(inner)], width, BAR),
            *_strip(table, width, FELT, margin=0),
            *_strip(talk, width, NIGHT),
            *_strip(keys, width, BAR),
        ]

    def _title(self, width: int) -> Text:
        showing = self.showing
        rounds = showing.say.lang.tn("{n:,} round", "{n:,} rounds", showing.frame.round)
        right = Text.assemble((showing.status(), GOLD), "  ", rounds)
        return fitted(Text(showing.title, "bold"), width - right.cell_len) + right

    def _story(self, width: int, height: int) -> Block:
        """The latest at the bottom, and brighter."""
        *earlier, latest = ["", *self.showing.story][-height - 1 :]
        lines = [line for told in earlier for line in wrapped(told, width, FAINT)]
        lines += wrapped(latest, width)
        return ([Text()] * height + lines)[len(lines) :]

    def _panel(self, panel: Panel, width: int, picker_height: int) -> Block:
        lines = wrapped(self.showing.warning(), width, ALARM)
        lines += wrapped(panel.prompt, width, f"bold {GOLD}")
        details = [line for detail in panel.details for line in wrapped(detail, width)]
        if panel.picker is None:
            return lines + flowed(details, width, 1)
        picker = panel.picker.draw(width, picker_height)
        keys = panel.picker.keys() + [("H", self.showing.say.lang.t("Hint"))] * panel.hinted
        room = width - width_of(picker) - 3
        aside = wrapped(" ".join(panel.details), room) or _key_lines(keys, room)
        if len(aside) < len(picker) and width_of(aside) <= room:
            return lines + beside([picker, [Text(), *aside]], 3)
        return lines + picker + (details or _key_lines(keys, width))

    def _keys(self, width: int) -> Block:
        t = self.showing.say.lang.t
        keys = [(action.key, action.label) for action in self.showing.actions() if action.label]
        keys += [("r", t("Rules")), ("q", t("Quit"))]
        return _key_lines([(_KEY_NAMES.get(key, key.upper()), label) for key, label in keys], width)


def _strip(lines: Block, width: int, style: str, margin: int = 1) -> Block:
    strip = [Text(" " * margin) + fitted(line, width - margin) for line in lines]
    for line in strip:
        line.stylize_before(style)
    return strip


def _key_lines(keys: Sequence[tuple[str, str]], width: int) -> Block:
    pressed = {shown: key for key, shown in _KEY_NAMES.items()}
    items = [
        clickable(Text.assemble((key, f"bold {GOLD}"), " ", label), pressed.get(key, key.lower()))
        for key, label in keys
    ]
    return flowed(items, width)
