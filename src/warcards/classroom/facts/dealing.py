"""The battles of a practice, dealt one at a time to suit the lesson and the children."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Literal, NamedTuple

from ...engine.cards import rank_code
from ...engine.chance import game_seed
from .adapting import Choice, Needs, preferring
from .lesson import Lesson
from .mastery import Mastery
from .path import Place, next_fact
from .steps import facts_before
from .topics import Numbers, Topic

Winner = Literal["mine", "theirs", "tie"]
_TIES = 1 / 12
_CATCHING_UP = 0.12  # how much less likely a side is to win, for each battle that it is ahead


@dataclass
class Learner:
    """What is known of one child in the game of a practice."""

    mastery: Mastery = field(default_factory=Mastery)
    place: Place = field(default_factory=Place)  # only a path uses it


class Hand(NamedTuple):
    cards: list[str]
    numbers: Numbers
    weak: bool = False  # these two are its `Choice`'s
    taught: bool = False


class Battle(NamedTuple):
    """One comparison of a game. "mine" is the first hand, and "theirs" the second."""

    hands: tuple[Hand, Hand]
    winner: Winner
    war: bool
    new_deal: bool
    held: list[int]
    taken: int


def next_battle(
    lesson: Lesson, seed: int, before: Sequence[Battle], children: Sequence[Learner], today: date
) -> Battle:
    """The battle after those `before`, for one child against the computer or for two."""
    chance, topic = Random(game_seed(seed, len(before))), lesson.topic
    if lesson.adaptive or lesson.path:
        choices = _suited(lesson, before, children, today, chance)
    else:
        choices = [_shuffled(lesson, list(lesson.facts()), chance) for _ in range(2)]
    used: Counter[str] = Counter()
    mine, theirs = (_hand(lesson, choice, used, chance) for choice in choices)
    winner = _winner(topic, mine.numbers, theirs.numbers)

    share = 2 * len({abs(n) for n in lesson.numbers})  # half of four suits
    held, war = _left_after(topic, before[-1]) if before else ([share, share], False)
    if new_deal := min(held) < topic.cards + war:
        held, war = [share, share], False
    pot = 2 * share - sum(held) + 2 * (topic.cards + war)
    return Battle((mine, theirs), winner, war, new_deal, held, 0 if winner == "tie" else pot)


def _suited(
    lesson: Lesson,
    before: Sequence[Battle],
    children: Sequence[Learner],
    today: date,
    chance: Random,
) -> list[Choice]:
    """One hand gets the fact that its child needs, and the other one that gives a winner drawn
    beforehand. Otherwise a child who is weak at the nines would always win, and one who is weak at
    the twos never. Two children take turns to be served first.
    """
    topic, first = lesson.topic, len(before) % len(children)

    def choose(seat: int, facts: list[Numbers]) -> Choice:
        if seat == len(children):
            return _shuffled(lesson, facts, chance)
        child, hands = children[seat], [battle.hands[seat] for battle in before]
        earlier = [Choice(topic.fact(hand.numbers), hand.weak, hand.taught) for hand in hands]
        if lesson.path:
            return next_fact(lesson.game, child.place, child.mastery, today, earlier, chance)
        return Needs(lesson, child.mastery, today, earlier).choose(facts, chance)

    wins = Counter(battle.winner for battle in before)
    mine_wins = chance.random() < 0.5 - _CATCHING_UP * (wins["mine"] - wins["theirs"])
    wanted = "tie" if chance.random() < _TIES else "mine" if mine_wins else "theirs"
    if lesson.path:
        facts = facts_before(lesson.game, children[0].place.step + 1)
    else:
        facts = list(lesson.facts())
    served = choose(first, facts)

    def outcome(fact: Numbers) -> Winner:
        return _winner(topic, *((fact, served.fact) if first else (served.fact, fact)))

    facts = preferring(facts, lambda fact: outcome(fact) in (wanted, "tie"))  # 0 can beat nothing
    other = choose(1 - first, preferring(facts, lambda fact: outcome(fact) == wanted))
    return [other, served] if first else [served, other]


def _shuffled(lesson: Lesson, facts: list[Numbers], chance: Random) -> Choice:
    odds = None if lesson.path else [lesson.facts()[fact] for fact in facts]
    return Choice(chance.choices(facts, odds)[0])


def _hand(lesson: Lesson, choice: Choice, used: Counter[str], chance: Random) -> Hand:
    """Cards for a fact, in suits that are not on the table yet."""
    topic, numbers = lesson.topic, choice.fact
    if topic.operation != "quotient":
        numbers = tuple(chance.sample(numbers, len(numbers)))
    cards = []
    for n in numbers:
        suits = "SHDC" if not topic.red_is_negative else "HD" if n < 0 else "SC"
        rank = str(abs(n)) if lesson.largest else rank_code(n - (n > 10))
        cards.append(
            min((rank + s for s in chance.sample(suits, len(suits))), key=used.__getitem__)
        )
        used[cards[-1]] += 1
    return Hand(cards, numbers, choice.weak, choice.taught)


def _winner(topic: Topic, mine: Numbers, theirs: Numbers) -> Winner:
    lead = topic.worth(mine) - topic.worth(theirs)
    return "tie" if lead == 0 else "mine" if lead > 0 else "theirs"


def _left_after(topic: Topic, battle: Battle) -> tuple[list[int], bool]:
    """The cards that each side holds, and whether a war comes next. A war costs one card more."""
    held = [count - topic.cards - battle.war for count in battle.held]
    held[battle.winner == "theirs"] += battle.taken
    return held, battle.winner == "tie"
