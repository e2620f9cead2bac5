"""A search: which tries to make next, and what to keep of them."""

import os
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from ...engine.chance import read_seed
from ...engine.errors import WarError, quoted
from ...files.writing import check_writable
from ...games.catalogue import GameSpec
from ..amounts import read_number, read_seconds
from ..arguments import check_progress, read_path, wrong_type
from ..reports.finding import Finding
from ..setting import Example, Setting
from ..workers.interrupts import Interrupted, uninterrupted
from ..workers.pool import Progress, Workers
from . import report
from .state import Find, Lead, State, load_state
from .tries import MOST_SAMPLES, Catch, Hunter, Method, longest
from .unplaying import Walk

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TARGETS = ("longest", "endless")
_LEADS = 256
_FIRST_WALK = 16  # rounds
_SAVE_EVERY = 10  # seconds

Try = Callable[[], Catch]


def search(
    game: GameSpec,
    *,
    target: str = "longest",
    seconds: float = 10,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    piles: Sequence[str | Sequence[str | int]] | None = None,
    state: str | os.PathLike[str] | None = None,
    sample_only: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> "Search":
    """Hunt for the deal with the longest game, or for an endless one.

    It starts from `piles` if they are given, and goes on from the `state` file if that exists.
    With such a file, 0 seconds only report it.
    """
    setting = Setting.of(game, options)
    setting.require_flip_game("search")
    _check_target(target, setting)
    check_progress(progress)
    if not isinstance(sample_only, bool):
        raise wrong_type("sample_only", sample_only, "bool")
    hunter, pool = Hunter(setting), Workers(workers, threads=True, scheduler=scheduler)
    path, so_far = None if state is None else read_path("state", state), State.new(setting, seed)
    if path and os.path.exists(path):  # noqa: PTH110 - Path.exists raises on too long a name
        so_far = load_state(path, setting, hunter)
    elif path:
        check_writable(path)
    budget = 0 if so_far.tries and read_number(seconds) == 0 else read_seconds(seconds)
    hunt = _Hunt(setting, hunter, so_far, target, sample_only)
    if piles is not None:
        hunt.start_from(piles)
    answer = Search(setting, target, so_far, hunt.records, hunt.endless)
    try:
        with pool:
            pool.prepare(hunter.warm)
            hunt.run(pool, budget, path, progress)
    except KeyboardInterrupt:
        raise Interrupted(answer) from None
    finally:
        if path:
            so_far.save(path)
    return answer


def _check_target(target: str, setting: Setting) -> None:
    if target not in TARGETS:
        raise WarError("Search for 'longest' or 'endless', not {value}.", value=quoted(target))
    game = setting.flip_game()
    if target == "endless" and (game.round_limit or not game.can_repeat()):
        raise WarError(
            "No game can be proved endless under these rules. "
            "Leave out pickup=random, won=shuffled and round_limit."
        )


class _Hunt:
    def __init__(
        self, setting: Setting, hunter: Hunter, state: State, target: str, sample_only: bool
    ) -> None:
        self.setting, self.hunter, self.state = setting, hunter, state
        self.target, self.sample_only = target, sample_only
        self.records = [Example(find.rounds, 0, hunter.piles(find.deal)) for find in state.finds]
        self.endless: list[Example] = []
        self._made: dict[Method, float] = {}
        try:
            self.records[-1:] = map(setting.confirm, self.records[-1:])
            if state.endless:
                self._note_endless(state.endless)
        except AssertionError:
            raise WarError("The search's state is damaged. Name another file.") from None

    def start_from(self, piles: object) -> None:
        read, sizes = self.setting.rules.read_piles(piles), self.hunter.kernel.sizes
        if tuple(map(len, read)) != sizes:
            raise WarError(
                "A search starts from a whole deal. Give piles of these sizes: {sizes}.",
                sizes=", ".join(map(str, sizes)),
            )
        deals = np.array([[card.rank for pile in read for card in pile]], np.uint8)
        self._keep(self.hunter.judge("given", deals))

    def run(
        self, workers: Workers, budget: float, path: Path | None, progress: Progress | None
    ) -> None:
        began, before, spent, saved = time.monotonic(), self.state.seconds, 0.0, -_SAVE_EVERY
        while spent < budget and not (self.target == "endless" and self.endless):
            if path and spent - saved >= _SAVE_EVERY:
                self.state.save(path)
                saved = int(spent)
            free = self.state.leads[::-1]
            tries = [self._next_try(spent / budget, free) for _ in range(workers.count)]
            catches = workers.map([partial(_timed, make) for make, _ in tries])
            for (_, lead), catch in zip(tries, catches, strict=True):
                spent = time.monotonic() - began
                self.state.seconds = before + spent
                self._keep(catch, lead)
            if progress:
                progress(min(spent, budget), budget)

    def _next_try(self, spent: float, free: list[Lead]) -> tuple[Try, Lead | None]:
        shares = self._shares(spent, bool(free))
        method = min(shares, key=lambda method: (self._made.get(method, 0) + 1) / shares[method])
        # Old tries fade, so that the shares can change.
        self._made = {one: 0.98 * made for one, made in self._made.items()}
        self._made[method] = self._made.get(method, 0) + 1
        self.state.tries += 1
        seed, number = read_seed(self.state.seed), self.state.tries - 1
        if method == "unplaying":
            lead = free.pop()
            return partial(self.hunter.unplay, lead.walk), lead
        if method == "weaving":
            return partial(self.hunter.weave, seed, number), None
        if method == "swapping":
            return partial(self.hunter.swap, self.state.parents, seed, number), None
        return partial(self.hunter.sample, seed, number * MOST_SAMPLES), None

    def _shares(self, spent: float, has_lead: bool) -> dict[Method, float]:
        if self.sample_only or not self.state.parents:
            return {"sampling": 1}
        if self.target == "endless" and self.hunter.can_weave:
            return {"weaving": 1, "sampling": 1, "swapping": 1}
        if not has_lead or self.target == "endless":
            return {"sampling": 1, "swapping": 1}
        # Unplaying is dear, so most of it waits until the best games are known.
        early = spent < 0.5
        return {"sampling": 20, "swapping": 1, "unplaying": 2 if early else 200}

    def _keep(self, catch: Catch, lead: Lead | None = None) -> None:
        state, best = self.state, catch.best[0] if catch.best else None
        record = None
        if best and best.rounds > state.record:
            record = self.setting.confirm(Example(best.rounds, 0, self.hunter.piles(best.deal)))
        if catch.endless and not self.endless:
            self._note_endless(catch.endless)
        with uninterrupted():
            if best and record:
                self.records.append(record)
                state.finds.append(Find(*best, catch.method, state.seconds))
            state.deals += catch.deals
            state.positions += catch.positions
            state.cpu_seconds += catch.cpu_seconds
            state.parents = longest(state.parents + catch.best)
            if self.hunter.pots is not None:
                self._keep_leads(catch, lead, is_record=record is not None)

    def _keep_leads(self, catch: Catch, lead: Lead | None, is_record: bool) -> None:
        leads = {(one.walk.deal, one.walk.thin): one for one in self.state.leads if one is not lead}
        if lead is None:
            # Swapping brings up the same few games again and again.
            record = catch.best[:1] if is_record else []
            for rounds, deal in catch.best if catch.method == "sampling" else record:
                leads.setdefault((deal, True), Lead(rounds, Walk(deal, _FIRST_WALK)))
        else:
            rounds = catch.best[0].rounds if catch.best else lead.rounds
            if catch.rest:
                leads[lead.walk.deal, lead.walk.thin] = Lead(rounds, catch.rest)
            if is_record and lead.walk.thin:
                walk = Walk(catch.best[0].deal, 0, thin=False)
                leads[walk.deal, False] = Lead(rounds, walk)
        # A wider tree costs much more, and its new branches have further to go.
        ranked = sorted(leads.values(), key=lambda one: 1.5 * one.walk.rounds - one.rounds)
        self.state.leads = ranked[:_LEADS]

    def _note_endless(self, deal: bytes) -> None:
        self.endless.append(self.setting.prove_endless(self.hunter.piles(deal)))
        self.state.endless = deal


def _timed(make: Try) -> Catch:
    began = time.thread_time()
    return make()._replace(cpu_seconds=time.thread_time() - began)


@dataclass(frozen=True, repr=False)
class Search(Finding):
    """Counts and times include those of the earlier runs with the same state file."""

    setting: Setting
    target: str
    state: State
    records: list[Example]
    endless_games: list[Example]  # the first, if any

    @property
    def longest(self) -> int:
        return self.state.record

    def _paragraphs(self) -> Iterable[str]:
        return report.paragraphs(self.to_dict())

    def _draw(self, figure: "Figure") -> None:
        from .plot import draw

        draw(figure, self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        state, describe = self.state, self.setting.describe
        finds = [
            {**(describe(record) or {}), "method": find.method, "seconds": find.seconds}
            for find, record in zip(state.finds, self.records, strict=True)
        ]
        return {
            **self.setting.to_dict(),
            "target": self.target,
            "seed": state.seed,
            "longest": self.longest,
            "longest_game": finds[-1] if finds else None,
            "endless_game": describe(next(iter(self.endless_games), None)),
            "finds": finds,
            "deals": state.deals,
            "positions": state.positions,
            "seconds": state.seconds,
            "cpu_seconds": state.cpu_seconds,
        }
