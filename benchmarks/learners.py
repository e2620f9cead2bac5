"""Simulated learners at the times tables: a shuffled deck, an adaptive lesson, and the path.

    python benchmarks/learners.py [--learners 40] [--days 20]

This is a SIMULATION. It shows what the dealing does to these made-up learners, and is no evidence
about children. Each practises on five days a week. It has a chance of knowing each fact, which a
question raises and each night lowers; the more days a fact was practised on, the slower it fades.
The better it knows a fact, the sooner it answers. The figures are the same on any machine.

The path teaches a new fact by showing its answer. That raises the chance as much as any question
does, and is left out of "right first time". "Known" is of the 55 facts from 1 × 1 to 10 × 10.
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from warcards.classroom.facts.dealing import Learner
from warcards.classroom.facts.lesson import MOST_QUESTIONS, Lesson
from warcards.classroom.facts.practice import DAY_MS, Practice
from warcards.classroom.facts.steps import PATHS
from warcards.classroom.facts.topics import Numbers

MONDAY = date(2026, 9, 7)
GAME = "multiplication"
FIRST_SEED = 1000  # the path's constants were chosen with seeds below 100
AFTER_A_MISS_MS, WINNER_MS = 8000, 2000  # to count the picture, and to say who wins


@dataclass(frozen=True)
class Kind:
    knows: Callable[[Numbers], float]  # at the start; it never falls below that
    gain: float = 0.3  # the share of what is missing that one question adds
    fading: float = 0.05  # the share that one night takes from a fact that was met on one day


KINDS = {
    "beginner": Kind(lambda fact: 0.1),
    "forgetful beginner": Kind(lambda fact: 0.1, fading=0.25),
    "weak at large facts": Kind(lambda fact: 0.2 if min(fact) > 3 else 0.9),
    "weak at the sevens": Kind(lambda fact: 0.2 if 7 in fact else 0.95),
    "knows it all": Kind(lambda fact: 0.98),
}
# Each is played until it ends, or for five minutes.
LESSONS = {
    "shuffled, 20 questions": Lesson(game=GAME),
    "adaptive, 20 questions": Lesson(game=GAME, adaptive=True),
    "adaptive, five minutes": Lesson(game=GAME, adaptive=True, questions=MOST_QUESTIONS),
    "the path": Lesson(path=(GAME,)).checked(),
}


def learn(kind: Kind, lesson: Lesson, seed: int, days: int) -> dict[str, float]:
    """One learner's figures after so many days of school."""
    chance, child = Random(seed), Learner()
    knows = {fact: kind.knows(fact) for fact in PATHS[GAME][-1].facts}
    days_met: Counter[Numbers] = Counter()
    tries: list[list[bool]] = []  # of each day
    asked, days_to_finish = 0, 1
    for day in range(days // 5 * 7):
        today, met = MONDAY + timedelta(day), set()
        if today.weekday() < 5:
            practice = Practice.begin(lesson, 1000 * seed + day, [child], today)
            tries.append([])
            while not practice.finished and (
                practice.spent_ms < DAY_MS or lesson.questions < MOST_QUESTIONS
            ):
                a, b = fact = lesson.topic.fact(practice.battle.hands[0].numbers)
                right = practice.is_taught or chance.random() < knows[fact]
                ms = round(12_000 - 10_000 * knows[fact])
                if practice.answer(a * b + (not right), ms, [child], today).is_try:
                    tries[-1].append(right)
                if not right:
                    practice.answer(a * b, AFTER_A_MISS_MS, [child], today)
                practice.answer(practice.battle.winner, WINNER_MS, [child], today)
                knows[fact] += kind.gain * (1 - knows[fact])
                met.add(fact)
            asked += practice.done
            days_to_finish += not child.place.is_through(GAME)
        days_met.update(met)
        for fact, known in knows.items():
            knows[fact] = max(known * (1 - kind.fading / max(days_met[fact], 1)), kind.knows(fact))
    return {
        "right first time": statistics.mean(right for day in tries for right in day),
        "in the first week": statistics.mean(right for day in tries[:5] for right in day),
        "known at the end": statistics.mean(knows[fact] for fact in knows if 0 not in fact),
        "questions a day": asked / days,
        "days to finish": days_to_finish,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=40, help="of each kind")
    parser.add_argument("--days", type=int, default=20, help="of school, in whole weeks")
    arguments = parser.parse_args()
    shares = ["right first time", "in the first week", "known at the end"]
    days, seeds, widest = arguments.days, range(FIRST_SEED, FIRST_SEED + arguments.learners), 0.0
    print("A simulation, and no evidence about children.\n")
    print(f"| learner | lesson | {' | '.join(shares)} | questions a day | median days to finish |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for name, kind in KINDS.items():
        for way, lesson in LESSONS.items():
            runs = [learn(kind, lesson, seed, days) for seed in seeds]
            figures = {column: [run[column] for run in runs] for column in runs[0]}
            widest = max(widest, *(statistics.stdev(figures[s]) / len(runs) ** 0.5 for s in shares))
            finish = statistics.median(figures["days to finish"])
            cells = [
                *(f"{statistics.mean(figures[share]):.1%}" for share in shares),
                f"{statistics.mean(figures['questions a day']):.0f}",
                "" if not lesson.path else f"over {days}" if finish > days else f"{finish:g}",
            ]
            print(f"| {name} | {way} | {' | '.join(cells)} |", flush=True)
    print(f"\nThe largest standard error is {100 * widest:.1f} percentage points.")


if __name__ == "__main__":
    main()
