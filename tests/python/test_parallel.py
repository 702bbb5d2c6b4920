"""Several seats. PettingZoo is not needed."""

import pickle
from typing import Any

import pytest

import quarters
from support import allowed_action, has_program_mark, is_same, verify


@pytest.mark.parametrize(
    ("setup", "task", "seats", "ends"),
    [
        ("blocks", None, [0, 1], True),
        ("blocks", "BlocksKeys", [0, 1], True),
        ({"game": "blocks", "mode": "versus", "seats": [0, 1, 0, 0]}, None, [0, 2, 3], True),
        ({"game": "flap", "players": 3}, None, [0, 1, 2], True),
        ("outpost", "OutpostFight", [0, 1], True),
        ("outpost", None, [0, 1], False),
    ],
)
def test_every_agent_is_told_its_end_once(setup: Any, task: str | None, seats: list[int], ends: bool) -> None:
    env = quarters.parallel_env(setup, task=task, record=True, max_episode_steps=2000 if ends else 30)
    assert env.possible_agents == [f"player_{seat}" for seat in seats]
    for number, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(number)
    _, infos = env.reset(seed=9)
    twin = pickle.loads(pickle.dumps(env))
    endings: dict[str, Any] = {}
    while env.agents:
        actions = {agent: allowed_action(env.action_space(agent), infos[agent]) for agent in env.agents}
        observations, _, terminated, truncated, infos = result = env.step(actions)
        assert is_same(twin.step(actions), result)
        assert all(part.keys() == actions.keys() for part in result)
        for agent in actions:
            assert observations[agent] in env.observation_space(agent)
            assert (agent in env.agents) != (terminated[agent] or truncated[agent])
            endings[agent] = (terminated[agent], truncated[agent], infos[agent]["won"])

    replay = env.replay()
    assert has_program_mark(replay)
    players = verify(replay)["players"]
    assert endings == {f"player_{seat}": (ends, not ends, players[seat]["status"] == "won") for seat in seats}


def test_each_seat_sees_its_own_side() -> None:
    env = quarters.parallel_env("blocks")
    env.reset(seed=1)
    observations = env.step({"player_0": 0, "player_1": 5})[0]
    first, second = observations.values()
    assert not is_same(first["board"], second["board"])
    assert is_same((first["opponent"], second["opponent"]), (second["board"], first["board"]))


@pytest.mark.parametrize("actions", [{"player_0": 0}, {"player_0": 0, "player_1": 0, "x": 0}, [0, 0], None])
def test_a_missing_or_unknown_agent_raises(actions: Any) -> None:
    env = quarters.parallel_env("blocks")
    env.reset(seed=1)
    with pytest.raises(ValueError, match="player_1"):
        env.step(actions)


def test_a_setup_of_computers_raises() -> None:
    with pytest.raises(ValueError, match="no seat"):
        quarters.parallel_env({"game": "outpost", "players": [{"control": "easy"}, {"control": "none"}]})
