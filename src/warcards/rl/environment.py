"""The one adapter from a match to PettingZoo's turn-by-turn interface."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from ..api import read_stop_after
from ..bots.search import Expert, Gentle
from ..bots.seating import BotSpec, ask_bot, find_bot, make_bot
from ..engine.chance import Chance, read_seed
from ..engine.errors import WarError, quoted
from ..engine.knowledge.view import View
from ..engine.questions import Answer, OneOf, Question
from ..engine.recorded_run import RecordedRun
from ..engine.result import Result
from ..engine.run import WAIT, Run
from ..games.catalogue import GameSpec, find_rules, refuse_without_choices
from .actions import ACTIONS, Picking, begin_picking, refuse_other_cards
from .observations import Observer

_MOST_DEALS = 1000
_LARGEST = float(np.finfo(np.float32).max)


class WarEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_1` has seat 1. An agent is asked only when it has more than one action."""

    def __init__(
        self,
        game: GameSpec,
        options: Mapping[str, Any],
        bots: Mapping[int, BotSpec],
        stop_after: int | None,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        self.rules = rules = find_rules(game, options)
        refuse_without_choices(rules)
        refuse_other_cards(rules)
        if render_mode not in (None, "ansi", "human"):
            raise WarError(
                "Use the render mode ansi or human, not {mode}.", mode=quoted(render_mode)
            )
        if not isinstance(bots, Mapping) or not set(bots) < set(rules.chairs):
            raise WarError(
                "Give bots by seat, such as {example}, and leave a seat from 1 to {last} free.",
                example={2: "random"},
                last=rules.chairs[-1],
            )
        self.metadata = {
            "name": f"warcards_{rules.game.id.replace('-', '_')}_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self._kinds = {seat: find_bot(bot) for seat, bot in bots.items()}
        self._stop_after = read_stop_after(stop_after)
        self._seats = {f"player_{seat}": seat for seat in rules.chairs if seat not in bots}
        self._agent_at = {seat: agent for agent, seat in self._seats.items()}
        self._observers = {agent: Observer(rules, seat) for agent, seat in self._seats.items()}
        self._seeds = Chance(read_seed(None))
        self._match: Run | None = None
        self._picking: Picking | None = None
        self._picked: Answer | None = None
        self._answers: list[tuple[int, Answer]] = []

        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        observer = self._observers[self.possible_agents[0]]
        self.parts = observer.parts
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LARGEST, _LARGEST, (observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal the game with this seed, or the next of its batch.

        A game that ends before any agent has a choice is passed over.
        """
        for _ in range(_MOST_DEALS):
            self.deal(seed)
            if self.result is None:
                return
            seed = None
        raise WarError("These games end before any choice is made. Allow more rounds.")

    def deal(self, seed: int | None) -> None:
        """As `reset`, but the game may be over already."""
        if seed is None:
            seed = self._seeds.next()
        else:
            seed = self._seeds.state = read_seed(seed)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        start = RecordedRun if any(kind.remembers for kind in self._kinds.values()) else Run
        match = start(self.rules, seed, stop_after=self._stop_after)
        self._bots = {seat: make_bot(kind, seed, seat) for seat, kind in self._kinds.items()}
        self._answers = []
        self._picking = None
        self._follow(match)
        match.play_on(self._players)
        if match.result:
            self._end(match.result)

    @property
    def result(self) -> Result | None:
        return self._dealt().result

    def resign(self, agent: str) -> None:
        """End the game, which this agent then cannot win."""
        match, self._picking = self._dealt(), None
        match.resign(self._seats[agent])
        assert match.result is not None
        self._end(match.result)

    def _follow(self, match: Run) -> None:
        self._match = match
        self._views = {seat: match.view(seat) for seat in self.rules.chairs}
        self._players = dict.fromkeys(self.rules.chairs, self._answer)

    def _answer(self, question: Question, view: View) -> object:
        """The answer just picked, a bot's, or a forced one. Otherwise an agent is to move."""
        answer: Answer | None
        if self._picked is not None:
            answer, self._picked = self._picked, None
        elif self._kinds.get(view.seat) in (Expert, Gentle):  # as they answer at any table
            answer = ask_bot(self._kinds[view.seat], self._dealt(), view.seat)
        elif view.seat in self._bots:
            answer = self._bots[view.seat].answer(question, view)
        elif isinstance(question, OneOf) and len(question.choices) == 1:
            answer = 0  # so common that picking would cost time
        else:
            self.agent_selection = self._agent_at[view.seat]
            picking = begin_picking(question)
            answer = picking.take_forced()
            self._picking = picking if answer is None else None
        if answer is None:
            return WAIT
        self._answers.append((view.seat, answer))
        return answer

    def observe(self, agent: str) -> dict[str, Any]:
        self._dealt()
        picking = self._picking if agent == self.agent_selection else None
        return self._observers[agent].observe(self._views[self._seats[agent]], picking)

    def step(self, action: Any) -> None:
        """An action outside the mask is refused with a `WarError`, and changes nothing."""
        match, picking = self._dealt(), self._picking
        if picking is None:
            if not self.agents:
                raise WarError("The game is over. Call reset() for another.")
            self._was_dead_step(action)
            return
        self._picked = picking.take(action)
        if self._picked is not None:
            self._picking = None
            match.play_on(self._players)
        if match.result:
            self._end(match.result)
        if self.render_mode == "human":
            self.render()

    def _dealt(self) -> Run:
        if self._match is None:
            raise WarError("No game is dealt yet. Call reset() first.")
        return self._match

    def copy(self) -> Self:
        """The environment as it stands, hidden cards and all, to be stepped apart from this one."""
        return deepcopy(self)

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        state = self.__getstate__()
        memo[id(self)] = twin = type(self).__new__(type(self))
        memo |= {id(shared): shared for shared in (self.rules, self._observers)}
        memo[id(self._answers)] = self._answers[:]
        if isinstance(self._match, RecordedRun):
            memo[id(self._match)] = self._match.copy()
        twin.__setstate__(deepcopy(state, memo))
        return twin

    def __getstate__(self) -> dict[str, Any]:
        if type(self._match) is Run:  # it is quick because it keeps nothing to copy it from
            match = RecordedRun(self.rules, self._match.seed, stop_after=self._stop_after)
            for seat, answer in self._answers:
                match.play_on({})
                match.answer(seat, answer)
            match.play_on({})
            self._follow(match)
        return {name: one for name, one in vars(self).items() if name not in ("_views", "_players")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ |= state
        if self._match:
            self._follow(self._match)

    def _end(self, result: Result) -> None:
        done = self.truncations if result.outcome == "stopped" else self.terminations
        for agent, seat in self._seats.items():
            done[agent] = True
            self.rewards[agent] = self._reward(result, seat)
            self.infos[agent] = {"result": result.to_dict()}
        self._accumulate_rewards()

    def _reward(self, result: Result, seat: int) -> float:
        if self.rules.game.house and result.scores:
            return float(result.scores[seat - 1])
        if not result.winners:
            return 0.0
        return 1.0 if seat in result.winners else -1 / (self.rules.players - 1)

    def render(self) -> str | None:
        """The table as the agent to move sees it."""
        if self.render_mode is None:
            return None
        view = self._dealt().view(self._seats[self.agent_selection]).to_dict()
        topic = self._picking.question.topic if self._picking else "game over"
        lines = [f"{self.agent_selection}, after {view['rounds']} rounds: {topic}"]
        for zone in view["zones"]:
            if zone["cards"]:
                lines.append(f"{zone['id']:14}{' '.join(card or '-' for card in zone['cards'])}")
        lines += [f"{counter['id']:14}{counter['value']}" for counter in view["counters"]]
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print(*lines, sep="\n", end="\n\n")
        return None

    def close(self) -> None:
        """It holds nothing to release."""
