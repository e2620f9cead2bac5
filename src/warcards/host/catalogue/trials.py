"""The trials that a host has under way. Each request plays a little more of one."""

import asyncio
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, field
from functools import lru_cache

from ...engine.errors import WarError
from ...engine.game import Rules
from ...games.flip.rules import Flip
from ...session.trial.compiled import play_compiled
from ...session.trial.counts import FEWEST_GAMES, Trial
from ...session.trial.playing import play_by_name
from ..site import Site

# Each request plays one slice on the reference engine. They are short, because the first slice
# of the next rules waits for the one under way. Only a slow device needs them all.
_FIRST_SECONDS, _SLICE_SECONDS, _MOST_SLICES = 0.25, 0.4, 32
_TELLING_GAMES = 12  # the first slice alone is acted on only if it has so many
_ENOUGH_GAMES, _ENOUGH_ROUNDS = 2000, 100_000
_KERNEL_SECONDS = 1.5
_WAIT_SECONDS = 1  # for the kernel, once the reference has done its part
_MOST_KEPT = 64


@dataclass
class Progress:
    trial: Trial = field(default_factory=Trial)
    step: int = 0  # rises whenever games are added
    slices: int = 0
    wants_kernel: bool = False
    playing: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def can_be_acted_on(self) -> bool:
        return len(self.trial.courses) >= (FEWEST_GAMES if self.slices > 1 else _TELLING_GAMES)

    @property
    def wants_reference(self) -> bool:
        courses = self.trial.courses
        rounds = sum(course.rounds for course in courses)
        is_enough = len(courses) >= _ENOUGH_GAMES or rounds >= _ENOUGH_ROUNDS
        return self.slices < _MOST_SLICES and not is_enough

    def add(self, more: Trial) -> None:
        self.trial.add(more)
        self.step += 1


class Trials:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._kept: dict[tuple[object, ...], Progress] = {}
        self._on_kernel: asyncio.Task[None] | None = None

    async def after(self, rules: Rules, step: int = 0) -> Progress:
        """The trial of these rules, taken beyond this step if it can be."""
        progress = self._progress(rules)
        if step and progress.wants_kernel:  # it is for rules that someone lingers on
            self._start_kernel(rules, progress)
        if progress.step > step:
            return progress
        if progress.wants_reference:
            await self._play_slice(rules, progress)
        elif progress.wants_kernel:
            await asyncio.sleep(_WAIT_SECONDS)
        return progress

    async def to_act_on(self, rules: Rules) -> Trial:
        """The trial of these rules, with enough games to choose how people start by."""
        progress = self._progress(rules)
        while not progress.can_be_acted_on:
            await self._play_slice(rules, progress)
        return progress.trial

    def _progress(self, rules: Rules) -> Progress:
        key = rules.game, *rules.options.items()
        has_kernel = "odds" in self._site.settings.can and issubclass(rules.game, Flip)
        self._kept[key] = progress = self._kept.pop(key, None) or Progress(wants_kernel=has_kernel)
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return progress

    async def _play_slice(self, rules: Rules, progress: Progress) -> None:
        slices = progress.slices
        async with progress.playing:
            if progress.slices > slices:  # another request has played it meanwhile
                return
            # The first answer is on time even with no whole game. Later ones always add one.
            seconds, games = (_SLICE_SECONDS, 1) if slices else (_FIRST_SECONDS, 0)
            work = rules.game.id, dict(rules.options), len(progress.trial.courses), seconds, games
            progress.add(await self._site.jobs.run("request", play_by_name, *work))
            progress.slices += 1

    def _start_kernel(self, rules: Rules, progress: Progress) -> None:
        """Nobody waits for it, as it may have to compile. One at a time leaves room for odds."""
        from ...lab.warming import is_warming  # the offline app has no lab

        async def play() -> None:
            work = play_compiled, rules.game.id, dict(rules.options), _KERNEL_SECONDS
            try:
                with suppress(WarError):  # the lane is full or Numba is missing: do without
                    progress.add(await self._site.jobs.run("lab", *work))
            finally:
                progress.wants_kernel = False

        if not is_warming() and (self._on_kernel is None or self._on_kernel.done()):
            self._on_kernel = asyncio.create_task(play(), context=Context())


@lru_cache(maxsize=1)
def trials_of(site: Site) -> Trials:
    return Trials(site)
