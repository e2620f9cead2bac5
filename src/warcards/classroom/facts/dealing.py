"""The battles of a practice: played by the engine, or dealt one at a time to suit the lesson."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from ...engine.cards import rank_code
from ...engine.chance import game_seed
from ...engine.match import Match
from ...games.catalogue import find_rules
from .adapting import Asked, Needs, preferring
from .lesson import Lesson
from .mastery import Mastery
from .topics import CATALOGUE_TOPICS, Numbers, Topic

Winner = Literal["mine", "theirs", "tie"]
_WINNERS: dict[tuple[int, ...], Winner] = {(1,): "mine", (2,): "theirs", (1, 2): "tie"}
_TIES = 1 / 12
_PULL = 0.12  # how much less likely a side is to win, for each battle that it is ahead


class Hand(NamedTuple):
    cards: list[str]
    numbers: Numbers
    review: bool = False


class Battle(NamedTuple):
    """One comparison of a game. "mine" is the first hand, and "theirs" the second."""

    hands: tuple[Hand, Hand]
    winner: Winner
    war: bool
    new_deal: bool
    held: list[int]
    taken: int


def is_plain(lesson: Lesson) -> bool:
    """Whether it is just a game of the catalogue, so that its seed gives all its battles."""
    return lesson.game in CATALOGUE_TOPICS and not (lesson.adaptive or lesson.tables)


@lru_cache(maxsize=512)
def plain_battles(lesson: Lesson, seed: int) -> list[Battle]:
    """Small decks end quickly, so it deals again until there are enough."""
    found: list[Battle] = []
    rules, deals = find_rules(lesson.game, {"numbered": lesson.largest}), 0
    while len(found) < lesson.questions:
        match = Match(rules, game_seed(seed, deals), stop_after=lesson.questions)
        war, new_deal = False, deals > 0
        while match.result is None and len(found) < lesson.questions:
            held, since = match.game.holdings(), match.event_count
            match.turn()
            notes = {event.get("kind"): event for event in match.events(1, since)}
            if compare := notes.get("compare"):
                mine, theirs = (Hand(a["cards"], tuple(a["numbers"])) for a in compare["attacks"])
                taken = notes["take"]["count"] if "take" in notes else 0
                winner = _WINNERS[tuple(compare["best"])]
                found.append(Battle((mine, theirs), winner, war, new_deal, held, taken))
            war, new_deal = "war" in notes, False
        deals += 1
    return found


def next_battle(
    lesson: Lesson, seed: int, before: Sequence[Battle], children: Sequence[Mastery], today: date
) -> Battle:
    """The battle after those `before`, for one child against the computer or for two."""
    chance, topic = Random(game_seed(seed, len(before))), lesson.topic
    if lesson.adaptive:
        asked = _adapted(lesson, before, children, today, chance)
    else:
        asked = [_shuffled(lesson, list(lesson.facts()), chance) for _ in range(2)]
    used: Counter[str] = Counter()
    mine, theirs = (_hand(lesson, one, used, chance) for one in asked)
    winner = _winner(topic, mine.numbers, theirs.numbers)

    share = 2 * len({abs(n) for n in lesson.numbers})  # half of four suits
    held, war = _left_after(topic, before[-1]) if before else ([share, share], False)
    if new_deal := min(held) < topic.cards + war:
        held, war = [share, share], False
    pot = 2 * share - sum(held) + 2 * (topic.cards + war)
    return Battle((mine, theirs), winner, war, new_deal, held, 0 if winner == "tie" else pot)


def _adapted(
    lesson: Lesson,
    before: Sequence[Battle],
    children: Sequence[Mastery],
    today: date,
    chance: Random,
) -> list[Asked]:
    """Who will win is drawn apart from the facts, or a child who is weak at the nines would
    always win, and one who is weak at the twos never. Two children take turns to be served first.
    """
    topic, first = lesson.topic, len(before) % len(children)

    def choose(seat: int, facts: list[Numbers]) -> Asked:
        if seat == len(children):
            return _shuffled(lesson, facts, chance)
        hands = [battle.hands[seat] for battle in before]
        earlier = [Asked(topic.fact(hand.numbers), hand.review) for hand in hands]
        return Needs(lesson, children[seat], today, earlier).choose(facts, chance)

    wins = Counter(battle.winner for battle in before)
    mine_wins = chance.random() < 0.5 - _PULL * (wins["mine"] - wins["theirs"])
    wanted = "tie" if chance.random() < _TIES else "mine" if mine_wins else "theirs"
    facts = list(lesson.facts())
    served = choose(first, facts)

    def outcome(fact: Numbers) -> Winner:
        return _winner(topic, *((fact, served.fact) if first else (served.fact, fact)))

    other = choose(1 - first, preferring(facts, lambda fact: outcome(fact) == wanted))
    return [other, served] if first else [served, other]


def _shuffled(lesson: Lesson, facts: list[Numbers], chance: Random) -> Asked:
    odds = lesson.facts()
    return Asked(chance.choices(facts, [odds[fact] for fact in facts])[0], review=False)


def _hand(lesson: Lesson, asked: Asked, used: Counter[str], chance: Random) -> Hand:
    """Cards for a fact, in suits that are not on the table yet."""
    topic, numbers = lesson.topic, asked.fact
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
    return Hand(cards, numbers, asked.review)


def _winner(topic: Topic, mine: Numbers, theirs: Numbers) -> Winner:
    lead = topic.worth(mine) - topic.worth(theirs)
    return "tie" if lead == 0 else "mine" if lead > 0 else "theirs"


def _left_after(topic: Topic, battle: Battle) -> tuple[list[int], bool]:
    """The cards that each side holds, and whether a war comes next. A war costs one card more."""
    held = [count - topic.cards - battle.war for count in battle.held]
    held[battle.winner == "theirs"] += battle.taken
    return held, battle.winner == "tie"
