"""Simulated learners at Multiplication War: adaptive dealing against a shuffled deck.

    python benchmarks/learners.py [--learners 40] [--days 20]

This is a SIMULATION. It shows what the dealing does to these made-up learners, and is no evidence
about children. Each plays 20 questions with cards up to 10 on five days a week. It has a chance of
knowing each fact, which a try raises and each night lowers; the more days a fact was practised on,
the slower it fades. The figures are the same on any machine.
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from warcards.classroom.facts.dealing import Battle, next_battle, plain_battles
from warcards.classroom.facts.lesson import Lesson
from warcards.classroom.facts.mastery import Mastery
from warcards.classroom.facts.topics import Numbers, key_of

MONDAY = date(2026, 9, 7)
TABLE = 7


@dataclass(frozen=True)
class Kind:
    knows: Callable[[Numbers], float]  # at the start; it never falls below that
    gain: float = 0.3  # the share of what is missing that one try adds
    fading: float = 0.05  # the share that one night takes from a fact that was met on one day


KINDS = {
    "always misses the sevens": Kind(lambda fact: float(TABLE not in fact), gain=0),
    "weak at the sevens": Kind(lambda fact: 0.2 if TABLE in fact else 0.95),
    "weak at large facts": Kind(lambda fact: 0.2 if min(fact) > 3 else 0.9),
    "beginner": Kind(lambda fact: 0.1),
    "forgetful beginner": Kind(lambda fact: 0.1, fading=0.25),
    "knows it all": Kind(lambda fact: 0.98),
}


def learn(kind: Kind, adaptive: bool, seed: int, days: int) -> dict[str, float]:
    lesson = Lesson(game="multiplication", adaptive=adaptive)
    chance, mastery = Random(seed), Mastery()
    knows = {fact: kind.knows(fact) for fact in lesson.facts()}
    days_met: Counter[Numbers] = Counter()
    counts: Counter[str] = Counter()
    for day in range(days // 5 * 7):
        today, day_seed = MONDAY + timedelta(day), 1000 * seed + day
        dealt: list[Battle] = []
        for number in range(lesson.questions * (today.weekday() < 5)):
            battle = (
                next_battle(lesson, day_seed, dealt, [mastery], today)
                if adaptive
                else plain_battles(lesson, day_seed)[number]
            )
            dealt.append(battle)
            fact = lesson.topic.fact(battle.hands[0].numbers)
            right = chance.random() < knows[fact]
            mastery.add(key_of(fact), right, round(12_000 - 10_000 * knows[fact]), today)
            knows[fact] += kind.gain * (1 - knows[fact])
            counts.update({battle.winner: 1, "asked": 1, "right": right, "table": TABLE in fact})
        days_met.update({lesson.topic.fact(battle.hands[0].numbers) for battle in dealt})
        for fact, known in knows.items():
            knows[fact] = max(known * (1 - kind.fading / max(days_met[fact], 1)), kind.knows(fact))
    return {
        "known at the end": statistics.mean(knows.values()),
        "questions with a 7": counts["table"] / counts["asked"],
        "right first time": counts["right"] / counts["asked"],
        "battles won": counts["mine"] / (counts["mine"] + counts["theirs"]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=40, help="of each kind")
    parser.add_argument("--days", type=int, default=20, help="of school, in whole weeks")
    arguments = parser.parse_args()
    print("A simulation, and no evidence about children. Each cell: shuffled → adaptive.\n")
    widest = 0.0
    for place, (name, kind) in enumerate(KINDS.items()):
        runs = [
            [learn(kind, adaptive, seed, arguments.days) for seed in range(arguments.learners)]
            for adaptive in (False, True)
        ]
        columns = list(runs[0][0])
        if place == 0:
            print(f"| simulated learner | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
        figures = [[[one[column] for one in run] for run in runs] for column in columns]
        cells = [" → ".join(f"{statistics.mean(f):.0%}" for f in pair) for pair in figures]
        errors = [statistics.stdev(f) / len(f) ** 0.5 for pair in figures for f in pair]
        widest = max(widest, *errors)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    print(f"\nThe largest standard error is {100 * widest:.1f} percentage points.")


if __name__ == "__main__":
    main()
