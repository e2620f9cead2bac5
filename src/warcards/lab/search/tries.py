"""The ways to look for a long game. Each try is one short chunk of work."""

import time
from random import Random
from typing import Literal, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ..kernel import Games, batch_seeds
from ..played import DRAW, ENDLESS, kernel_for
from ..setting import Piles, Setting, piles_of
from .pots import pots_of
from .unplaying import Walk, walk_on
from .weaving import weave

Method = Literal["given", "sampling", "swapping", "unplaying", "weaving"]
Deals = NDArray[np.uint8]

SECONDS = 0.15
MOST_SAMPLES = 1 << 19
KEPT = 8  # of a try's deals
_CARDS_AT_ONCE = 1 << 21
_BROOD = 2048
_STEPS = 4_000_000
_WIDEST = 2048


class Candidate(NamedTuple):
    rounds: int
    deal: bytes  # ranks: seat 1's pile, top first, then seat 2's…


class Catch(NamedTuple):
    method: Method
    best: list[Candidate]  # of the games that ended, longest first
    endless: bytes | None
    deals: int = 0
    positions: int = 0
    rest: Walk | None = None
    cpu_seconds: float = 0.0


class Hunter:
    """In a game with chance after the deal, that chance comes from the seed 0."""

    def __init__(self, setting: Setting) -> None:
        self.kernel = kernel_for(setting)
        game = setting.flip_game()
        self.pots = pots_of(game)
        self.can_weave = game.players == 2 and game.attack == "card"
        self._strength, self._pickup = game.strength, game.pickup

    def warm(self) -> None:
        self.kernel.warm()
        deals = self.kernel.deal([0])
        self.judge("given", deals)
        if self.pots is not None:
            walk_on(self.pots, self.kernel.sizes[0], Walk(deals[0].tobytes(), 0), 1)

    def piles(self, deal: bytes) -> Piles:
        return piles_of(deal, self.kernel.sizes)

    def judge(self, method: Method, deals: Deals, seconds: float | None = None) -> Catch:
        games = self.kernel.play_deals(deals, seeds=0, seconds=seconds)
        chosen = _worth_keeping(games)
        return _catch(method, games, chosen, deals[chosen])

    def sample(self, seed: int, first: int) -> Catch:
        """Shuffled deals, from the `first` of the seed's batch on."""
        deadline, catches = time.monotonic() + SECONDS, list[Catch]()
        count = min(_CARDS_AT_ONCE // len(self.kernel.deck), MOST_SAMPLES)
        for start in range(first, first + MOST_SAMPLES - count + 1, count):
            if self.kernel.has_chance:
                deals = self.kernel.deal(batch_seeds(seed, start, count))
                catches.append(self.judge("sampling", deals, SECONDS))
            else:
                games = self.kernel.play_batch(seed, start, count, SECONDS)
                chosen = _worth_keeping(games)
                deals = self.kernel.deal(games.seeds[chosen])
                catches.append(_catch("sampling", games, chosen, deals))
            if time.monotonic() > deadline:
                break
        return _together(catches)

    def swap(self, parents: list[Candidate], seed: int, number: int) -> Catch:
        """Breed deals by swapping a few cards. Parents do not survive, so it cannot get stuck."""
        rng = np.random.default_rng([seed, number])
        deadline, catches = time.monotonic() + SECONDS, list[Catch]()
        while not catches or time.monotonic() < deadline:
            deals = np.array([np.frombuffer(parent.deal, np.uint8) for parent in parents])
            brood = deals[rng.integers(len(deals), size=_BROOD)]
            for part in (_BROOD, _BROOD // 2, _BROOD // 4, _BROOD // 8):
                rows, (one, other) = np.arange(part), rng.integers(deals.shape[1], size=(2, part))
                brood[rows, one], brood[rows, other] = brood[rows, other], brood[rows, one]
            catches.append(self.judge("swapping", brood, SECONDS))
            parents = catches[-1].best or parents
        return _together(catches)

    def weave(self, seed: int, number: int) -> Catch:
        rng, deadline = Random(f"{seed}:{number}"), time.monotonic() + SECONDS
        deck, sizes = self.kernel.deck.tolist(), self.kernel.sizes
        while time.monotonic() < deadline:
            if deal := weave(rng, deck, self._strength, sizes, self._pickup):
                return self.judge("weaving", np.array([deal], np.uint8))
        return Catch("weaving", [], None)

    def unplay(self, walk: Walk) -> Catch:
        """Walk on. Where a tree is done, take the one that joins the game twice as late."""
        deal, steps, rest = None, 0, cast(Walk | None, walk)
        while rest and steps < _STEPS:
            better, walk, taken = walk_on(self.pots, self.kernel.sizes[0], rest, _STEPS)
            deal, steps = better or deal, steps + taken
            rest = walk if walk.path else _wider(walk)
        if deal is None:
            return Catch("unplaying", [], None, positions=steps, rest=rest)
        catch = self.judge("unplaying", np.frombuffer(deal, np.uint8)[None])
        return catch._replace(positions=steps, rest=rest)


def _wider(walk: Walk) -> Walk | None:
    return walk._replace(rounds=2 * walk.rounds) if walk.thin and walk.rounds < _WIDEST else None


def _worth_keeping(games: Games) -> NDArray[np.intp]:
    """The longest games that ended, and the first endless one."""
    rounds = games.rounds * (games.outcome <= DRAW)
    # The best of each slice is much quicker to find than the best few of all, and nearly the same.
    step = -(-len(games) // KEPT)
    longest = [start + rounds[start:][:step].argmax() for start in range(0, len(games), step)]
    return np.unique([*longest, np.argmax(games.outcome == ENDLESS)])


def _catch(method: Method, games: Games, chosen: NDArray[np.intp], deals: Deals) -> Catch:
    best, endless = [], None
    for game, deal in zip(chosen, deals, strict=True):
        if games.outcome[game] <= DRAW:
            best.append(Candidate(int(games.rounds[game]), deal.tobytes()))
        elif games.outcome[game] == ENDLESS:
            endless = deal.tobytes()
    return Catch(method, longest(best), endless, len(games))


def _together(catches: list[Catch]) -> Catch:
    return Catch(
        catches[0].method,
        longest([candidate for catch in catches for candidate in catch.best]),
        next((catch.endless for catch in catches if catch.endless), None),
        sum(catch.deals for catch in catches),
    )


def longest(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(set(candidates), reverse=True)[:KEPT]
