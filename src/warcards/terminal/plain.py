"""Playing in plain lines: for pipes, scripts and screen readers."""

import shutil
import sys
from random import Random

from ..engine.errors import quoted
from ..engine.events import SPECTATOR
from ..engine.questions import Amount, Answer, OneOf, Order, Question, SomeCards
from ..engine.record import Record
from ..engine.recorded_run import RecordedRun
from ..language.narrator import Narrator
from ..language.pages import rules_page
from ..session.hints import hint, why
from ..session.steps import Steps, run_for
from .labels import bounds, heading
from .rules_text import page_lines
from .saved_session import SavedSession

_LONGEST_LINE = 10_000
_SAVES_APART = 0.2  # seconds, in a skip
_ERASE = "\x1b[H\x1b[2J\x1b[3J"  # the screen, and all that has scrolled off it


class Commentary:
    """Prints what a seat has not yet been told."""

    def __init__(self, match: RecordedRun, seat: int, say: Narrator) -> None:
        self.match = match
        self.seat = seat
        self.say = say
        self.told = match.event_count
        self.story = ""  # the last that was printed

    def tell(self) -> None:
        events = self.match.events(self.seat, self.told)
        self.told += len(events)
        sentences = (self.say.event(event) for event in events if event.get("kind") != "end")
        if story := " ".join(filter(None, sentences)):
            self.story = story
            print(story)


def replay_plainly(record: Record, seat: int, say: Narrator) -> None:
    steps = record.steps()
    commentary = Commentary(next(steps), seat, say)
    print(heading(say, record.name))
    for _ in steps:
        commentary.tell()


