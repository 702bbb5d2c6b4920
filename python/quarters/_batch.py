"""The C++ environments with their spaces and arrays. The three interfaces are thin layers over this."""

import json
from collections.abc import Sequence
from copy import deepcopy
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from quarters import _core
from quarters._input import What, seat_number, text_of, whole_number


class Task(NamedTuple):
    ticks_per_step: int
    max_episode_steps: int


TASKS = {
    "Flap": Task(4, 25_000),
    "Blocks": Task(10, 10_000),
    "BlocksKeys": Task(1, 100_000),
    "Tether": Task(2, 6_000),
    "OutpostFight": Task(8, 3_000),
    "Outpost": Task(8, 10_800),
}

RENDER_MODES = ["rgb_array"]


class Outputs(NamedTuple):
    """What a step fills. Each array has a row for each seat of each environment."""

    reward: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    score: NDArray[np.int64]
    won: NDArray[np.bool_]
    mask: NDArray[np.int8]
    observation: Sequence[NDArray[Any]]


def check_render_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"render_mode: expected None or 'rgb_array', found {render_mode!r}")
    return render_mode


class Copyable:
    def copy(self) -> Self:
        """Another that goes on exactly as this one would."""
        return deepcopy(self)

    # A shallow copy would share the games.
    __copy__ = copy


