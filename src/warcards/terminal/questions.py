"""A picker for each kind of question, and those that show cards."""

from collections.abc import Callable, Sequence
from random import Random

from ..engine.cards import Card
from ..engine.questions import Amount, OneOf, Order, Question, SomeCards
from ..language.narrator import Narrator
from .blocks import Block
from .cards import DULL_PAPER, LIT_PAPER, PAPER
from .pickers import CLICK, Dial, Keys, Menu, Picker, Tiles

Strength = Callable[[Card], int]


def picker_for(question: Question, say: Narrator, strength: Strength, last: int | None) -> Picker:
    """`last` is the amount that was given to such a question before."""
    labels = say.choices(question.to_dict())
    if isinstance(question, OneOf):
        choices = question.choices
        of_a_kind = len({(choice.name, choice.zone) for choice in choices}) == 1
        if of_a_kind and len(choices) > 1 and choices[0].place is not None:
            return CardPicker(say, question, strength)
        return Menu(say, labels)
    if isinstance(question, SomeCards):
        return SetPicker(say, question, strength, labels)
    if isinstance(question, Order):
        return Arranger(say, question, strength)
    assert isinstance(question, Amount)
    return Dial(say, question, labels, last)


def _by_strength(cards: Sequence[Card | None], strength: Strength) -> list[int]:
    """The strongest first. Cards that are face down stay as they lie."""
    keys = [(-strength(card), card.suit) if card else (0, "") for card in cards]
    return sorted(range(len(cards)), key=keys.__getitem__)


class CardPicker(Menu):
    def __init__(self, say: Narrator, question: OneOf, strength: Strength) -> None:
        super().__init__(say, say.choices(question.to_dict()))
        self.cards = [choice.card for choice in question.choices]
        self.order = _by_strength(self.cards, strength)
        self.zone = question.choices[0].zone or ""
        self.numbers = []  # a 2 would seem to mean the card 2

    def tiles(self, width: int, height: int) -> list[Block]:
        here = self.order[self.cursor]
        papers = [LIT_PAPER if index == here else PAPER for index in range(len(self.cards))]
        return self.card_tiles(self.cards, papers, width, height)


class SetPicker(Tiles):
    def __init__(
        self, say: Narrator, question: SomeCards, strength: Strength, no_cards: Sequence[str]
    ) -> None:
        super().__init__(say, _by_strength(question.cards, strength))
        self.question = question
        self.zone = question.zone
        self.no_cards = no_cards
        self.marked: set[int] = set()

    def press(self, key: str) -> list[int] | None:
        self.cursor = self.aim(key)
        place = self.order[self.cursor]
        if (key == "space" or key.startswith(CLICK)) and place in self._usable():
            self.marked ^= {place}
        return sorted(self.marked) if key == "enter" and self._is_legal() else None

    def suggest(self, answer: list[int]) -> None:
        self.marked = set(answer)

    def tiles(self, width: int, height: int) -> list[Block]:
        usable = self._usable()
        papers = [
            LIT_PAPER if place in self.marked else PAPER if place in usable else DULL_PAPER
            for place in range(len(self.order))
        ]
        return self.card_tiles(self.question.cards, papers, width, height)

    def keys(self) -> Keys:
        keys = [("←→", self.t("Move")), (self.t("Space"), self.t("Mark a card"))]
        if self._is_legal():
            keys.append(("Enter", self.t("Lay them") if self.marked else self.no_cards[0]))
        return keys

    def _usable(self) -> set[int]:
        return {place for legal in self.question.sets if self.marked <= {*legal} for place in legal}

    def _is_legal(self) -> bool:
        return tuple(sorted(self.marked)) in self.question.sets


class Arranger(Tiles):
    def __init__(self, say: Narrator, question: Order, strength: Strength) -> None:
        super().__init__(say, question.first())
        self.cards = question.cards
        self.zone = question.zone
        self.sorted = _by_strength(question.cards, strength)
        self.carrying = False

    def press(self, key: str) -> list[int] | None:
        target = self.aim(key)
        if self.carrying:
            self.order.insert(target, self.order.pop(self.cursor))
        self.cursor = target
        if key == "space" or key.startswith(CLICK):
            self.carrying = not self.carrying
        elif key == "1":
            self.suggest(self.sorted)
        elif key == "2":
            self.suggest(self.order[::-1])
        elif key == "3":
            self.suggest(Random().sample(self.order, len(self.order)))
        return list(self.order) if key == "enter" else None

    def suggest(self, answer: list[int]) -> None:
        self.order, self.carrying = list(answer), False

    def tiles(self, width: int, height: int) -> list[Block]:
        carried = self.order[self.cursor] if self.carrying else None
        papers = [LIT_PAPER if place == carried else PAPER for place in range(len(self.cards))]
        return self.card_tiles(self.cards, papers, width, height)

    def keys(self) -> Keys:
        t = self.t
        return [
            ("←→", t("Move")),
            (t("Space"), t("Put down") if self.carrying else t("Pick up")),
            ("1", t("Sort")),
            ("2", t("Reverse")),
            ("3", t("Shuffle")),
            ("Enter", t("Done")),
        ]
