"""The review on a screen: arrows scrub the graph and pick a moment, to watch or to try again."""

import asyncio

from rich.text import Text

from ..coach.all_cards import with_all_cards
from ..engine.record import Record
from ..language import Language
from ..session.steps import run_for
from .app import CanvasApp, TableApp
from .blocks import BAR, FAINT, GOLD, LIT, NIGHT, Block, clickable, fitted, flowed, wrapped
from .review import Moment, ReviewText
from .showing import Replaying

_SLICE = 0.1  # seconds of judging between two drawings
_WATCH, _TRY = "w", "t"


class ReviewScreen:
    """The review's lines, and the round and moment picked, which are kept during a replay."""

    def __init__(self, text: ReviewText) -> None:
        self.text = text
        self.judging = text.judging()
        self.round = 0
        self.picked: Moment | None = text.turning_points[0]

    def press(self, key: str) -> None:
        last = len(self.text.chances) - 1
        leap = max(2, last // 10)
        steps = {"left": -1, "right": 1, "pageup": -leap, "pagedown": leap}
        steps |= {"home": -last, "end": last}
        if key in steps:
            self.round, self.picked = min(last, max(0, self.round + steps[key])), None
        elif key in ("up", "down"):
            self._pick(1 if key == "down" else -1)

    def _pick(self, direction: int) -> None:
        """Past the last moment nothing is picked, and the end of the text is shown."""
        moments = [part for part in self.text.parts() if isinstance(part, Moment)]
        if self.picked in moments:
            place = moments.index(self.picked) + direction
        elif self.round == len(self.text.chances) - 1:
            place = len(moments) + min(0, direction)
        else:
            place = 0
        self.picked = moments[max(0, place)] if place < len(moments) else None
        last = len(self.text.chances) - 1
        self.round = min(last, self.picked.round) if self.picked else last

    @property
    def step(self) -> int:
        """Where a replay starts."""
        if self.picked:
            return self.picked.step
        return self.text.course.rounds[max(0, self.round - 1)].step

    def draw(self, width: int, height: int) -> Block:
        text, inner = self.text, width - 2
        caption, *bars = (Text(line) for line in text.graph(inner, max(2, min(6, height // 6))))
        column = text.column_of(self.round, inner)
        for line in bars[1:]:
            line.stylize(f"{GOLD} on #585858", column, column + 1)
        top = [caption, *bars, *wrapped(text.reading(self.round), inner, f"bold {GOLD}"), Text()]
        keys = self._keys(inner)
        room = max(0, height - 1 - len(top) - len(keys))
        body = top + (self._body(inner, room) + [Text()] * room)[:room]
        strips = [([self._title(inner)], BAR), (body, NIGHT), (keys, BAR)]
        return [
            Text.assemble(" ", fitted(line, width - 1), style=style)
            for lines, style in strips
            for line in lines
        ]

    def _title(self, width: int) -> Text:
        text, status = self.text, ""
        if text.progress is not None:
            status = f"{text.say.lang.t('Weighing the moves…')} {text.progress:.0%}"
        return fitted(Text(text.title, "bold"), width - len(status)) + Text(status, GOLD)

    def _body(self, width: int, height: int) -> Block:
        """Scrolled so that the picked moment is in sight."""
        lines: Block = []
        first = 0
        for part in self.text.parts():
            if isinstance(part, str):
                lines += wrapped(part, width) or [Text()]
                continue
            start, is_picked = len(lines), part == self.picked
            lines += wrapped(part.told.title, width, LIT if is_picked else "bold")
            for line in part.told.lines:
                told = wrapped(line, width - 2, "" if is_picked else FAINT)
                lines += [Text("  ") + one for one in told]
            if is_picked:
                first = min(start, len(lines) - height)
        if not self.picked and self.round == len(self.text.chances) - 1:
            first = len(lines) - height
        return lines[max(0, first) :]

    def _keys(self, width: int) -> Block:
        t = self.text.say.lang.t
        keys = {"←→": t("Rounds"), "↑↓": t("Moments"), _WATCH: t("Watch")}
        if self.picked and self.picked.move:
            keys[_TRY] = t("Try again from here")
        keys["q"] = t("Close")
        items = [
            clickable(Text.assemble((key.upper(), f"bold {GOLD}"), " ", label), key)
            for key, label in keys.items()
        ]
        return flowed(items, width)


class ReviewApp(CanvasApp[str]):
    """The review on the screen. It ends with the key that was pressed to leave it."""

    def __init__(self, review: ReviewScreen) -> None:
        super().__init__(review.text.title, self._press)
        self.review = review

    def on_mount(self) -> None:
        self.run_worker(self._judge())

    async def _judge(self) -> None:
        while not run_for(_SLICE, self.review.judging):
            self._press("")
            await asyncio.sleep(_SLICE / 5)
        self._press("")

    def _press(self, key: str) -> None:
        picked = self.review.picked
        if key in ("q", "escape", _WATCH) or (key == _TRY and picked and picked.move):
            self.exit(key)
            return
        self.review.press(key)
        self.canvas.lines = self.review.draw(*self.drawing_size)
        self.canvas.refresh()


def review_on_screen(record: Record, lang: Language, seat: int) -> int | None:
    """Returns the index of the answer from which to try again, if that is wanted."""
    review = ReviewScreen(text := ReviewText(record, lang, seat))
    while (key := ReviewApp(review).run()) == _WATCH:
        replay = with_all_cards(record, review.step)
        TableApp(Replaying(replay, text.seat, text.say, text.title)).run()
    move = review.picked and review.picked.move
    return move.index if move and key == _TRY else None