class Batch:
    def __init__(
        self,
        task: str,
        setup: What | None,
        *,
        ticks_per_step: int | None,
        record: bool,
        afterstates: bool,
        player: int | None = None,
        seats_everyone: bool = False,
        count: int = 1,
        threads: int = 1,
        max_episode_steps: int | None = None,
        autoresets: bool = False,
        shares_arrays: bool = False,
    ) -> None:
        if task not in TASKS:
            raise ValueError(f"there is no environment {task!r}; they are: {', '.join(TASKS)}")
        text, source = (None, "") if setup is None else text_of(setup)
        ticks = TASKS[task].ticks_per_step if ticks_per_step is None else ticks_per_step
        count = whole_number("num_envs", count, 1, 1 << 20)
        # Gymnasium spells "no limit" both ways.
        most_steps = None if max_episode_steps == -1 else max_episode_steps
        self._options: dict[str, Any] = {
            "task": task,
            "setup": text,
            "source": source,
            "player": seat_number(player),
            "seats_everyone": seats_everyone,
            "count": count,
            "threads": min(whole_number("num_threads", threads, 1, 1024), count),
            "ticks_per_step": whole_number("ticks_per_step", ticks, 1, 1000),
            "most_steps": 0 if most_steps is None else whole_number("max_episode_steps", most_steps, 1, 1 << 53),
            "records": bool(record),
            "autoresets": autoresets,
            "afterstates": bool(afterstates),
        }
        self._core = _core.Environments(**self._options)
        layout = self._core.layout()
        self.seats = self._core.seats()
        self.steps_per_second: float = self._core.ticks_per_second() / self._options["ticks_per_step"]
        self._names = [array.name for array in layout.observation]
        self.has_mask = layout.has_mask
        self._choices = layout.choices
        self._mask_parts = list(pairwise(accumulate(layout.choices, initial=0)))
        # A fight of one unit is still a list of units.
        self._is_single_choice = len(layout.choices) == 1 and task != "OutpostFight"
        self.action_shape = () if self._is_single_choice else (len(layout.choices) or layout.amounts,)
        rows = count * len(self.seats)
        self._formats = [((rows, *array.shape), np.dtype(array.type)) for array in layout.outputs()]
        self._shares_arrays = shares_arrays
        self._arrays: list[NDArray[Any]] = []
        self._masks: NDArray[np.int8] | None = None

    def observation_space(self) -> spaces.Space[Any]:
        boxes: dict[str, spaces.Space[Any]] = {
            array.name: spaces.Box(array.low, array.high, array.shape, np.dtype(array.type).type)
            for array in self._core.layout().observation
        }
        return spaces.Dict(boxes) if len(boxes) > 1 else boxes[self._names[0]]

    def action_space(self) -> spaces.Space[Any]:
        if self._is_single_choice:
            return spaces.Discrete(self._choices[0])
        return spaces.MultiDiscrete(self._choices) if self._choices else spaces.Box(-1, 1, self.action_shape)

    def reset(
        self, seeds: Sequence[int | None], random: np.random.Generator, chosen: Sequence[bool] | None = None
    ) -> Outputs:
        """A seed of None follows from the environment's last, or at first from `random`."""
        is_started = self._core.is_started()

        def seed_for(seed: int | None) -> int:
            if seed is not None:
                return whole_number("seed", seed, 0, 1 << 128) & _core.MOST_SEED
            return _core.NEXT_SEED if is_started else int(random.integers(_core.MOST_SEED))

        numbers = [seed_for(seed) if chosen is None or chosen[i] else _core.KEEP_GOING for i, seed in enumerate(seeds)]
        arrays = self._arrays_to_fill()
        self._core.reset(numbers, arrays)
        return self._outputs_in(arrays)

    def checked(self, actions: object, rows: tuple[int, ...] = ()) -> NDArray[Any]:
        """The actions as the C++ takes them. It checks their range."""
        array = np.asarray(actions)
        if array.dtype.kind not in ("iub" if self._choices else "iuf"):
            raise ValueError(f"action: expected {'whole' if self._choices else 'real'} numbers, found {array.dtype}")
        if array.shape != rows + self.action_shape:
            raise ValueError(f"action: expected the shape {rows + self.action_shape}, found {array.shape}")
        return np.ascontiguousarray(array, np.int64 if self._choices else np.float64)

    def step(self, actions: NDArray[Any]) -> Outputs:
        arrays = self._arrays_to_fill()
        self._core.step(actions, arrays)
        return self._outputs_in(arrays)

    def observation(self, outputs: Outputs, row: int | slice) -> Any:
        if len(self._names) == 1:
            return outputs.observation[0][row]
        return {name: array[row] for name, array in zip(self._names, outputs.observation, strict=True)}

    def action_masks(self) -> NDArray[np.bool_]:
        """The latest mask of each row, with its parts end to end. A task without one allows every choice."""
        if self._masks is None:
            raise ValueError("the environment must be reset first")
        if self.has_mask:
            return self._masks.astype(np.bool_)
        return np.ones((len(self._masks), sum(self._choices)), np.bool_)

    def info(self, outputs: Outputs, row: int) -> dict[str, Any]:
        """A row's mask has the form that the space's `sample` takes."""
        info: dict[str, Any] = {"score": int(outputs.score[row]), "won": bool(outputs.won[row])}
        if self.has_mask:
            mask = outputs.mask[row]
            info["action_mask"] = mask if self._is_single_choice else tuple(mask[a:b] for a, b in self._mask_parts)
        return info

    def commands(self, action: object) -> list[dict[str, Any]]:
        commands: list[dict[str, Any]] = json.loads(self._core.commands(self.checked(action)))
        return commands

    def replay(self, index: int = 0) -> str:
        return self._core.replay(whole_number("index", index, 0, self._options["count"] - 1))

    def picture(self, index: int = 0) -> NDArray[np.uint8]:
        height, width, pixels = self._core.picture(index)
        return np.frombuffer(pixels, np.uint8).reshape(height, width, 3)

    def _arrays_to_fill(self) -> list[NDArray[Any]]:
        arrays = self._arrays or [np.empty(shape, dtype) for shape, dtype in self._formats]
        if self._shares_arrays:
            self._arrays = arrays
        return arrays

    def _outputs_in(self, arrays: list[NDArray[Any]]) -> Outputs:
        reward, terminated, truncated, score, won, mask, *observation = arrays
        self._masks = mask
        return Outputs(reward, terminated, truncated, score, won, mask, observation)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_core": self._core.save(), "_arrays": []}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._core = _core.Environments(**self._options)
        self._core.load(state["_core"])

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        """The copy shares what was worked out from the setup."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), _core=self._core.copy(), _arrays=[], _masks=deepcopy(self._masks))
        return other
