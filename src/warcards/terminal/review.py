"""A finished game's review as lines of text, which grow as its moves are judged."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..coach.course import Course
from ..coach.reviewing import Move, accounts, before_answers, costliest, judged_moves
from ..coach.telling import (
    Told,
    require_over,
    standing,
    tell_accounts,
    tell_deal,
    tell_move,
    tell_turning_point,
)
from ..engine.record import Chair, Record
from ..language import Language
from ..language.results import by_seat
from ..session.names import names_in_result
from ..session.steps import Steps, run_all
from .ending import ending
from .labels import heading, narrator_for

_BARS = " ▁▂▃▄▅▆▇█"
_AXIS = 5  # columns for "100% "


class Moment(NamedTuple):
    """The deal, a turning point or a costly `move`. `step` is where the replay shows it."""

    told: Told
    round: int
    step: int
    move: Move | None = None


class ReviewText:
    """A review told from the side of `seat`. Its moves appear as `judging` goes on."""

    def __init__(self, record: Record, lang: Language, seat: int) -> None:
        self.record, self.seat = record, seat or 1
        self.course = course = Course(record)
        run_all(course.follow())
        require_over(course.match)
        self.chances = course.chances
        chairs = [Chair(name) for name in names_in_result(lang, record)]
        self.say = say = narrator_for(lang, record.rules, chairs)
        self.title = f"{lang.t('Review')} · {heading(say, record.name)}"
        self.ending = ending(say, course.match)
        self.turning_points = [Moment(tell_deal(say, course), 0, 0)]
        for mark, number in enumerate(course.turning_points(), 1):
            title, lines = tell_turning_point(say, course, number, seat)
            told, step = Told(f"({mark}) {title}", lines), course.rounds[number - 1].step
            self.turning_points.append(Moment(told, number, step))
        self.progress: float | None = 0 if record.rules.game.has_choices else None
        self._mistakes: dict[Move, Moment] = {}

    def judging(self) -> Steps[None]:
        """`progress` goes from 0 to 1, and is None once all moves are judged."""
        tables = before_answers(self.record)
        for move in judged_moves(self.record):
            if move and move.cost:
                step, _, match = next(one for one in tables if one[1] == move.index)
                question = match.question(move.seat)
                assert question is not None
                title, lines = tell_move(self.say, question, move)
                table = self._table(match.view(move.seat).to_dict())
                self._mistakes[move] = Moment(Told(title, table + lines), move.round, step, move)
            if move:
                self.progress = move.index / len(self.record.answers)
            yield
        self.progress = None

    def costliest(self, seat: int) -> list[Moment]:
        return [self._mistakes[move] for move in costliest(self._mistakes, seat)]

    def parts(self) -> Iterator[str | Moment]:
        """What comes under the graph: headings and lines, and moments that can be picked."""
        t = self.say.lang.t
        yield from self.turning_points
        for seat in self.record.rules.chairs if self.record.rules.game.has_choices else ():
            yield from ["", f"{t('The costliest moves')}: {self.say.name(seat)}"]
            yield from self.costliest(seat)
            if self.progress is None and not self.costliest(seat):
                yield "  " + t("No other choice would have been clearly better.")
        if self.progress is None:
            yield from ["", *self._accounts()]
        yield from ["", *self.ending]

    def graph(self, width: int, height: int) -> list[str]:
        """The seat's chance as bars, with the turning points' numbers above them."""
        columns = self._columns(width)
        marks = [" "] * len(columns)
        for number, moment in enumerate(self.turning_points[1:], 1):
            marks[self.column_of(moment.round, width) - _AXIS] = str(number)
        eighths = [round(8 * height * self.chances[n][self.seat - 1]) for n in columns]
        labels = {height - 1: "100%", 0: "0%"}
        rows = [
            labels.get(row, "").rjust(_AXIS - 1)
            + "│"
            + "".join(_BARS[min(8, max(0, one - 8 * row))] for one in eighths)
            for row in reversed(range(height))
        ]
        caption = self.say.lang.t("Chance to win, round by round")
        return [f"{caption}: {self.say.name(self.seat)}", " " * _AXIS + "".join(marks), *rows]

    def column_of(self, number: int, width: int) -> int:
        """The first column of the graph that shows this round, or the next after it."""
        return _AXIS + sum(shown < number for shown in self._columns(width))

    def reading(self, number: int) -> str:
        t = self.say.lang.t
        when = t("Round {n}", n=number) if number else t("The deal")
        return f"{when}: {standing(self.say, self.chances[number])}"

    def _columns(self, width: int) -> list[int]:
        last, count = len(self.chances) - 1, max(2, width - _AXIS)
        return [round(column * last / (count - 1)) for column in range(count)]

    def _accounts(self) -> list[str]:
        say = self.say
        names = [say.name(seat) for seat in self.course.match.game.seats]
        rows = tell_accounts(say, accounts(self.course, list(self._mistakes)))
        rows.insert(0, [say.lang.t("Chance to win"), *names])
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        return [
            "  ".join([label.ljust(first), *map(str.rjust, cells, widths)])
            for label, *cells in rows
        ]

    def _table(self, view: dict[str, Any]) -> list[str]:
        """A line for each zone with cards that the seat could see, and one of the standing."""
        say, lines = self.say, []
        for zone in view["zones"]:
            cards: Sequence[str] = zone["cards"][-1:] if zone["layout"] == "heap" else zone["cards"]
            if any(cards):
                owner = f"{say.name(zone['seat'])} · " if zone["seat"] else ""
                lines.append(f"{owner}{say.zone(zone['id'])}: {say.cards(filter(None, cards))}")
        if view["scores"]:
            return [say.lang.t("Scores: {scores}.", scores=by_seat(say, view["scores"])), *lines]
        return [say.lang.t("Cards held: {cards}.", cards=by_seat(say, view["held"])), *lines]


def print_review(text: ReviewText, command: str) -> None:
    """The graph at once, and the rest when the moves are judged. `command` reviews this game."""
    print(text.title, *text.graph(72, 5), "", sep="\n", flush=True)
    run_all(text.judging())
    for part in text.parts():
        if isinstance(part, str):
            print(part)
            continue
        lines = part.told.lines
        if part.move:
            again = f"{command} --try {part.move.index}"
            lines = [*lines, f"{text.say.lang.t('Try again from here')}: {again}"]
        print(f"  {part.told.title}", *lines, sep="\n    ")
