"""Learns to lead tether's string, or to fly flap, with PPO from Stable-Baselines3: pip install stable-baselines3."""

import argparse
import json
import time
from pathlib import Path

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import quarters

ENVS = {"flap": "Quarters/Flap-v0", "tether": "Quarters/Tether-v0"}
# The steps between two reports: eight of PPO's rollouts.
STAGE = 8 * 16 * 256


def judge(model: PPO, name: str, setup: str | None) -> tuple[dict[str, float], str]:
    """Plays twenty seeds that training does not use. Returns how that went, and the best episode's replay."""
    envs = gymnasium.make_vec(name, 20, setup=setup, record=True, max_episode_steps=3_000, autoreset_mode="Disabled")
    assert isinstance(envs, quarters.VectorEnv)
    observation, info = envs.reset(seed=1_000_000)
    returns, done = np.zeros(20), np.zeros(20, np.bool_)
    while not done.all():
        observation, rewards, terminated, truncated, info = envs.step(model.predict(observation, deterministic=True)[0])
        returns += rewards
        done = terminated | truncated
    figures = {"return": returns.mean(), "score": info["score"].mean(), "won": info["won"].mean()}
    return {key: round(float(value), 2) for key, value in figures.items()}, envs.replay(int(returns.argmax()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=ENVS)
    parser.add_argument("--setup", help="a file or a link, such as a level from the editor")
    parser.add_argument("--steps", type=int, default=12 * STAGE)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", type=Path, help="write the model there")
    parser.add_argument("--record", type=Path, help="write the replay of the best last episode there")
    arguments = parser.parse_args()

    # The network is too small to gain from more.
    torch.set_num_threads(1)
    name = ENVS[arguments.game]
    envs = make_vec_env(lambda: gymnasium.make(name, setup=arguments.setup), n_envs=16, seed=arguments.seed)
    model = PPO("MlpPolicy", envs, n_steps=256, batch_size=512, n_epochs=6, learning_rate=1e-3, seed=arguments.seed)
    began = time.monotonic()
    while model.num_timesteps < arguments.steps:
        model.learn(STAGE, reset_num_timesteps=False)
        figures, replay = judge(model, name, arguments.setup)
        print(json.dumps({"steps": model.num_timesteps, "seconds": round(time.monotonic() - began, 1), **figures}))
        if arguments.record:
            arguments.record.write_text(replay, encoding="utf-8")
        if arguments.save:
            model.save(arguments.save)


if __name__ == "__main__":
    main()
