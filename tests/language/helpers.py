"""Narrated games, for the tests and for the playthroughs that `scripts/texts` remakes."""

from pathlib import Path
from random import Random

from warcards.engine.events import SPECTATOR
from warcards.engine.game import Rules
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import GAMES
from warcards.games.flip.example import NAMES
from warcards.language import ENGLISH
from warcards.testing.description import StrictNarrator

PLAYTHROUGHS = Path(__file__).with_name("playthroughs")

# For each game, a seed and a number of rounds that show off its special rules.
USUAL = (1, 12)
SHOWCASES = {
    "classic": (2, 12),
    "three-down": (2, 12),
    "jokers": (2, 12),
    "sudden-death": (2, 12),
    "three-wars": (2, 12),
    "razboi": (50, 12),
    "pyanitsa": (1, 12),
    "rat": (2, 12),
    "partisan-jokers": (1, 12),
    "raw": (2, 12),
    "addition": (19, 12),
    "subtraction": (2, 12),
    "multiplication": (8, 12),
    "peace": (45, 12),
    "arneson": (6, 8),
    "casino": (7, 8),
    "casualties": (92, 8),
    "clone": (6, 6),
    "duel-of-kings": (1, 10),
    "fire": (4, 8),
    "hundred-years": (1, 8),
    "king-up-queen-down": (28, 12),
    "kingdom": (2, 30),
    "knockout": (2, 45),
    "little-wars": (24, 2),
    "napoleon": (1, 30),
    "one-battle": (3, 10),
    "packets": (26, 12),
    "poker": (1, 6),
    "prisoners": (2, 10),
    "psycho": (1, 10),
    "space": (8, 6),
    "speed": (2, 12),
    "steal": (3, 10),
    "tod-und-leben": (25, 16),
}


def moments(rules, seed, rounds):
    """Random play, as (match, event) and (match, (seat, question, answer)) in their order."""
    match = RecordedRun(rules, seed, stop_after=rounds)
    rng = Random(seed)
    told = 0
    while True:
        events = match.events(SPECTATOR, told)
        told += len(events)
        yield from ((match, event) for event in events)
        if match.result:
            return
        if match.turning:
            match.turn()
            continue
        seat = match.waiting[0]
        question = match.question(seat)
        answer = question.random(rng)
        yield match, (seat, question.to_dict(), answer)
        match.answer(seat, answer)


def answer_text(say, question, answer):
    if question["kind"] == "one":
        return say.choices(question)[answer]
    if not answer and say.choices(question):
        return say.choices(question)[0]
    if question["kind"] == "amount":
        return str(answer)
    return say.cards(question["cards"][place] for place in answer)


def narration(rules, seed, rounds, lang=ENGLISH, spoken=False):
    say = StrictNarrator(lang, rules, NAMES, spoken)
    lines = []
    for match, moment in moments(rules, seed, rounds):
        if isinstance(moment, tuple):
            seat, question, answer = moment
            answered = answer_text(say, question, answer)
            lines.append(f"  {say.name(seat)} | {say.prompt(question)} > {answered}")
        elif moment.get("kind") == "round":
            lines.append(f"-- {moment['rounds']}: {moment['scores'] or moment['held']}")
        elif moment.get("kind") == "end":
            lines += [say.event(moment), *say.result(match.result.to_dict()).details]
        elif sentence := say.event(moment):
            lines.append(sentence)
    return lines


def playthrough(game):
    seed, rounds = SHOWCASES.get(game, USUAL)
    heading = f"{game}, seed {seed}, random choices. Remake with scripts/texts."
    return "\n".join([heading, "", *narration(Rules.of(GAMES[game]), seed, rounds)]) + "\n"
