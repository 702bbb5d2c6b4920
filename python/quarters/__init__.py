"""Four games as training environments. Importing this registers them with Gymnasium."""

from importlib.metadata import version

import gymnasium

from quarters._batch import TASKS
from quarters.env import Env
from quarters.game import Game, built_in
from quarters.parallel import ParallelEnv, parallel_env
from quarters.vector import VectorEnv

__all__ = ["Env", "Game", "ParallelEnv", "VectorEnv", "built_in", "parallel_env"]
__version__ = version("quarters")

for _name, _task in TASKS.items():
    gymnasium.register(
        f"Quarters/{_name}-v0",
        entry_point="quarters:Env",
        vector_entry_point="quarters:VectorEnv",
        max_episode_steps=_task.max_episode_steps,
        kwargs={"task": _name},
    )
