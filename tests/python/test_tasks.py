"""Each environment's actions, observations and rewards mean what the manual says."""

import json
from typing import Any

import numpy as np
import pytest

import quarters
from support import allowed_action, is_same, make, verify


def test_flap_shows_the_bird_and_rewards_the_way_flown() -> None:
    env = make("Flap", ticks_per_step=1, record=True)
    observation, _ = env.reset(seed=4)
    total = 0.0
    for _ in range(1500):
        observation, reward, terminated, _, info = env.step(observation[5] - observation[1] / 40 < 0.03)
        total += reward
        assert not terminated
    view = quarters.Game(env.replay()).view()
    bird, pipe = view["bird"], next(pipe for pipe in view["pipes"] if pipe["x"] + pipe["width"] >= view["bird"]["x"])
    told = [bird["y"] - 300, bird["velocity"] * 40, view["speed"] * 200, pipe["x"] + pipe["width"] - bird["x"]]
    assert observation[:4] * 200 == pytest.approx(told, abs=1e-3)
    assert observation[4] * 200 == pytest.approx(bird["y"] - pipe["gap_top"], abs=1e-3)
    assert info["score"] == int(total - 508 / 200) + 1 > 5


def spots(placements: list[dict[str, Any]]) -> set[str]:
    return {json.dumps([sorted(place["cells"]), place.get("hold", False)]) for place in placements}


@pytest.mark.parametrize(
    "rules",
    [
        {"custom": {"gravity": 0}},
        {"rules": "classic"},
        {"level": 20},
        {"mode": "master", "level": 9},
        {"custom": {"i_kicks": "symmetric", "half_turns": "full", "spins": "all", "previews": 0}},
        {"custom": {"half_turns": "off"}},
    ],
)
def test_placements_are_those_of_drive_and_land_where_they_say(rules: dict[str, Any]) -> None:
    env = make("Blocks", setup={"game": "blocks", **rules}, record=True, ticks_per_step=1)
    for seed in range(2):
        terminated, info = False, env.reset(seed=seed)[1]
        while not terminated:
            game = quarters.Game(env.replay(), placements=True)
            actions = np.flatnonzero(info["action_mask"])
            assert spots([env.commands(action)[0] for action in actions]) == spots(game.view()["placements"])
            # The last is a tuck or a spin, where there is one.
            action = actions[-1] if actions[-1] >= 80 else allowed_action(env.action_space, info)
            game.step(env.commands(action), ticks=0)
            _, _, terminated, _, info = env.step(action)
            played = quarters.Game(env.replay()).view()
            placed = game.step(ticks=max(played["tick"] - game.view()["tick"], 0))
            assert all(played[key] == placed[key] for key in ("board", "hold", "lines", "spins", "pieces"))


def test_a_t_spin_is_a_placement_and_its_afterstate_is_measured() -> None:
    board = ["####......", "###...####", "####.#####"]
    env = make("Blocks", setup={"game": "blocks", "board": board, "queue": "TO"}, afterstates=True, record=True)
    observation, info = env.reset(seed=1)
    assert observation["pieces"][:3].tolist() == [6, 0, 4]
    assert observation["board"][-1].tolist() == [1, 1, 1, 1, 0, 1, 1, 1, 1, 1]
    # Two turns and column 3, under the place on the overhang.
    spin = 80 + 2 * 10 + 3
    assert info["action_mask"][spin]
    assert observation["afterstates"][spin].tolist() == [2, 2, 40, 10, 0, 0, 1, 2]
    # The held O at the right wall leaves a hole and a well under the overhang.
    assert observation["afterstates"][40 + 8].tolist() == [6, 0, 40, 12, 1, 1, 4, 0]
    assert env.step(spin)[1] == 2
    assert verify(env.replay())["spins"] == 1


def test_a_placement_that_is_not_allowed_drops_the_piece() -> None:
    env = make("Blocks")
    assert not env.reset(seed=1)[1]["action_mask"][239]
    assert env.commands(239) == [{"do": "drop"}]
    assert env.step(239)[0]["board"][-2:].sum() == 4


def test_keys_are_the_verbs_and_the_mask_knows_the_hold() -> None:
    env = make("BlocksKeys")
    assert env.reset(seed=1)[1]["action_mask"].all()
    verbs = ["left", "right", "down", "drop", "cw", "ccw", "flip", "hold"]
    assert [env.commands(action) for action in range(9)] == [[], *[[{"do": verb}] for verb in verbs]]
    observation, *_, info = env.step(8)
    assert info["action_mask"].tolist() == [1] * 8 + [0] == env.action_masks().tolist()
    assert (observation["board"] == 2).sum() == 4


