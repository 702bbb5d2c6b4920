"""The speed of the vector environments, beside Gymnasium's own vectorised CartPole, and their memory.

Each has 4,096 environments, one tick a step and random actions among those that are allowed. Only `step` is timed.
"""

import argparse
import resource
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

import quarters  # noqa: F401  It registers the environments.

ENVIRONMENTS = 4096
ROUNDS = 7
# The steps in a round, and the least speed as a share of CartPole's.
TASKS = {
    "Flap": (400, 1.0),
    "BlocksKeys": (100, 1 / 4),
    "Blocks": (20, 1 / 20),
    "TidyBlocks": (6, 1 / 20),
    "Tether": (8, 1 / 300),
    "OutpostFight": (30, 1 / 500),
}


class Trial:
    def __init__(self, name: str, **keywords: Any) -> None:
        self.env = gymnasium.make_vec(name, ENVIRONMENTS, **keywords)
        self.random = np.random.default_rng(1)
        self.info = self.env.reset(seed=1)[1]

    def actions(self) -> Any:
        mask = self.info.get("action_mask")
        if mask is not None:
            masks = mask.reshape(*(self.env.action_space.shape or ()), -1)
            return (self.random.integers(1, 1 << 15, masks.shape, np.int16) * masks).argmax(-1)
        if isinstance(self.env.single_action_space, spaces.Box):
            return self.random.uniform(-1, 1, (ENVIRONMENTS, 2))
        return self.random.integers(2, size=ENVIRONMENTS)

    def rate(self, steps: int, clock: Callable[[], float]) -> float:
        spent = 0.0
        for _ in range(steps):
            actions = self.actions()
            began = clock()
            self.info = self.env.step(actions)[4]
            spent += clock() - began
        return steps * ENVIRONMENTS / spent


class TidyTrial(Trial):
    """Blocks on the low, even stacks of a trained policy. A twin with afterstates picks the actions."""

    WEIGHTS = np.array([-2.25, 3.4, -3.2, -9.3, -7.9, -3.4, 0, 0], np.float32)

    def __init__(self, threads: int) -> None:
        super().__init__("Quarters/Blocks-v0", ticks_per_step=1, num_threads=threads)
        self.twin = gymnasium.make_vec("Quarters/Blocks-v0", ENVIRONMENTS, ticks_per_step=1, afterstates=True)
        self.afterstates = self.twin.reset(seed=1)[0]["afterstates"]

    def actions(self) -> Any:
        actions = np.where(self.info["action_mask"], self.afterstates @ self.WEIGHTS, -np.inf).argmax(axis=1)
        self.afterstates = self.twin.step(actions)[0]["afterstates"]
        return actions


def trial_of(task: str, threads: int = 1) -> Trial:
    if task == "TidyBlocks":
        return TidyTrial(threads)
    return Trial(f"Quarters/{task}-v0", ticks_per_step=1, num_threads=threads)


def speed(tasks: list[str]) -> None:
    cart_pole = Trial("CartPole-v1")
    for task in tasks:
        steps, least = TASKS[task]
        trial = trial_of(task)
        # The two take turns, so that both meet the same machine.
        rounds = [(cart_pole.rate(100, time.process_time), trial.rate(steps, time.process_time)) for _ in range(ROUNDS)]
        share = median(ours / theirs for theirs, ours in rounds)
        theirs, ours = (median(rates) for rates in zip(*rounds, strict=True))
        print(f"{task}: {ours:,.0f} steps a second; CartPole {theirs:,.0f}; {share:.3g} times it (aim {least:.3g})")


def threads(tasks: list[str]) -> None:
    for task in tasks:
        one, two = trial_of(task), trial_of(task, threads=2)
        rounds = [[each.rate(TASKS[task][0], time.perf_counter) for each in (one, two)] for _ in range(ROUNDS)]
        print(f"{task}: two threads are {median(b / a for a, b in rounds):.2f} times as fast as one, by the clock")


def memory(tasks: list[str], steps: int) -> None:
    for task in tasks:
        trial = trial_of(task)
        peaks = []
        for _ in range(5):
            trial.rate(steps // ENVIRONMENTS // 5 + 1, time.process_time)
            peaks.append(f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.1f}")
        print(f"{task}: the peak after each fifth of {steps:,} steps is {', '.join(peaks)} MiB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=["speed", "threads", "memory"])
    parser.add_argument("--task", choices=TASKS, action="append")
    parser.add_argument("--steps", type=int, default=100_000_000, help="for memory")
    arguments = parser.parse_args()
    if arguments.figure == "memory":
        memory(arguments.task or ["Flap"], arguments.steps)
    elif arguments.figure == "threads":
        threads(arguments.task or ["Flap", "BlocksKeys", "Blocks", "Tether", "OutpostFight"])
    else:
        speed(arguments.task or list(TASKS))
