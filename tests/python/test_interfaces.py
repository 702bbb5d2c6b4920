"""What wrappers and learners ask of an environment, beyond its steps."""

import copy
from typing import Any

import numpy as np
import pytest
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import quarters
from support import TASKS, is_same, make, make_vec


@pytest.mark.parametrize("task", TASKS)
def test_a_vectors_info_can_be_split_by_environment(task: str) -> None:
    alone, envs = make(task), make_vec(task, 3, max_episode_steps=1)
    wrapped = DictInfoToList(RecordEpisodeStatistics(envs))
    own, infos = alone.reset(seed=6)[1], wrapped.reset(seed=4)[1]
    assert infos[2].keys() == own.keys()
    if "action_mask" in own:
        assert is_same(infos[2]["action_mask"], np.hstack(own["action_mask"]))
        assert is_same(infos[2]["action_mask"] == 1, alone.action_masks())
    assert is_same(envs.action_masks()[2], alone.action_masks())
    assert [info["episode"]["l"] for info in wrapped.step(envs.action_space.sample())[4]] == [1, 1, 1]


def test_a_task_without_a_mask_allows_every_choice() -> None:
    env = make("Flap")
    with pytest.raises(ValueError, match="reset"):
        env.action_masks()
    env.reset(seed=1)
    assert env.action_masks().tolist() == [True, True]


def test_a_copy_of_a_vector_or_a_match_has_games_of_its_own() -> None:
    envs, match = make_vec("Blocks", 2, record=True, copy=False), quarters.parallel_env("blocks", record=True)
    cases: list[tuple[Any, Any]] = [(envs, [0, 0]), (match, {"player_0": 0, "player_1": 0})]
    for env, actions in cases:
        env.reset(seed=1)
        before, others = env.replay(), [env.copy(), copy.copy(env)]
        result = env.step(actions)
        assert [other.replay() for other in others] == [before, before]
        assert all(is_same(other.step(actions), result) for other in others)
    masks, other = envs.action_masks(), envs.copy()
    envs.reset(seed=3)
    assert is_same(other.action_masks(), masks)
    assert not is_same(envs.action_masks(), masks)


def test_a_vector_takes_seeds_in_arrays_but_not_in_text() -> None:
    envs: Any = make_vec("Blocks", 2)
    first = envs.reset(seed=3)
    assert all(is_same(envs.reset(seed=seed), first) for seed in (np.array(3), np.array([3, 4])))
    for seed in (b"34", "34", np.array(3.5)):
        with pytest.raises(ValueError, match="seed"):
            envs.reset(seed=seed)