class PlainGame:
    """A game played by typing lines. It stops at the end of the game or of the input."""

    def __init__(self, session: SavedSession, say: Narrator, auto: bool = False) -> None:
        self.session = session
        self.match = session.match
        self.say = say
        self.commentary = Commentary(self.match, session.viewer, say)
        self.auto = auto or not session.people
        self._uncovered: int | None = None  # whose private cards are on a shared screen

    def play(self) -> None:
        session, t = self.session, self.say.lang.t
        print(heading(self.say, session.name))
        try:
            if self.auto:
                self._play_on(telling=True)
            else:
                print(self._keys())
            while self.match.result is None and not self.auto:
                if session.turning or session.asked:
                    self._ask_people()
                else:
                    session.move_on()
                self.commentary.tell()
            if self.match.result and self.match.result.outcome == "endless" and not self.auto:
                print(self.say.result(self.match.result.to_dict()).headline)
                if self._read(f"f = {t('Settle it by cards held')}, q = {t('Quit')}") == "f":
                    session.finish()
        except EOFError:
            return
        finally:
            self._cover()

    def _cover(self, sealed: bool = False) -> None:
        """Take private cards, or a sealed answer, off the screen.

        The empty lines serve a screen that cannot be erased.
        """
        if self._uncovered or sealed:
            self._uncovered = None
            print(
                "\n" * shutil.get_terminal_size().lines + _ERASE + self.commentary.story, flush=True
            )

    def _is_covered(self, seat: int) -> bool:
        if self.session.viewer != SPECTATOR or seat == self._uncovered:
            return False
        own, public = (self.match.view(one).to_dict()["zones"] for one in (seat, SPECTATOR))
        return [zone["cards"] for zone in own] != [zone["cards"] for zone in public]

    def _keys(self) -> str:
        t = self.say.lang.t
        keys = {
            "a": t("Auto-play"),
            "s": t("Skip to the end"),
            "f": t("Finish now"),
            "g": t("Resign"),
            "h": t("Hint") if self.match.rules.game.has_choices else "",
            "r": t("Rules"),
            "q": t("Quit"),
        }
        return ", ".join(f"{key} = {label}" for key, label in keys.items() if label)

    def _read(self, prompt: str) -> str:
        print(prompt, flush=True)
        try:
            line = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        except UnicodeDecodeError:
            line = "?"
        typed = line.replace("\ufeff", "").strip().lower()
        if not line or typed in ("q", "quit"):
            raise EOFError
        return typed

    def _ask_people(self) -> None:
        session = self.session
        seat = session.asked or session.turning[0]
        question = self.match.question(seat)
        t, covered = self.say.lang.t, question is not None and self._is_covered(seat)
        if question and not covered:
            print(self._table(seat, in_full=True))
            prompt = self._prompt(seat, question)
        else:
            print(self._table(session.viewer, in_full=False))
            prompt = t("Press Enter to turn up cards.")
        if covered:
            prompt = t("Pass the keyboard. Next to choose: {seat}.", seat=self.say.name(seat))
            prompt += " " + t("When the others have looked away, type v to see your cards.")
        match typed := self._read(prompt):
            case "v" | "h" | "" if covered:
                self._uncovered = seat if typed == "v" else None
            case "a" | "s":
                self._cover()
                self._play_on(telling=typed == "a")
            case "f":
                self._cover()
                session.finish()
            case "g":
                self._cover()
                session.resign(seat)
            case "r":
                page = rules_page(self.say.lang, self.match.rules)
                print(*(line for line, _ in page_lines(page, 80)), sep="\n")
            case "h" if question:
                verdict = hint(self.match, seat)
                print(f"{self.say.lang.t('Hint')}: {_as_typed(question, verdict.answer)}")
                print(why(verdict, self.say.lang))
            case "?" | "help":
                print(self._keys())
            case _ if question:
                self._answer(seat, question, typed)
            case _:  # any other line will do, so that `yes | war play` plays
                session.move_on()

    def _play_on(self, telling: bool) -> None:
        def told() -> Steps[None]:
            for _ in self.session.skip():
                self.commentary.tell()
                yield

        steps = told() if telling else self.session.skip()
        try:
            while not run_for(_SAVES_APART, steps):
                self.session.keep()
        finally:
            self.session.keep()
        self.commentary.told = self.match.event_count
        if self.match.result is None:
            print(self.say.lang.t("The game is still not over."))

    def _table(self, seat: int, in_full: bool) -> str:
        """How the seats stand and, for a choice, every card that this seat can see."""
        say, view = self.say, self.match.view(seat).to_dict()
        lines = []
        for owner in (*self.match.game.seats, None):
            facts = []
            if owner and any(view["held"]):
                facts.append(say.lang.tn("{n} card", "{n} cards", view["held"][owner - 1]))
            facts += [
                say.reading(counter["id"], counter["value"])
                for counter in view["counters"]
                if counter["seat"] == owner and counter["value"]
            ]
            for zone in view["zones"] if in_full else ():
                cards = zone["cards"][-1:] if zone["layout"] == "heap" else zone["cards"]
                if zone["seat"] == owner and any(cards):
                    facts.append(f"{say.zone(zone['id'])}: {say.cards(filter(None, cards))}")
            if facts:
                lines.append((f"{say.name(owner)}: " if owner else "") + "; ".join(facts))
        return "  " + ("\n  " if in_full else " | ").join(lines)

    def _prompt(self, seat: int, question: Question) -> str:
        say, t = self.say, self.say.lang.t
        labels = say.choices(question.to_dict())
        if isinstance(question, Amount):
            how = "; ".join([bounds(say.lang, question.amounts), *(f"0 = {one}" for one in labels)])
        elif isinstance(question, SomeCards):
            how = "; ".join(
                [t("Type the numbers of the cards."), *(f"0 = {one}" for one in labels)]
            )
        elif isinstance(question, Order):
            how = t(
                "Type the numbers of the cards that go first, or one of: {words}.",
                words="sort, reverse, shuffle",
            )
        else:
            how = t("Type a number.")
        if isinstance(question, SomeCards | Order):
            labels = list(map(say.card, question.cards))
        listed = "  ".join(f"{number}) {label}" for number, label in enumerate(labels, 1))
        asked = f"{say.name(seat)}: {say.prompt(question.to_dict())}"
        return "\n".join([asked, how] if isinstance(question, Amount) else [asked, listed, how])

    def _answer(self, seat: int, question: Question, typed: str) -> None:
        step = self.match.step
        try:
            self.session.answer(seat, question.check(self._understand(seat, question, typed)))
        except ValueError:
            print(self.say.lang.t("{answer} is not a possible answer.", answer=quoted(typed)))
        else:
            self._cover(sealed=self.match.step == step)  # another person is yet to answer

    def _understand(self, seat: int, question: Question, typed: str) -> object:
        """People count from 1."""
        if isinstance(question, Amount):
            return int(typed)
        if isinstance(question, OneOf):
            return 0 if not typed and len(question.choices) == 1 else int(typed) - 1
        if isinstance(question, Order):
            strength, cards = self.match.view(seat).strength, question.cards
            orders = {
                "sort": sorted(question.first(), key=lambda place: -strength(cards[place])),
                "reverse": question.last(),
                "shuffle": question.random(Random()),
            }
            first = orders.get(typed) or _places(typed)
            return first + [place for place in question.first() if place not in first]
        return [] if typed == "0" else _places(typed)


def _places(typed: str) -> list[int]:
    return [int(number) - 1 for number in typed.replace(",", " ").split()]


def _as_typed(question: Question, answer: Answer) -> str:
    if isinstance(answer, int):
        return str(answer + isinstance(question, OneOf))
    return " ".join(str(place + 1) for place in answer) or "0"
