"""A record is the game: one JSON document for saving, resuming, replaying and sharing."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from .cards import Card
from .chance import read_seed, seed_text
from .errors import WarError
from .game import Game, Rules
from .recorded_run import RecordedRun
from .run import FINISH, RESIGN

FORMAT, VERSION = "warcards-record", 1
MAX_MOVES = 5_000_000
MAX_NAME = 100


class Chair(NamedTuple):
    """Who takes a seat: a person, or the bot that `bot` names."""

    name: str = ""
    bot: str | None = None


class Spell(NamedTuple):
    """Who plays a seat from one move on, until the seat's next spell."""

    seat: int
    start: int  # how many moves came before it
    chair: Chair
    stand_in: str | None = None  # the bot that plays for the person in the chair
    agreed: bool = False  # the person left it to the stand-in, by skipping or resigning

    def to_dict(self) -> dict[str, Any]:
        who = self.chair._asdict() | {"stand_in": self.stand_in, "agreed": self.agreed}
        return {"seat": self.seat, "from": self.start, **who}


@dataclass(frozen=True)
class Record:
    rules: Rules
    seed: int
    piles: Sequence[Sequence[Card]] | None
    chairs: Sequence[Chair]  # who had each seat last
    turns: int  # how often cards were turned up; the rules say where among the answers
    answers: Sequence[tuple[int, Any]]
    name: str = ""  # of the house rules
    concessions: Sequence[tuple[int, int]] = ()  # each seat, and the moves before it
    spells: Sequence[Spell] = ()  # of the seats that changed hands, the earliest first
    second_try_from: int | None = None  # how many of the moves were taken from another game

    @classmethod
    def of(cls, match: RecordedRun, chairs: Sequence[Chair], name: str = "") -> "Record":
        moves = match.turns, tuple(match.answers)
        return cls(
            match.rules, match.seed, match.piles, tuple(chairs), *moves, name, match.concessions
        )

    @property
    def moves(self) -> int:
        return self.turns + len(self.answers)

    def at(self, match: RecordedRun) -> "Record":
        """This record with the moves of a match that has gone on from it."""
        answers = tuple(match.answers)
        return replace(self, turns=match.turns, answers=answers, concessions=match.concessions)

    def spells_of(self, seat: int) -> list[Spell]:
        """At least one."""
        spells = [spell for spell in self.spells if spell.seat == seat]
        return spells or [Spell(seat, 0, self.chairs[self.rules.chairs.index(seat)])]

    def spells_at(self, move: int) -> list[Spell]:
        """For each chair, who plays it once this many moves have been made."""
        return [
            [spell for spell in self.spells_of(seat) if spell.start <= move][-1]
            for seat in self.rules.chairs
        ]

    def seated(
        self, seat: int, chair: Chair, stand_in: str | None = None, agreed: bool = False
    ) -> "Record":
        """This record with a new spell from its next move on. One without a move is dropped."""
        new = Spell(seat, self.moves, chair, stand_in, agreed)
        own = [spell for spell in self.spells_of(seat) if spell.start < new.start]
        if not own or own[-1]._replace(start=new.start) != new:
            own.append(new)
        if own == [Spell(seat, 0, chair)]:
            own = []
        spells = [spell for spell in self.spells if spell.seat != seat] + own
        chairs = dict(zip(self.rules.chairs, self.chairs, strict=True)) | {seat: chair}
        spells.sort(key=lambda spell: (spell.start, spell.seat))
        return replace(self, chairs=tuple(chairs.values()), spells=tuple(spells))

    def second_try(self, turns: int, answers: int, seat: int, bot: str) -> "Record":
        """A new game from these first turns and answers, with a person in `seat` against bots."""
        moves = turns + answers
        record = replace(self, turns=turns, answers=self.answers[:answers], concessions=())
        for spell in self.spells_at(moves):
            person = Chair() if spell.chair.bot else spell.chair
            record = record.seated(spell.seat, person if spell.seat == seat else Chair(bot=bot))
        return replace(record, second_try_from=moves)

    def to_dict(self) -> dict[str, Any]:
        rare = {
            "conceded": [list(one) for one in self.concessions] or None,
            "spells": [spell.to_dict() for spell in self.spells] or None,
            "second_try_from": self.second_try_from,
        }
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self.rules.game.id,
            "rules_version": self.rules.game.rules_version,
            "name": self.name,
            "options": dict(self.rules.options),
            "seed": seed_text(self.seed),
            "piles": self.piles and [" ".join(pile) for pile in self.piles],
            "seats": [chair._asdict() for chair in self.chairs],
            "turns": self.turns,
            "answers": [[seat, copy(answer)] for seat, answer in self.answers],
            **{field: value for field, value in rare.items() if value is not None},
        }

    @classmethod
    def from_dict(cls, data: Any, find: Callable[[str, int], type[Game]]) -> "Record":
        """Check a record's form; `replay` checks its moves. `find` takes an id and a version."""
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise WarError("This is not a saved game of warcards.")
        version = _field(data, "version", int)
        if version > VERSION:
            raise WarError(
                "This game was saved by a newer warcards (format {version}; this one reads up to "
                "{known}). Upgrade warcards to open it.",
                version=version,
                known=VERSION,
            )
        _require(version >= 1, "version")
        rules_version = data.get("rules_version", 1)
        _require(type(rules_version) is int, "rules_version")
        game = find(_field(data, "game", str), rules_version)
        rules = Rules.of(game, _field(data, "options", dict))
        seed = read_seed(_field(data, "seed", str, int))
        piles = None if data.get("piles") is None else rules.read_piles(data["piles"])
        chairs = [_read_chair(seat) for seat in _field(data, "seats", list)]
        _require(len(chairs) == len(rules.chairs), "seats")
        turns, answers = _field(data, "turns", int), _field(data, "answers", list)
        _require(0 <= turns <= MAX_MOVES, "turns")
        _require(len(answers) <= MAX_MOVES and all(map(_is_answer, answers)), "answers")
        name = data.get("name", "")
        _require(_is_name(name), "name")
        conceded = data.get("conceded", [])
        _require(isinstance(conceded, list) and all(map(_is_answer, conceded)), "conceded")
        _require(all(type(moves) is int for _, moves in conceded), "conceded")
        given, concessions = [(s, a) for s, a in answers], tuple((s, m) for s, m in conceded)
        spells, second_try = read_spells(data), data.get("second_try_from")
        _require(all(spell.seat in rules.chairs for spell in spells), "spells")
        _require(second_try is None or type(second_try) is int, "second_try_from")
        return cls(rules, seed, piles, chairs, turns, given, name, concessions, spells, second_try)

    def steps(self, match: RecordedRun | None = None) -> Iterator[RecordedRun]:
        """Play the record again, yielding the one match at the start and after every move."""
        match = match or RecordedRun(self.rules, self.seed, self.piles)
        yield match
        answers, concessions = deque(self.answers), deque(self.concessions)
        while answers or concessions or match.turns < self.turns:
            try:
                moves, more = match.turns + len(match.answers), answers or match.turns < self.turns
                if concessions and (concessions[0][1] <= moves or not more):
                    match.concede(concessions.popleft()[0])
                elif match.turns < self.turns and (match.turning or not answers):
                    match.turn()
                else:
                    _give(match, *answers.popleft())
            except WarError as error:
                raise WarError(
                    "The saved game is damaged: move {move} does not fit the rules.",
                    move=match.turns + len(match.answers) + 1,
                ) from error
            yield match

    def replay(self) -> RecordedRun:
        """The match as it stood when it was saved."""
        return deque(self.steps(), maxlen=1)[0]


