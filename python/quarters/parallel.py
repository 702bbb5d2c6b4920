"""Several seats of one game, by PettingZoo's parallel interface. PettingZoo itself is optional."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from gymnasium import spaces

from quarters import _core
from quarters._batch import RENDER_MODES, TASKS, Batch, Copyable, check_render_mode
from quarters._input import What, text_of
from quarters.game import Game

if TYPE_CHECKING:
    _Base = object
else:
    try:
        from pettingzoo import ParallelEnv as _Base
    except ImportError:
        _Base = object

ByAgent = dict[str, Any]


class ParallelEnv(Copyable, _Base):
    """An agent `player_N` sits in each person's seat N, with the spaces and rewards of the task."""

    metadata: dict[str, Any] = {"name": "quarters_v0", "render_modes": RENDER_MODES}  # noqa: RUF012

    def __init__(
        self,
        task: str,
        setup: What | None = None,
        ticks_per_step: int | None = None,
        render_mode: str | None = None,
        record: bool = False,
        afterstates: bool = False,
        max_episode_steps: int | None = None,
    ) -> None:
        self.render_mode = check_render_mode(render_mode)
        usual_steps = TASKS[task].max_episode_steps if task in TASKS else None
        self._batch = Batch(
            task,
            setup,
            ticks_per_step=ticks_per_step,
            record=record,
            afterstates=afterstates,
            seats_everyone=True,
            max_episode_steps=usual_steps if max_episode_steps is None else max_episode_steps,
        )
        self.metadata = {**self.metadata, "render_fps": self._batch.steps_per_second}
        self._rows = {f"player_{seat}": row for row, seat in enumerate(self._batch.seats)}
        self.possible_agents = list(self._rows)
        self.agents: list[str] = []
        self.observation_spaces = {agent: self._batch.observation_space() for agent in self._rows}
        self.action_spaces = {agent: self._batch.action_space() for agent in self._rows}

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> Self:
        return self

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[ByAgent, ByAgent]:
        outputs = self._batch.reset([seed], np.random.default_rng())
        self.agents = list(self.possible_agents)
        return (
            {agent: self._batch.observation(outputs, row) for agent, row in self._rows.items()},
            {agent: self._batch.info(outputs, row) for agent, row in self._rows.items()},
        )

    def step(self, actions: Mapping[str, Any]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        """Takes an action for each of `agents`. One whose game has ended is told so, and then leaves that list."""
        if not isinstance(actions, Mapping) or not set(self.agents) <= set(actions) <= set(self._rows):
            raise ValueError(f"actions: expected a dict with the keys {self.agents}")
        batch = self._batch
        unused = np.zeros(batch.action_shape, np.int64)
        outputs = batch.step(np.stack([batch.checked(actions[a] if a in self.agents else unused) for a in self._rows]))
        rows = {agent: self._rows[agent] for agent in self.agents}
        self.agents = [agent for agent, row in rows.items() if not (outputs.terminated[row] or outputs.truncated[row])]
        return (
            {agent: batch.observation(outputs, row) for agent, row in rows.items()},
            {agent: float(outputs.reward[row]) for agent, row in rows.items()},
            {agent: bool(outputs.terminated[row]) for agent, row in rows.items()},
            {agent: bool(outputs.truncated[row]) for agent, row in rows.items()},
            {agent: batch.info(outputs, row) for agent, row in rows.items()},
        )

    def render(self) -> Any:
        """The game from the first agent's side."""
        return self._batch.picture() if self.render_mode else None

    def replay(self) -> str:
        """With `record=True`: the whole match so far, as the text of a replay."""
        return self._batch.replay()

    def close(self) -> None:
        """There is nothing to let go of."""


def parallel_env(setup: What, *, task: str | None = None, **keywords: Any) -> ParallelEnv:
    """The setup with an agent in each person's seat. A game's name alone gives a match of two, if the game has one.

    `task` is the game's own by default, or else "BlocksKeys" or "OutpostFight". The keywords are `ParallelEnv`'s.
    """
    name = text_of(setup)[0].decode(errors="replace").lower()
    is_name = name in _core.games()
    task = task or (name if is_name else Game(setup).view()["game"]).capitalize()
    return ParallelEnv(task, None if is_name and task.lower().startswith(name) else setup, **keywords)
