"""Many environments that step together in C++, by Gymnasium's interface for vectors."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from quarters._batch import RENDER_MODES, Batch, Copyable, Outputs, check_render_mode
from quarters._input import What, whole_number


class VectorEnv(Copyable, gymnasium.vector.VectorEnv[Any, Any, NDArray[Any]]):
    """What `gymnasium.make_vec("Quarters/<task>-v0")` gives. With `copy=False` each step fills the same arrays."""

    metadata: dict[str, Any] = {  # noqa: RUF012  Gymnasium reads it from the class.
        "render_modes": RENDER_MODES,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        task: str,
        num_envs: int = 1,
        setup: What | None = None,
        ticks_per_step: int | None = None,
        render_mode: str | None = None,
        record: bool = False,
        player: int | None = None,
        afterstates: bool = False,
        num_threads: int = 1,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
    ) -> None:
        self.render_mode = check_render_mode(render_mode)
        mode = AutoresetMode(autoreset_mode)
        if mode == AutoresetMode.SAME_STEP:
            raise ValueError("autoreset_mode: expected NEXT_STEP or DISABLED")
        self._batch = Batch(
            task,
            setup,
            ticks_per_step=ticks_per_step,
            record=record,
            player=player,
            afterstates=afterstates,
            count=num_envs,
            threads=num_threads,
            max_episode_steps=max_episode_steps,
            autoresets=mode == AutoresetMode.NEXT_STEP,
            shares_arrays=not copy,
        )
        self.num_envs = int(num_envs)
        self.metadata = {**self.metadata, "autoreset_mode": mode, "render_fps": self._batch.steps_per_second}
        self.single_observation_space = self._batch.observation_space()
        self.single_action_space = self._batch.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """With one seed, environment i has `seed + i`. `options["reset_mask"]` picks those to reset."""
        seeds: Sequence[int | None]
        if isinstance(seed, np.ndarray):
            seed = seed.tolist()
        if isinstance(seed, Sequence) and not isinstance(seed, str | bytes):
            seeds = list(seed)
        elif seed is None:
            seeds = [None] * self.num_envs
        else:
            first = whole_number("seed", seed, 0, 1 << 127)
            super().reset(seed=first)
            seeds = range(first, first + self.num_envs)
        if len(seeds) != self.num_envs:
            raise ValueError(f"seed: expected one or {self.num_envs}, found {len(seeds)}")
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask: expected {self.num_envs} booleans")
        outputs = self._batch.reset(seeds, self.np_random, chosen.tolist())
        return self._batch.observation(outputs, slice(None)), self._info(outputs)

    def step(self, actions: Any) -> tuple[Any, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        outputs = self._batch.step(self._batch.checked(actions, (self.num_envs,)))
        observation = self._batch.observation(outputs, slice(None))
        return observation, outputs.reward, outputs.terminated, outputs.truncated, self._info(outputs)

    def render(self) -> Any:
        return tuple(self._batch.picture(index) for index in range(self.num_envs)) if self.render_mode else None

    def action_masks(self) -> NDArray[np.bool_]:
        """The latest masks, with a row for each environment."""
        return self._batch.action_masks()

    def replay(self, index: int = 0) -> str:
        """With `record=True`: that environment's episode so far, as the text of a replay."""
        return self._batch.replay(index)

    def _info(self, outputs: Outputs) -> dict[str, Any]:
        # Gymnasium's wrappers take `info[key][i]` for environment i's, so a mask's parts stay end to end.
        info: dict[str, Any] = {"score": outputs.score, "won": outputs.won}
        if self._batch.has_mask:
            info["action_mask"] = outputs.mask
        # Gymnasium marks which environments have each key.
        everyone = np.ones(self.num_envs, np.bool_)
        return info | {f"_{key}": everyone for key in info}
