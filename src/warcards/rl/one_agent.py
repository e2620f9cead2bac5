"""A Gymnasium environment for one agent, with bots in the other seats."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ..engine.errors import WarError
from .actions import FIRST_SLOT, number_of
from .environment import WarEnv

Observation = NDArray[np.float32]


class SingleEnv(gymnasium.Env[Observation, Any]):
    """The one agent of a `WarEnv`. `parts` names the slices of its observation."""

    def __init__(self, table: WarEnv) -> None:
        self.metadata = {"render_modes": table.metadata["render_modes"], "render_fps": 1}
        self._table = table
        [self._agent] = table.possible_agents
        self.parts = table.parts
        self.render_mode = table.render_mode
        self.action_space = table.action_space(self._agent)
        self.observation_space = table.observation_spaces[self._agent]["observation"]
        self._mask: NDArray[np.bool_] | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal the game with this seed, or the next of its batch."""
        self._table.deal(seed)
        super().reset(seed=seed)
        return self._observe(), {}

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal now."""
        if self._mask is None:
            raise WarError("No game is dealt yet. Call reset() first.")
        return self._mask.copy()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action resigns the game, for a reward of -1."""
        table, agent, number = self._table, self._agent, number_of(action)
        mask = self.action_masks()
        is_legal = number is not None and 0 <= number < len(mask) and mask[number]
        if table.result is None:
            table.step(action) if is_legal else table.resign(agent)
        observation, info = self._observe(), dict(table.infos[agent])
        if not is_legal:
            return observation, -1.0, True, False, info | {"illegal_action": True}
        ending = table.terminations[agent], table.truncations[agent]
        return observation, table.rewards[agent], *ending, info

    def _observe(self) -> Observation:
        seen = self._table.observe(self._agent)
        self._mask = mask = seen["action_mask"].astype(bool)
        if self._table.result:  # a deal that ends before any choice still takes one step
            mask[FIRST_SLOT] = True
        observation: Observation = seen["observation"]
        return observation

    def render(self) -> Any:
        return self._table.render()
