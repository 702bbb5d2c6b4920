"""What holds for every environment."""

import copy
import pickle
import signal
import threading
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

import quarters
from support import TASKS, allowed_action, has_program_mark, is_same, make, make_vec, play, row_of, verify

every_task = pytest.mark.parametrize("task", TASKS)

SETUPS = [
    *[(task, None) for task in TASKS],
    ("Flap", {"game": "flap", "rules": "classic", "players": 2}),
    ("Blocks", {"game": "blocks", "mode": "versus", "seats": [0, 1, 0], "rounds": 2}),
    ("Blocks", {"game": "blocks", "mode": "versus", "version": 1, "opponent": 1}),
    ("Blocks", {"game": "blocks", "mode": "master", "level": 9}),
    ("Blocks", {"game": "blocks", "rules": "classic", "mode": "dig"}),
    ("Blocks", quarters.built_in("blocks")["opener-1-tki"]),
    ("BlocksKeys", {"game": "blocks", "mode": "survival"}),
    ("Tether", quarters.built_in("tether")["4-1-padlock"]),
    ("Tether", quarters.built_in("tether")["3-2-windmill"]),
    ("Outpost", {"game": "outpost", "map": "random", "players": [{"control": "easy"}, {"faction": "random"}]}),
    ("Outpost", quarters.built_in("outpost")["mods/last-ditch"]),
]
every_setup = pytest.mark.parametrize(("task", "setup"), SETUPS, ids=[task for task, _ in SETUPS])


@every_task
@pytest.mark.filterwarnings("error")
def test_gymnasium_finds_no_fault(task: str) -> None:
    check_env(make(task))


@every_setup
def test_an_episode_ends_alike_in_verify(task: str, setup: Any) -> None:
    env = make(task, setup=setup, record=True)
    # The second episode is played in the memory of the first.
    for seed in (5, 6):
        info = play(env, env.reset(seed=seed)[1], 60)
        replay = env.replay()
        seat = quarters.Game(replay, player=1).view() if "random" in str(setup) else verify(replay)
        assert (seat["score"], seat["status"] == "won") == (info["score"], info["won"])
        assert has_program_mark(replay)
        assert f'"seed":{seed}' in replay


@every_setup
def test_copies_and_pickles_go_on_alike(task: str, setup: Any) -> None:
    env = make(task, setup=setup, record=True)
    assert pickle.loads(pickle.dumps(env)).action_space == env.action_space
    info = play(env, env.reset(seed=2)[1], 8)
    others = [env.copy(), copy.copy(env), pickle.loads(pickle.dumps(env))]
    for _ in range(15):
        action = allowed_action(env.action_space, info)
        result = env.step(action)
        info = result[4]
        assert all(is_same(other.step(action), result) for other in others)
    assert others[2].replay() == env.replay()
    following = env.reset()
    assert all(is_same(other.reset(), following) for other in others)


def test_a_pickle_keeps_garbage_that_is_on_its_way() -> None:
    env = make("BlocksKeys", setup={"game": "blocks", "mode": "survival"}, ticks_per_step=100, record=True)
    observation, _ = env.reset(seed=1)
    while observation["state"][2] == 0:
        observation = env.step(0)[0]
    assert pickle.loads(pickle.dumps(env)).replay() == env.replay()


@every_task
def test_a_seed_gives_the_same_episodes_alone_and_in_any_vector(task: str) -> None:
    alone = gymnasium.make(f"Quarters/{task}-v0", max_episode_steps=7)
    one, three = (make_vec(task, 5, num_threads=threads, max_episode_steps=7) for threads in (1, 3))
    observations = one.reset(seed=40)[0]
    assert is_same(three.reset(seed=[40, 41, 42, 43, 44])[0], observations)
    assert is_same(alone.reset(seed=43)[0], row_of(observations, 3))
    is_done, episodes = False, 1
    for step in range(20):
        if step == 10:
            three = pickle.loads(pickle.dumps(three))
        actions = one.action_space.sample()
        observations, rewards, terminated, truncated, _ = result = one.step(actions)
        assert is_same(three.step(actions), result)
        assert observations in one.observation_space
        # The step after an episode's last only begins the next.
        own = (alone.reset()[0], 0, False, False) if is_done else alone.step(actions[3])[:4]
        assert is_same(own[0], row_of(observations, 3))
        assert own[1:] == (rewards[3], terminated[3], truncated[3])
        episodes += is_done
        is_done = own[2] or own[3]
    assert episodes >= 3
    assert one.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP


def test_a_time_limit_truncates_and_a_crash_terminates() -> None:
    envs = make_vec("Flap", 2, max_episode_steps=2, ticks_per_step=1000)
    envs.reset(seed=1)
    assert [flags.tolist() for flags in envs.step([0, 0])[2:4]] == [[True, True], [False, False]]
    envs = make_vec("Flap", 1, max_episode_steps=1)
    envs.reset(seed=1)
    assert [flags.tolist() for flags in envs.step([0])[2:4]] == [[False], [True]]
    env = make("BlocksKeys", setup={"game": "blocks", "mode": "ultra", "custom": {"seconds": 2}}, ticks_per_step=120)
    env.reset(seed=1)
    assert env.step(0)[1:4] == (0, False, True)


