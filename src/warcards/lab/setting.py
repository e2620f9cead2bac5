"""What is played: the rules, bots, bound and piles, and the command for one such game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..bots.base import Bot
from ..bots.seating import BotSpec, find_bots, name_of, play_game
from ..engine.cards import Card
from ..engine.chance import seed_text
from ..engine.errors import WarError
from ..engine.game import Rules
from ..engine.result import Cycle, Result
from ..files.deals.arrays import Column, Deals
from ..games.catalogue import GameSpec, command_name, find_rules
from ..games.flip.rules import Flip
from ..games.variants import only_sets_options
from .amounts import read_count
from .card_numbers import SUIT_STEP, card_of, number_of
from .rank_table import rank_table

if TYPE_CHECKING:
    from .kernel import Kernel

Piles = tuple[tuple[int, ...] | str, ...]  # as card numbers or as people type them, top first


def piles_of(deal: Iterable[int], sizes: Iterable[int]) -> tuple[tuple[int, ...], ...]:
    cards = iter(deal)
    return tuple(tuple(islice(cards, size)) for size in sizes)


class Example(NamedTuple):
    """One game. Its seed deals it, unless it has piles."""

    rounds: int
    seed: int = 0
    piles: Piles | None = None
    cycle: Cycle | None = None


@dataclass(frozen=True)
class Setting:
    rules: Rules
    bots: dict[int, type[Bot]]
    stop_after: int | None = None
    piles: Piles | None = None  # of every game, in place of a shuffled deal

    @classmethod
    def of(
        cls,
        game: GameSpec,
        options: Mapping[str, Any] | None = None,
        bots: Sequence[BotSpec] | None = None,
        stop_after: object = None,
        piles: object = None,
    ) -> "Setting":
        rules, bound, dealt = find_rules(game, options), None, None
        if stop_after is not None:
            bound = read_count("stop_after", stop_after, Flip.max_rounds)
        if piles is not None:
            dealt = rules.read_piles(piles)
        setting = cls(rules, find_bots(rules, bots), bound)
        return setting if dealt is None else replace(setting, piles=setting._as_typed(dealt))

    def _as_typed(self, piles: Sequence[Sequence[Card]]) -> Piles:
        return Deals.of_cards([piles], suited=self.suited).piles(0, self.numbered)

    @cached_property
    def certain(self) -> bool:
        """Whether every game is the same: the deal is given, and no chance comes after it."""
        if self.piles is None or self.rules.game.has_choices:
            return False
        if self.compiled:
            return self.rules.new_game().can_repeat()
        # Other rules are not taken at their word: a trial shows whether they draw on chance.
        cards = self.rules.read_piles(self.piles)
        trial = play_game(self.rules, 0, self.bots, cards, stop_after=self.stop_after)
        return trial.game.table.chance.state == 0

    @cached_property
    def pile_sizes(self) -> list[int]:
        """After a shuffled deal."""
        return self.rules.deal(0).holdings()

    @property
    def numbered(self) -> bool:
        return bool(self.rules.options.get("numbered"))

    @cached_property
    def compiled(self) -> bool:
        """Whether the kernel can play these rules."""
        if only_sets_options(self.rules.game, Flip):
            return True
        own_ranks = only_sets_options(self.rules.game, Flip, besides=["best_ranks"])
        return own_ranks and rank_table(self.rules) is not None

    @cached_property
    def suited(self) -> bool:
        """Whether the rules may look at suits."""
        return not self.compiled or self.flip_game().suits_matter

    def kernel(self) -> "Kernel":
        from .kernel import Kernel  # Numba is slow to import, and most games do without.

        return Kernel(self.rules, self.stop_after)

    def numbers_of(self, cards: Iterable[Card]) -> list[int]:
        """Cards as the kernel takes them. Where suits matter, each must have one."""
        return [number_of(one, self.suited) for one in cards]

    def card_of(self, number: int) -> Card:
        return card_of(number, self.suited, self.numbered)

    def rows_of(self, deals: Deals) -> Column:
        """Deals as the kernel takes them."""
        if self.suited and deals.suits is not None:
            return deals.ranks + np.uint8(SUIT_STEP) * deals.suits
        return deals.ranks

    def deals_of(self, rows: Column, sizes: Sequence[int]) -> Deals:
        """The kernel's rows of card numbers, as deals with piles of these sizes."""
        deals = Deals.of_ranks(rows, sizes)
        return Deals(rows % SUIT_STEP, deals.sizes, rows // SUIT_STEP) if self.suited else deals

    def flip_game(self) -> Flip:
        game = self.rules.new_game()
        assert isinstance(game, Flip)
        return game

    def require_flip_game(self, question: str) -> None:
        if not self.compiled:
            raise WarError(
                "'{question}' is for the flip games, such as classic, and {game} has rules of "
                "its own. Use 'simulate' for it.",
                question=question,
                game=self.rules.game.id,
            )

    @property
    def changes(self) -> list[str]:
        return [self.option(name) for name in self.rules.house_rules]

    def option(self, name: str) -> str:
        """As `--set` takes it."""
        value = self.rules.options[name]
        return f"{name}={value if isinstance(value, str) else str(value).lower()}"

    @property
    def label(self) -> str:
        return " ".join([self.rules.game.id, *self.changes])

    @property
    def bot_names(self) -> list[str]:
        """Empty where there is nothing to choose."""
        return [name_of(kind) for kind in self.bots.values() if self.rules.game.has_choices]

    def typed(self, numbers: Iterable[int]) -> str:
        return " ".join(map(self.card_of, numbers))

    def typed_piles(self, piles: Piles) -> list[str]:
        return [pile if isinstance(pile, str) else self.typed(pile) for pile in piles]

    def confirm(self, example: Example) -> Example:
        """Play a game of the kernel's again, on the reference engine."""
        result = self._replay(example.piles or ())
        same = (result.rounds, result.cycle) == (example.rounds, example.cycle)
        if result.outcome == "stopped" or not same:
            raise AssertionError(f"The reference engine disagrees: {self.command(example)}")
        return example

    def prove_endless(self, piles: Piles) -> Example:
        """Have the reference engine prove what the kernel found."""
        result = self._replay(piles)
        example = Example(result.rounds, 0, piles, result.cycle)
        if result.outcome != "endless":
            raise AssertionError(f"The reference engine disagrees: {self.command(example)}")
        return example

    def _replay(self, piles: Piles) -> Result:
        cards = self.rules.read_piles(self.typed_piles(piles))
        result = play_game(self.rules, 0, self.bots, cards).result
        assert result is not None
        return result

    def command(self, example: Example) -> str:
        words = [
            "war run",
            command_name(self.rules.game),
            *(f'--set "{one}"' if " " in one else f"--set {one}" for one in self.changes),
        ]
        piles = example.piles or self.piles
        words += [f'--pile "{pile}"' for pile in self.typed_piles(piles or ())]
        if piles is None or not (self.compiled and self.rules.new_game().can_repeat()):
            words.append(f"--seed {seed_text(example.seed)}")
        if set(self.bot_names) - {"random"}:
            words.append(f"--bots {','.join(self.bot_names)}")
        if self.stop_after is not None:
            words.append(f"--stop-after {self.stop_after}")
        return " ".join(words)

    def describe(self, example: Example | None) -> dict[str, Any] | None:
        if example is None:
            return None
        facts: dict[str, Any] = {"rounds": example.rounds, "seed": seed_text(example.seed)}
        if piles := example.piles or self.piles:
            facts["piles"] = self.typed_piles(piles)
        if example.cycle:
            facts["cycle"] = example.cycle._asdict()
        return facts | {"command": self.command(example)}

    def to_dict(self) -> dict[str, Any]:
        return {"game": self.rules.game.id, "options": self.rules.house_rules, "label": self.label}