def read_spells(data: dict[str, Any]) -> tuple[Spell, ...]:
    """Those of a record's JSON. It needs no rules, so the game need not be installed."""
    entries = data.get("spells", [])
    _require(isinstance(entries, list), "spells")
    spells: list[Spell] = []
    latest: dict[int, int] = {}  # the start of each seat's latest spell
    for entry in entries:
        chair = _read_chair(entry, "spells")
        seat, start, stand_in = entry.get("seat"), entry.get("from"), entry.get("stand_in")
        _require(type(seat) is type(start) is int and _is_name(stand_in or ""), "spells")
        _require(start > latest[seat] if seat in latest else start == 0, "spells")
        latest[seat] = start
        spells.append(Spell(seat, start, chair, stand_in or None, bool(entry.get("agreed"))))
    return tuple(spells)


def _give(match: RecordedRun, seat: int, answer: object) -> None:
    if answer in (FINISH, RESIGN):
        match.break_off(seat, str(answer))
    else:
        match.answer(seat, answer)


def _require(sound: bool, field: str) -> None:
    if not sound:
        raise WarError("The saved game is damaged: '{field}' is missing or wrong.", field=field)


def _field(data: dict[str, Any], field: str, *kinds: type) -> Any:
    _require(type(data.get(field)) in kinds, field)
    return data[field]


def _is_answer(entry: object) -> bool:
    return isinstance(entry, list) and len(entry) == 2 and type(entry[0]) is int


def _is_name(name: object) -> bool:
    return isinstance(name, str) and len(name) <= MAX_NAME


def _read_chair(seat: Any, field: str = "seats") -> Chair:
    _require(isinstance(seat, dict), field)
    chair = Chair(seat.get("name", ""), seat.get("bot"))
    _require(_is_name(chair.name) and (chair.bot is None or _is_name(chair.bot)), field)
    return chair