def test_without_autoreset_an_episode_stays_ended_until_it_is_picked() -> None:
    envs = make_vec("Flap", 2, autoreset_mode=AutoresetMode.DISABLED, ticks_per_step=1000)
    first = envs.reset(seed=1)[0]
    ended = envs.step([0, 0])[0]
    again, rewards, terminated, *_ = envs.step([1, 1])
    assert is_same(again, ended)
    assert (rewards.tolist(), terminated.tolist()) == ([0, 0], [True, True])
    picked = envs.reset(seed=1, options={"reset_mask": np.array([False, True])})[0]
    assert is_same(picked, np.stack([ended[0], first[1]]))


@every_task
def test_what_was_returned_is_not_changed(task: str) -> None:
    for env in (make(task), make_vec(task, 2)):
        results: list[Any] = [env.reset(seed=1), env.step(env.action_space.sample())]
        kept = copy.deepcopy(results)
        for _ in range(3):
            env.step(env.action_space.sample())
        env.reset(seed=2)
        assert is_same(results, kept)


def test_arrays_are_shared_when_that_is_asked_for() -> None:
    envs = make_vec("Flap", 2, copy=False)
    assert np.shares_memory(envs.reset(seed=1)[0], envs.step([0, 1])[0])


@every_task
def test_it_draws_with_no_display(task: str) -> None:
    env = make(task, render_mode="rgb_array")
    info = env.reset(seed=1)[1]
    first = env.render()
    play(env, info, 10)
    assert (first.dtype, first.shape[2]) == (np.uint8, 3)
    assert env.render().shape == first.shape
    assert not is_same(env.render(), first)
    envs = make_vec(task, 2, render_mode="rgb_array")
    envs.reset(seed=0)
    assert is_same(envs.render()[1], first)


@every_task
def test_a_bad_action_raises_and_changes_nothing(task: str) -> None:
    for env in (make(task, record=True), make_vec(task, 3, record=True)):
        good = np.asarray(env.action_space.sample())
        with pytest.raises(ValueError, match="reset"):
            env.step(good)
        env.reset(seed=1)
        before = env.replay()
        last_wrong = good.astype(np.float64 if task == "Tether" else np.int64)
        last_wrong.flat[-1] = 10_000
        wrong_numbers = [good * 0 - 2, good * np.nan, good + np.inf, good * 1j, np.full(good.shape, 2**64 - 1)]
        others: list[Any] = [None, "left", {}, [], [[1], [1, 2]], [2**70], np.stack([good, good]), last_wrong]
        for bad in [*others, *wrong_numbers]:
            with pytest.raises(ValueError, match=r"action|inhomogeneous"):
                env.step(bad)
        assert env.replay() == before


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"setup": "blocks"}, "setup: it is for blocks, but Flap plays flap"),
        ({"setup": {"game": "tether"}}, "setup: it is for tether, but Flap plays flap"),
        ({"setup": quarters.Game("blocks").link()}, "link: it is for blocks, but Flap plays flap"),
        ({"setup": {"game": "flap", "gapp": 100}}, "gapp"),
        ({"ticks_per_step": 0}, "ticks_per_step"),
        ({"num_threads": 0}, "num_threads"),
        ({"max_episode_steps": 0}, "max_episode_steps"),
        ({"render_mode": "human"}, "render_mode"),
        ({"player": 1}, "player"),
        ({"afterstates": True}, "afterstates"),
        ({"autoreset_mode": AutoresetMode.SAME_STEP}, "autoreset_mode"),
    ],
)
def test_bad_keywords_raise(keywords: dict[str, Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        make_vec("Flap", 2, **keywords)


def test_a_replay_needs_record() -> None:
    env = make("Flap")
    env.reset()
    with pytest.raises(ValueError, match="record=True"):
        env.replay()


def interrupt(work: Callable[[], object]) -> None:
    """The work would take far longer. A timer of processor time stands in for the keys, with their handler."""
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
    try:
        with pytest.raises(KeyboardInterrupt):
            work()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def test_ctrl_c_stops_a_long_step() -> None:
    game = quarters.Game({"game": "outpost", "players": [{"control": "human"}, {"control": "human"}]})
    interrupt(lambda: game.step(ticks=10_000_000))
    assert 0 < game.view()["tick"] < 10_000_000
    assert game.copy().step() == game.step()

    level = {"game": "tether", "practice": True, "length": 2000, "width": 4000, "height": 20, "shapes": []}
    places = {"start": {"x": 5, "y": 10}, "goal": {"x": 3990, "y": 10}}
    envs = make_vec("Tether", 1024, setup=level | places, ticks_per_step=100, num_threads=2)
    envs.reset(seed=1)
    rightwards = np.tile([1.0, 0.0], (1024, 1))
    interrupt(lambda: envs.step(rightwards))
    with pytest.raises(ValueError, match="reset"):
        envs.step(rightwards)
    assert envs.reset()[0] in envs.observation_space


def test_a_step_lets_other_threads_run_but_not_step_it_too() -> None:
    envs = make_vec("Outpost", 2, ticks_per_step=1000)
    envs.reset(seed=1)
    idle = np.zeros_like(envs.action_space.sample())
    was_met = threading.Event()

    def keep_stepping() -> None:
        while not was_met.is_set():
            envs.step(idle)

    thread = threading.Thread(target=keep_stepping)
    thread.start()
    try:
        with pytest.raises(RuntimeError, match="in use"):
            for _ in range(5_000):
                time.sleep(0.001)
                copy.deepcopy(envs._batch)
    finally:
        was_met.set()
        thread.join()
