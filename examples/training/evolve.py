"""Learns flap or blocks with an evolution strategy in plain NumPy.

Each generation draws many policies from a Gaussian, plays them side by side in one vector environment, and moves the
Gaussian's mean and covariance towards the best. The result is then judged on seeds that it has never seen.
"""

import argparse
import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from numpy.typing import NDArray

import quarters

Weights = NDArray[np.float32]
ZONES = 12
# Training keeps to the seeds below this.
UNSEEN_SEEDS = 1_000_000


def fly(weights: Weights, observation: Any, _info: dict[str, Any]) -> Any:
    """A linear rule, with corrections for each zone of the way to the pipe. Row i of the weights plays bird i."""
    _, fall, speed, ahead, _, below, _, _, below_next = observation.T
    zone = np.minimum(ahead / speed * 2.4 * ZONES, ZONES - 1).astype(int)
    rules = weights.reshape(len(weights), -1, 3)
    own = rules[:, -1] + 0.3 * rules[np.arange(len(weights)), zone]
    return own[:, 0] + own[:, 1] * fall + own[:, 2] * (below_next - below) > 20 * below


def stack(weights: Weights, observation: Any, info: dict[str, Any]) -> Any:
    """Takes the placement whose afterstate has the best weighted sum."""
    values = (observation["afterstates"].astype(np.float32) @ weights[:, :, None])[:, :, 0]
    return np.where(info["action_mask"], values, -np.inf).argmax(axis=1)


class Lesson(NamedTuple):
    env: str
    keywords: dict[str, Any]
    policy: Callable[[Weights, Any, dict[str, Any]], Any]
    size: int
    population: int
    generations: int
    training_steps: int
    judging_steps: int


LESSONS = {
    "flap": Lesson("Quarters/Flap-v0", {"ticks_per_step": 2}, fly, (ZONES + 1) * 3, 384, 70, 10_000, 20_000),
    "blocks": Lesson("Quarters/Blocks-v0", {"afterstates": True}, stack, 8, 64, 12, 500, 5_000),
}


def play(game: str, weights: Weights, seeds: list[int], steps: int, **keywords: Any) -> tuple[Weights, Any, Any]:
    """Plays one episode for each row of weights. Returns their returns, their scores and the environments."""
    lesson = LESSONS[game]
    keywords |= {"max_episode_steps": steps, "autoreset_mode": "Disabled", "copy": False, **lesson.keywords}
    envs = gymnasium.make_vec(lesson.env, len(weights), **keywords)
    assert isinstance(envs, quarters.VectorEnv)
    observation, info = envs.reset(seed=seeds)
    returns, done = np.zeros(len(weights), np.float32), np.zeros(1, np.bool_)
    while not done.all():
        observation, rewards, terminated, truncated, info = envs.step(lesson.policy(weights, observation, info))
        returns += rewards
        done = terminated | truncated
    # The return of blocks is its lines, and the score of flap is its pipes.
    return returns, returns if game == "blocks" else info["score"], envs


def returns_of(game: str, weights: Weights, seed: int) -> Weights:
    """All play the same seed, so that luck does not decide between them."""
    return play(game, weights, [seed] * len(weights), LESSONS[game].training_steps)[0]


def evolve(game: str, seed: int, generations: int, measure: Callable[[str, Weights, int], Weights]) -> Weights:
    lesson, random, began = LESSONS[game], np.random.default_rng(seed), time.monotonic()
    mean, covariance = np.zeros(lesson.size), np.eye(lesson.size)
    for generation in range(generations):
        steps = random.standard_normal((lesson.population, lesson.size)) @ np.linalg.cholesky(covariance).T
        returns = measure(game, (mean + steps).astype(np.float32), int(random.integers(UNSEEN_SEEDS)))
        best = steps[np.argsort(-returns, kind="stable")[: lesson.population // 6]]
        mean += best.mean(axis=0)
        # It stays wide in the directions that do no harm, which is where the search goes on.
        covariance += 0.15 * (best.T @ best / len(best) - covariance)
        seconds = round(time.monotonic() - began, 1)
        print(json.dumps({"generation": generation + 1, "seconds": seconds, "return": round(float(returns.mean()), 2)}))
    return mean.astype(np.float32)


def main(measure: Callable[[str, Weights, int], Weights] = returns_of) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=LESSONS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int)
    parser.add_argument("--save", type=Path, help="write the weights there, as a .npy file")
    parser.add_argument("--record", type=Path, help="write a replay of an unseen seed there")
    arguments = parser.parse_args()
    game, lesson = arguments.game, LESSONS[arguments.game]
    weights = evolve(game, arguments.seed, arguments.generations or lesson.generations, measure)
    seeds = list(range(UNSEEN_SEEDS, UNSEEN_SEEDS + 20))
    _, scores, envs = play(game, np.tile(weights, (len(seeds), 1)), seeds, lesson.judging_steps, record=True)
    print(json.dumps({"unseen": [int(score) for score in scores], "median": float(np.median(scores))}))
    if arguments.save:
        np.save(arguments.save, weights)
    if arguments.record:
        arguments.record.write_text(envs.replay(0), encoding="utf-8")


if __name__ == "__main__":
    main()
