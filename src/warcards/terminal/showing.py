"""What is on the screen and when it changes, apart from how it is drawn."""

import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..engine.record import Record
from ..engine.recorded_run import RecordedRun
from ..language.narrator import Narrator
from .ending import ending
from .pickers import Picker
from .scene import Frame, Scene

SPEEDS = (0.5, 1, 2, 4, 10, 40)


class Action(NamedTuple):
    key: str
    label: str  # an action without one is not listed
    do: Callable[[], object]


class Panel(NamedTuple):
    """What is wanted of the people at the keyboard, or how the game ended."""

    prompt: str = ""
    details: Sequence[str] = ()
    picker: Picker | None = None
    active: Sequence[int] = ()
    hinted: bool = False  # whether a hint can be had
    key: str = "space"  # what a click on the table counts as


class Showing(ABC):
    """A game on show. The app calls `tick` once `delay` has passed, and `press` for each key."""

    def __init__(self, match: RecordedRun, viewer: int, say: Narrator, title: str) -> None:
        self.match = match
        self.say = say
        self.title = title
        self.scene = Scene(match, viewer, say)
        self.frame = self.scene.catch_up()
        self.pending: deque[Frame] = deque()
        self.story: deque[str] = deque(maxlen=20)
        self.auto = False
        self.speed: float = 1
        self.again = False  # a new game is wanted
        self._shown_at = time.monotonic()

    @abstractmethod
    def panel(self) -> Panel: ...

    @abstractmethod
    def actions(self) -> list[Action]: ...

    @abstractmethod
    def moves_by_itself(self) -> bool: ...

    @abstractmethod
    def move_on(self) -> None: ...

    def visible(self) -> Frame:
        return self.frame

    def warning(self) -> str:
        return ""

    def status(self) -> str:
        t = self.say.lang.t
        parts = [t("Auto-play")] if self.auto else []
        if self.auto or self.speed != 1:
            parts.append(f"×{self.say.lang.number(self.speed, int(self.speed < 1))}")
        return " ".join(parts)

    def press(self, key: str) -> None:
        for action in self.actions():
            if action.key == key:
                action.do()
                return

    def delay(self) -> float | None:
        """Seconds until something happens by itself, if anything will."""
        if not self.pending and not self.moves_by_itself():
            return None
        frame = self.frame
        reading = min(2.5, 0.5 + len(frame.story) / 60) if frame.story else 0.4
        dwell = (reading + 1.5 * frame.weighty) / self.speed
        return max(0, self._shown_at + dwell - time.monotonic())

    def tick(self) -> None:
        if not self.pending:
            self.move_on()
        self.show_next()

    def show_next(self) -> None:
        self.pending.extend(self.scene.new_frames())
        if self.pending:
            self.show(self.pending.popleft())

    def show(self, frame: Frame) -> None:
        self.frame, self._shown_at = frame, time.monotonic()
        if frame.story:
            self.story.append(frame.story)

    def catch_up(self) -> None:
        self.pending.clear()
        self.story.clear()
        self.show(self.scene.catch_up())

    def verdict(self) -> Panel:
        assert self.match.result is not None
        headline, *details = ending(self.say, self.match)
        return Panel(headline, details, active=self.match.result.winners)

    def pace_actions(self) -> list[Action]:
        t = self.say.lang.t
        return [
            Action("a", t("Pause") if self.auto else t("Auto-play"), self.switch_auto),
            Action("+", t("Faster") if self.auto else "", lambda: self._change_speed(1)),
            Action("=", "", lambda: self._change_speed(1)),
            Action("-", t("Slower") if self.auto else "", lambda: self._change_speed(-1)),
        ]

    def switch_auto(self) -> None:
        self.auto = not self.auto

    def _change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]


class Replaying(Showing):
    """A saved game, shown again."""

    def __init__(self, record: Record, viewer: int, say: Narrator, title: str) -> None:
        self._steps = record.steps()
        super().__init__(next(self._steps), viewer, say, title)
        self._ended = False
        self._earlier: deque[Frame] = deque(maxlen=2000)

    @property
    def over(self) -> bool:
        return not self.pending and (self._ended or self.match.result is not None)

    def panel(self) -> Panel:
        t = self.say.lang.t
        if not self.over:
            return Panel("" if self.auto else t("Press Space to go on."))
        return self.verdict() if self.match.result else Panel(t("The saved game stops here."))

    def actions(self) -> list[Action]:
        t = self.say.lang.t
        back = [Action("left", t("Back"), self._go_back)] if self._earlier else []
        if self.over:
            return back
        forward = [Action(key, "", self.tick) for key in ("space", "right", "enter")]
        return [
            *forward,
            *back,
            *self.pace_actions(),
            Action("s", t("Skip to the end"), self._skip),
        ]

    def delay(self) -> float | None:
        return super().delay() if self.auto else None

    def moves_by_itself(self) -> bool:
        return not self.over

    def move_on(self) -> None:
        while not self.pending and not self._ended:
            self._ended = next(self._steps, None) is None
            self.pending.extend(self.scene.new_frames())

    def show(self, frame: Frame) -> None:
        self._earlier.append(self.frame)
        super().show(frame)

    def _go_back(self) -> None:
        if self.frame.story and self.story:
            self.story.pop()
        self.pending.appendleft(self.frame)
        self.frame, self.auto = self._earlier.pop(), False
        if self.frame.story and not self.story:
            self.story.append(self.frame.story)

    def _skip(self) -> None:
        deque(self._steps, maxlen=0)
        self._ended = True
        self.catch_up()
        self._earlier.clear()
