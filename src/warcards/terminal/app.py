"""The Textual app: it passes keys and time to a `Showing`, and puts its lines on the screen."""

import asyncio
from collections.abc import Callable
from typing import ClassVar, TypeVar

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from ..engine.errors import WarError
from ..language.narrator import Narrator
from ..language.pages import rules_page
from .blocks import GOLD, Block
from .rules_text import page_lines
from .screen import Screen
from .showing import Showing

Result = TypeVar("Result")

_REDRAW = ""  # a key that does nothing


class RulesPage(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,r,R,q,Q,enter,question_mark", "dismiss")
    ]
    CSS = """
    RulesPage { background: #1c1c1c; color: #e4e4e4; }
    VerticalScroll { padding: 0 1; scrollbar-size-vertical: 1; }
    #keys { dock: bottom; background: #303030; padding: 0 1; }
    """

    def __init__(self, say: Narrator) -> None:
        super().__init__()
        self._say = say

    def compose(self) -> ComposeResult:
        t, gold = self._say.lang.t, f"bold {GOLD}"
        page = rules_page(self._say.lang, self._say.rules)
        lines = page_lines(page, min(100, self.app.size.width - 3))
        text = Text("\n").join(Text(line, gold if heading else "") for line, heading in lines)
        yield VerticalScroll(Static(text))
        keys = Text.assemble(("↑↓ ", gold), t("Scroll"), ("  Esc ", gold), t("Back"))
        yield Static(keys, id="keys")


class Canvas(Widget, can_focus=True):
    ALLOW_SELECT = False

    def __init__(self, press: Callable[[str], None]) -> None:
        super().__init__()
        self.lines: Block = []
        self._press = press
        self._clicked = ""

    def render_line(self, y: int) -> Strip:
        if y >= len(self.lines):
            return Strip.blank(self.size.width, self.rich_style)
        return Strip(self.lines[y].render(self.app.console)).apply_style(self.rich_style)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        typed = event.character if event.is_printable and event.key != "space" else None
        self._press(typed.lower() if typed else event.key)

    def on_click(self, event: events.Click) -> None:
        key = event.style.meta.get("key")
        # The second half of a double click must not uncover the next player's cards, or play one.
        if key and (event.chain == 1 or key == self._clicked):
            self._clicked = key
            self._press(key)

    def on_resize(self) -> None:
        self._press(_REDRAW)


class CanvasApp(App[Result]):
    """An app that is one canvas, and takes every key itself."""

    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, title: str, press: Callable[[str], None]) -> None:
        super().__init__()
        self.title = title
        self.canvas = Canvas(press)

    def compose(self) -> ComposeResult:
        yield self.canvas

    @property
    def drawing_size(self) -> tuple[int, int]:
        return max(20, self.size.width), max(8, self.size.height)


class TableApp(CanvasApp[WarError | None]):
    """The table on the screen. It ends with the error of a user's own bot, if there is one."""

    def __init__(self, showing: Showing) -> None:
        super().__init__(showing.title, self._press)
        self.showing = showing
        self.keys: asyncio.Queue[str] = asyncio.Queue()
        self._drawing = Screen(showing)
        self._last_key = _REDRAW

    def on_mount(self) -> None:
        self.run_worker(self._main_loop())

    def _press(self, key: str) -> None:
        if key in ("r", "?"):
            self.push_screen(RulesPage(self.showing.say), lambda _: self._press(_REDRAW))
        elif not (key == self._last_key == "space" and self.keys.qsize()):  # a key held down
            self._last_key = key
            self.keys.put_nowait(key)

    async def _main_loop(self) -> None:
        """Take keys and ticks one at a time, in a thread, since a bot may think for a while."""
        while not self.showing.again:
            key = await self._next_key()
            if key == "q":
                break
            try:
                self.canvas.lines = await asyncio.to_thread(self._act, key)
            except WarError as error:
                self.exit(error)
                return
            self.canvas.refresh()
            if key is not None:
                self.keys.task_done()
        self.exit()

    async def _next_key(self) -> str | None:
        """None when it is time for the game to move by itself. It waits while rules are read."""
        while self.keys.empty():
            delay = None if isinstance(self.screen, RulesPage) else self.showing.delay()
            try:
                async with asyncio.timeout(delay):
                    return await self.keys.get()
            except TimeoutError:
                if not isinstance(self.screen, RulesPage):
                    return None
        return self.keys.get_nowait()

    def _act(self, key: str | None) -> Block:
        if key is None:
            self.showing.tick()
        elif key != _REDRAW:
            self.showing.press(key)
        return self._drawing.draw(*self.drawing_size)
