"""A game in play at the keyboard: whose move it is, and what each key does."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from ..engine.events import SPECTATOR
from ..engine.questions import Amount, OneOf, Question
from ..language.narrator import Narrator
from ..session.hints import hint, why
from ..session.steps import Steps, run_for
from .labels import heading
from .pickers import Menu, Picker
from .questions import picker_for
from .saved_session import SavedSession
from .scene import Frame
from .showing import Action, Panel, Showing

_SKIP_SLICE = 0.15  # seconds between looks at the keyboard


class Confirmation(NamedTuple):
    """The question that is asked before something that cannot be undone."""

    prompt: str
    menu: Menu
    outcomes: list[Callable[[], None]]


class Asking(NamedTuple):
    seat: int
    step: int
    question: Question
    picker: Picker


class Playing(Showing):
    def __init__(
        self, session: SavedSession, say: Narrator, auto: bool = False, notice: str = ""
    ) -> None:
        super().__init__(session.match, session.viewer, say, heading(say, session.name))
        self.session = session
        self.auto = self.auto_chooses = auto or not session.people
        self._confirmation: Confirmation | None = None
        self._asking: Asking | None = None
        self._skipping: Steps[None] | None = None
        self._at_keyboard: int | None = None  # who has the screen to themselves
        self._amounts: dict[tuple[int, str], int] = {}
        self._notice = notice
        self.wants_review = False

    # What is wanted

    @property
    def over(self) -> bool:
        return self.match.result is not None and not self.pending

    @property
    def asking(self) -> Asking | None:
        seat = self.session.asked
        question = self.match.question(seat) if seat else None
        if not seat or not question or self.pending or self._skipping:
            return None
        no_choice = isinstance(question, OneOf) and len(question.choices) == 1
        if self.auto and (self.auto_chooses or no_choice):
            return None
        step = self.match.step
        if self._asking is None or (self._asking.seat, self._asking.step) != (seat, step):
            last = self._amounts.get((seat, question.topic))
            picker = picker_for(question, self.say, self.match.view(seat).strength, last)
            self._asking = Asking(seat, step, question, picker)
        return self._asking

    @property
    def covered(self) -> bool:
        """Whether the others must look away before the question is shown."""
        asking = self.asking
        if not asking or self.session.viewer != SPECTATOR or asking.seat == self._at_keyboard:
            return False
        return self.scene.seen_by(self.frame, asking.seat).cards != self.frame.cards

    @property
    def _may_resign(self) -> list[int]:
        return [seat for seat in self.session.people if seat in self.match.game.seats_in]

    def visible(self) -> Frame:
        if self.asking and self.asking.seat == self._at_keyboard:
            return self.scene.seen_by(self.frame, self.asking.seat)
        return self.frame

    def panel(self) -> Panel:
        t, name = self.say.lang.t, self.say.name
        if self._confirmation:
            return Panel(self._confirmation.prompt, picker=self._confirmation.menu, key="")
        if self.over:
            return self.verdict()
        if self._skipping:
            return Panel(t("Skipping to the end. Press any key to stop."))
        if asking := self.asking:
            seat = asking.seat
            if self.covered:
                prompt = t("Pass the keyboard. Next to choose: {seat}.", seat=name(seat))
                look = t("When the others have looked away, press V to see your cards.")
                return Panel(prompt, [look], active=[seat], key="v")
            prompt = self.say.prompt(asking.question.to_dict())
            if len(self.session.people) > 1:
                prompt = f"{name(seat)}: {prompt}"
            return Panel(prompt, [self._notice], asking.picker, [seat], hinted=True, key="")
        if self.pending or self.moves_by_itself():
            return Panel(details=[self._notice], active=[] if self.pending else self.match.waiting)
        turning = self.session.turning
        prompt = t("Press Space to turn up cards.") if turning else t("Press Space to go on.")
        return Panel(prompt, [self._notice], active=turning)

    def warning(self) -> str:
        unsaved = self.session.unsaved
        return self.say.lang.error(unsaved) if unsaved else ""

    # Keys

    def actions(self) -> list[Action]:
        t = self.say.lang.t
        if self._confirmation:
            return []
        if result := self.match.result:
            if self.pending:
                return [Action("space", "", self.tick)]
            again = Action("n", t("New game"), self._play_again)
            settle = Action("f", t("Settle it by cards held"), self._finish)
            review = Action("v", t("Review"), self._review)
            return [settle, again, review] if result.outcome == "endless" else [again, review]
        actions = self.pace_actions()
        if self.auto and not self.auto_chooses and self.match.rules.game.has_choices:
            actions.insert(1, Action("c", t("Choose for me too"), self._let_it_choose))
        if self.covered:
            actions.append(Action("v", "", self._uncover))
        elif self.asking:
            actions.append(Action("h", "", self._hint))
        else:
            actions.append(Action("space", "", self.tick))
        actions.append(Action("s", t("Skip to the end"), self._ask_to_skip))
        actions.append(Action("f", t("Finish now"), self._ask_to_finish))
        if self._may_resign:
            actions.append(Action("g", t("Resign"), self._ask_to_resign))
        return actions

    def press(self, key: str) -> None:
        self._notice = ""
        if self._skipping:
            self._skipping = None
        elif confirmation := self._confirmation:
            chosen = confirmation.menu.press(key)
            if chosen is not None or key == "escape":
                self._confirmation = None
            if chosen is not None:
                confirmation.outcomes[chosen]()
        elif any(action.key == key for action in self.actions()):
            super().press(key)
        elif (asking := self.asking) and not self.covered:
            answer = asking.picker.press(key)
            if answer is not None:
                if isinstance(asking.question, Amount) and isinstance(answer, int):
                    self._amounts[asking.seat, asking.question.topic] = answer
                self.session.answer(asking.seat, answer)
                self.show_next()
        self._cover_unless_asked()

    def _cover_unless_asked(self) -> None:
        """Once the table has been public, only V opens a hand again."""
        if not self.asking or self.asking.seat != self._at_keyboard:
            self._at_keyboard = None

    # Time

    def moves_by_itself(self) -> bool:
        if self.match.result or self.asking:
            return False
        return self.auto or bool(self.session.people and not self.session.turning)

    def delay(self) -> float | None:
        if self._confirmation:
            return None
        # A bot's sealed answer shows nothing, so the person who is asked too need not wait.
        sealed = set(self.match.waiting) & set(self.session.people) and not self.session.asked
        if self._skipping or (sealed and not self.pending):
            return 0
        return super().delay()

    def tick(self) -> None:
        if self._skipping is None:
            super().tick()
            return
        done = run_for(_SKIP_SLICE, self._skipping)
        self.session.keep()
        if done:
            self._skipping = None
            self._notice = self.say.lang.t("The game is still not over.")
        self.catch_up()

    def move_on(self) -> None:
        self.session.move_on()

    def show(self, frame: Frame) -> None:
        if frame.story:  # everyone looks at the screen again
            self._at_keyboard = None
        super().show(frame)

    def switch_auto(self) -> None:
        self.auto, self.auto_chooses = not self.auto, not self.session.people

    # What the keys do

    def _let_it_choose(self) -> None:
        self.auto_chooses = True

    def _uncover(self) -> None:
        self._at_keyboard = self.session.asked

    def _hint(self) -> None:
        assert self.asking is not None
        verdict, lang = hint(self.match, self.asking.seat), self.say.lang
        self.asking.picker.suggest(verdict.answer)
        self._notice = lang.t("Enter plays the hint. {why}", why=why(verdict, lang))

    def _ask_to_skip(self) -> None:
        t = self.say.lang.t
        if self.match.rules.game.has_choices and self.session.people:
            self._ask(
                t("Let a bot make all the choices that are left?"),
                {t("Skip to the end"): self._skip},
            )
        else:
            self._skip()

    def _ask_to_finish(self) -> None:
        t = self.say.lang.t
        self._ask(
            t("End the game now, and decide it as it stands?"), {t("Finish now"): self._finish}
        )

    def _ask_to_resign(self) -> None:
        t = self.say.lang.t
        who = {
            t("{seat} resigns.", seat=self.say.name(seat)): partial(self._resign, seat)
            for seat in self._may_resign
        }
        self._ask(t("Give up the game?"), who)

    def _ask(self, prompt: str, outcomes: Mapping[str, Callable[[], None]]) -> None:
        labels = [label.rstrip(".") for label in (*outcomes, self.say.lang.t("Keep playing"))]
        self._confirmation = Confirmation(
            prompt, Menu(self.say, labels), [*outcomes.values(), lambda: None]
        )

    def _skip(self) -> None:
        self._skipping = self.session.skip()

    def _finish(self) -> None:
        self.session.finish()
        self.catch_up()

    def _resign(self, seat: int) -> None:
        self.session.resign(seat)
        self.catch_up()

    def _review(self) -> None:
        self.again = self.wants_review = True

    def _play_again(self) -> None:
        self.again = True