def test_rays_meet_walls_and_doors_and_the_goal_pays() -> None:
    shapes = [
        {"kind": "rect", "x": 100, "y": 160, "width": 200, "height": 20},
        {"kind": "rect", "x": 165, "y": 100, "width": 10, "height": 100, "door": 1},
    ]
    places = {"start": {"x": 100, "y": 100}, "goal": {"x": 400, "y": 100}, "keys": [{"x": 130, "y": 100, "door": 1}]}
    env = make("Tether", setup={"game": "tether", "shapes": shapes, **places})
    observation, _ = env.reset()
    assert observation[[0, 8, 16, 24]] * 200 == pytest.approx([200, 50, 100, 100], abs=1.5)
    assert observation[[32, 40, 48]] * 200 == pytest.approx([60, 200, 200], abs=1.5)
    assert observation[64:70] * 600 == pytest.approx([100, 100, 300, 0, 30, 0])
    total, terminated = 0.0, False
    while not terminated:
        observation, reward, terminated, _, info = env.step([1, 0])
        total += reward
    assert info["won"]
    assert (observation[32:64] == 1).all()
    assert total == pytest.approx(2.85 + 1 + 5, abs=0.03)


def test_a_fight_is_lost_by_running_and_goes_better_by_shooting() -> None:
    def fight(attacks: bool) -> tuple[float, bool]:
        env = make("OutpostFight")
        observation, _ = env.reset(seed=3)
        assert observation[:, 0].sum() == 20
        total, terminated = 0.0, False
        while not terminated:
            own, foes = observation[:10, None], observation[None, 10:]
            gaps = np.linalg.norm((own[..., 1:3] - foes[..., 1:3]) * [28, 20], axis=-1)
            nearest = np.where(foes[..., 0] > 0, gaps, np.inf).argmin(axis=1)
            actions = 10 + nearest if attacks else np.full(10, 8)
            observation, reward, terminated, _, info = env.step(actions)
            total += reward
        return total, info["won"]

    total, won = fight(attacks=False)
    assert not won
    assert -2.001 < total < -1.5
    assert fight(attacks=True)[0] > total + 0.5


def test_outpost_mines_trains_and_builds_by_its_mask() -> None:
    setup = {"game": "outpost", "players": [{"minerals": 1000}, {"control": "none"}]}
    kinds = [None, *quarters.Game(setup).rules()["kinds"]]
    env = make("Outpost", setup=setup, ticks_per_step=24, record=True)
    observation, info = env.reset(seed=1)

    def rows_of(**keys: str) -> list[int]:
        known = [kinds[number] for number in observation["kinds"]]
        return [row + 1 for row, kind in enumerate(known) if kind and keys.items() <= kind.items()]

    workers, base, patch = rows_of(job="worker"), rows_of(job="base")[0], rows_of(name="minerals")[0]
    worker_kind = observation["kinds"][workers[0] - 1]
    supply_kind = next(number for number, kind in enumerate(kinds) if kind and kind.get("job") == "supply")
    assert np.flatnonzero(info["action_mask"][1]).tolist() == sorted([0, base, *workers])
    assert info["action_mask"][6][[worker_kind, supply_kind]].all()
    # Nothing of the enemy is known.
    assert not observation["things"][:, 1].any()
    assert not observation["map"][4].any()
    assert 0 < (observation["map"][2] == 255).mean() < 0.5

    x, y = (observation["things"][base - 1, 4:6] * observation["map"].shape[:0:-1]).astype(int)
    env.step([4, workers[0], 2, patch, 0, 0, 0, 0, 0, 0])
    env.step([15, base, 0, 0, 0, 0, worker_kind, 0, 0, 0])
    env.step([6, workers[0], 0, 0, x + 5, y, supply_kind, 0, 0, 0])
    steps = [env.step(np.zeros(10, int)) for _ in range(40)]
    observation = steps[-1][0]
    assert (len(rows_of(job="worker")), len(rows_of(job="supply"))) == (len(workers) + 1, 1)
    assert sum(step[1] for step in steps) > 0
    assert verify(env.replay())["score"] == steps[-1][4]["score"] > 0


def test_what_the_fog_hides_is_not_observed() -> None:
    def first_step(enemy: dict[str, Any]) -> Any:
        things = [{"kind": "rifleman", "x": 2, "y": 2}, {"player": 1, **enemy}]
        setup = {"game": "outpost", "terrain": ["." * 60] * 8, "players": [{}, {}], "things": things}
        results = []
        for task in ("Outpost", "OutpostFight"):
            env = make(task, setup=setup, render_mode="rgb_array")
            results += [env.reset(seed=1), env.step(np.zeros_like(env.action_space.sample())), env.render()]
        return results

    assert is_same(first_step({"kind": "rifleman", "x": 50, "y": 2}), first_step({"kind": "tank", "x": 40, "y": 5}))
    assert not is_same(first_step({"kind": "rifleman", "x": 50, "y": 2}), first_step({"kind": "tank", "x": 5, "y": 5}))


def test_a_mod_is_a_task() -> None:
    rules = {"kinds": [{"name": "sniper", "like": "rifleman", "weapon": {"range": 8, "damage": 50}}]}
    things = [{"kind": "sniper", "x": 2, "y": 2}, {"kind": "worker", "player": 1, "x": 8, "y": 2}]
    players = [{}, {"control": "none"}]
    setup = {"game": "outpost", "terrain": ["." * 12] * 4, "rules": rules, "things": things, "players": players}
    env = make("OutpostFight", setup=setup, ticks_per_step=200)
    assert env.reset(seed=1)[0][0, 6:8].tolist() == [0.5, 0.5]
    _, reward, terminated, _, info = env.step([10])
    assert (reward, terminated, info["won"]) == (2, True, True)
