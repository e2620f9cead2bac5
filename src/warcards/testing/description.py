"""Checks of all that a game has besides its rules: advice, words and a typical length."""

from math import sqrt

from ..bots.search import Expert
from ..bots.seating import ask_bot, play_game
from ..bots.sensible import Sensible
from ..engine.chance import game_seed
from ..engine.events import SPECTATOR
from ..engine.game import Rules
from ..engine.questions import Choice, OneOf
from ..games.base import Length
from ..games.catalogue import GameSpec, find_rules, typical_length
from ..language import ENGLISH, LANGUAGES
from ..language.narrator import Narrator
from ..language.pages import rules_page
from ..language.words import words_of
from .trials import Trial, make, require

_SHARES = Length(10, 50, 90)  # percent of games that are over by each length
_GAMES_CHECKED = 200


def bots_can_play(trials: list[Trial]) -> None:
    for number, (match, move) in enumerate(trials[0].moments(of_each_kind=1)):
        if move and (question := match.question(move[0])):
            question.check(ask_bot(Sensible, match, move[0]))
            if number % 4 == 0:
                question.check(ask_bot(Expert, match, move[0]))


class StrictNarrator(Narrator):
    def missing(self, table: str, key: str) -> str:
        raise AssertionError(f"Its words have nothing for {key!r} in {table}.")


def everything_has_words(trials: list[Trial]) -> None:
    """A game that has no words of its own is told by its ids, and need only not fail."""
    rules = trials[0].rules
    kind = Narrator if words_of(rules.game).derived else StrictNarrator
    narrators = [kind(lang, rules) for lang in LANGUAGES.values()]
    table = rules.new_game().table
    try:
        for say in narrators:
            rules_page(say.lang, rules)
            for zone in table.zones:
                say.zone(zone)
            for name, counter in table.counters.items():
                if counter.style != "hidden":
                    say.reading(name, counter.value)
        for trial in trials:
            _tell(trial, narrators)
    except (KeyError, IndexError, ValueError) as error:
        raise AssertionError(f"A text cannot be filled in: {error!r}") from error


def _tell(trial: Trial, narrators: list[Narrator]) -> None:
    for match, move in trial.moments(of_each_kind=1):
        after = match.copy()
        make(after, move)
        question = match.question(move[0]) if move else None
        for say in narrators:
            if question:
                say.prompt(question.to_dict())
                say.choices(question.to_dict())
            for event in after.events(SPECTATOR, match.event_count if match.step > 1 else 0):
                say.event(event)
                say.headline(event)


def choices_look_different(trials: list[Trial]) -> None:
    """Two choices may share a label only if they are equal cards, such as two jokers."""
    if not trials[0].rules.game.has_choices:
        return
    say = Narrator(ENGLISH, trials[0].rules)
    for trial in trials:
        for match, move in trial.moments(of_each_kind=1):
            question = match.question(move[0]) if move else None
            if isinstance(question, OneOf):
                _require_different(say.choices(question.to_dict()), question)


def _require_different(labels: list[str], question: OneOf) -> None:
    first_with: dict[str, Choice] = {}
    for label, choice in zip(labels, question.choices, strict=True):
        first = first_with.setdefault(label, choice)
        require(
            first is choice or (choice.card and first._replace(place=choice.place) == choice),
            f"Two choices of '{question.topic}' both read {label!r}. Give them other names, or "
            "put the fact that differs, such as {seat} or {card}, into their words.",
        )


def typical_length_is_true(trials: list[Trial]) -> None:
    """Within four standard errors. A game need not state a length."""
    game = trials[0].rules.game
    if (stated := typical_length(game)) is None:
        return
    rounds = rounds_of_games(Rules.of(game), _GAMES_CHECKED)
    require(rounds, "Every game is endless, so no length is typical.")
    for length, percent in zip(stated, _SHARES, strict=True):
        before = 100 * sum(one < length for one in rounds) / len(rounds)
        by = 100 * sum(one <= length for one in rounds) / len(rounds)
        room = 4 * sqrt(percent * (100 - percent) / len(rounds))
        require(
            before - room <= percent <= by + room,
            f"{by:.0f}% of games are over by round {length}, not {percent}%. "
            "Take typical_length from warcards.testing.measure_length.",
        )


def measure_length(game: GameSpec, games: int = 2000) -> Length:
    """The `typical_length` for a game's class: `sensible` bots play the batch with seed 1.

    Endless games are left out. One that is stopped counts with the rounds that it had played.

    >>> measure_length("tod-und-leben", games=100)
    Length(short=13, median=15, long=16)
    """
    rounds = sorted(rounds_of_games(find_rules(game), games))
    require(rounds, "Every game is endless, so no length is typical.")
    return Length(*(rounds[len(rounds) * percent // 100] for percent in _SHARES))


def rounds_of_games(rules: Rules, games: int) -> list[int]:
    bots = dict.fromkeys(rules.chairs, Sensible)
    results = (play_game(rules, game_seed(1, number), {**bots}).result for number in range(games))
    return [result.rounds for result in results if result and result.outcome != "endless"]
