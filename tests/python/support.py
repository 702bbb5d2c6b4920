"""What the tests of the package share."""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import data_equivalence

import quarters

ROOT = Path(__file__).parent.parent.parent
PROGRAM = str(ROOT / os.environ.get("QUARTERS_PROGRAM", "build/quarters"))
TASKS = ["Flap", "Blocks", "BlocksKeys", "Tether", "OutpostFight", "Outpost"]


def make(task: str, **keywords: Any) -> quarters.Env:
    env = gymnasium.make(f"Quarters/{task}-v0", **keywords).unwrapped
    assert isinstance(env, quarters.Env)
    env.action_space.seed(1)
    return env


def make_vec(task: str, count: int, **keywords: Any) -> quarters.VectorEnv:
    envs = gymnasium.make_vec(f"Quarters/{task}-v0", count, **keywords)
    assert isinstance(envs, quarters.VectorEnv)
    envs.action_space.seed(1)
    return envs


def allowed_action(space: gymnasium.Space[Any], info: dict[str, Any]) -> Any:
    return space.sample(mask=info.get("action_mask"))


def play(env: quarters.Env, info: dict[str, Any], steps: int) -> dict[str, Any]:
    """Random allowed actions, up to the episode's end. Returns the last info."""
    for _ in range(steps):
        observation, _reward, terminated, truncated, info = env.step(allowed_action(env.action_space, info))
        assert observation in env.observation_space
        if terminated or truncated:
            break
    return info


def is_same(one: Any, other: Any) -> bool:
    return bool(data_equivalence(one, other, exact=True))


def row_of(observations: Any, index: int) -> Any:
    if isinstance(observations, np.ndarray):
        return observations[index]
    return {key: array[index] for key, array in observations.items()}


def command(*arguments: str, lines: str = "") -> list[dict[str, Any]]:
    """What the program prints. It must succeed."""
    done = subprocess.run([PROGRAM, *arguments], input=lines, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def verify(replay: str) -> dict[str, Any]:
    with tempfile.NamedTemporaryFile("w", suffix=".json", encoding="utf-8") as file:
        file.write(replay)
        file.flush()
        return command("verify", file.name)[-1]


def has_program_mark(replay: str) -> bool:
    return {"name": "program", "value": 1} in json.loads(replay)["notes"]["counts"]
