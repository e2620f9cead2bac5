"""A record is the game: one JSON document for saving, resuming, replaying and sharing."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple

from .cards import Card
from .chance import read_seed, seed_text
from .errors import WarError
from .game import Game, Rules
from .match import Match
from .rewindable import FINISH, RESIGN

FORMAT, VERSION = "warcards-record", 1
MAX_MOVES = 5_000_000
MAX_NAME = 100


class Chair(NamedTuple):
    """Who takes a seat: a person, or the bot that `bot` names."""

    name: str = ""
    bot: str | None = None


@dataclass(frozen=True)
class Record:
    rules: Rules
    seed: int
    piles: Sequence[Sequence[Card]] | None
    chairs: Sequence[Chair]
    turns: int  # how often cards were turned up; the rules say where among the answers
    answers: Sequence[tuple[int, Any]]
    name: str = ""  # of the house rules
    concessions: Sequence[tuple[int, int]] = ()  # each seat, and the moves before it

    @classmethod
    def of(cls, match: Match, chairs: Sequence[Chair], name: str = "") -> "Record":
        moves = match.turns, tuple(match.answers)
        return cls(
            match.rules, match.seed, match.piles, tuple(chairs), *moves, name, match.concessions
        )

    def to_dict(self) -> dict[str, Any]:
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
            **({"conceded": [list(one) for one in self.concessions]} if self.concessions else {}),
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
        return cls(rules, seed, piles, chairs, turns, given, name, concessions)

    def steps(self, match: Match | None = None) -> Iterator[Match]:
        """Play the record again, yielding the one match at the start and after every move."""
        match = match or Match(self.rules, self.seed, self.piles)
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

    def replay(self) -> Match:
        """The match as it stood when it was saved."""
        return deque(self.steps(), maxlen=1)[0]


def _give(match: Match, seat: int, answer: object) -> None:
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


def _read_chair(seat: Any) -> Chair:
    _require(isinstance(seat, dict), "seats")
    chair = Chair(seat.get("name", ""), seat.get("bot"))
    _require(_is_name(chair.name) and (chair.bot is None or _is_name(chair.bot)), "seats")
    return chair
