"""One environment, by Gymnasium's interface."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from quarters._batch import RENDER_MODES, Batch, Copyable, check_render_mode
from quarters._input import What


class Env(Copyable, gymnasium.Env[Any, Any]):
    """What `gymnasium.make("Quarters/<task>-v0")` wraps. docs/programs/environments.md has the spaces and rewards."""

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES}  # noqa: RUF012  Gymnasium reads it from the class.

    def __init__(
        self,
        task: str,
        setup: What | None = None,
        ticks_per_step: int | None = None,
        render_mode: str | None = None,
        record: bool = False,
        player: int | None = None,
        afterstates: bool = False,
    ) -> None:
        self.render_mode = check_render_mode(render_mode)
        self._batch = Batch(
            task, setup, ticks_per_step=ticks_per_step, record=record, player=player, afterstates=afterstates
        )
        self.metadata = {**self.metadata, "render_fps": self._batch.steps_per_second}
        self.observation_space = self._batch.observation_space()
        self.action_space = self._batch.action_space()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Begins the game of that seed; without one, the seed follows from the last."""
        outputs = self._batch.reset([seed], self.np_random)
        super().reset(seed=None if seed is None else int(seed))
        return self._batch.observation(outputs, 0), self._batch.info(outputs, 0)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        batch = self._batch
        outputs = batch.step(batch.checked(action))
        ends = bool(outputs.terminated[0]), bool(outputs.truncated[0])
        return batch.observation(outputs, 0), float(outputs.reward[0]), *ends, batch.info(outputs, 0)

    def render(self) -> Any:
        return self._batch.picture() if self.render_mode else None

    def action_masks(self) -> NDArray[np.bool_]:
        """The latest mask with its parts end to end, as Stable-Baselines3's maskable learners ask for it."""
        return self._batch.action_masks().ravel()

    def commands(self, action: Any) -> list[dict[str, Any]]:
        """What the action would do now, as commands for `Game.step` or `drive`."""
        return self._batch.commands(action)

    def replay(self) -> str:
        """With `record=True`: the episode so far, as the text of a replay."""
        return self._batch.replay()
