"""quarters.Game is `drive` without the pipe."""

import json
import pickle
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import quarters
from support import PROGRAM, ROOT, command, has_program_mark, verify

COMMANDS: dict[str, list[dict[str, Any]]] = {
    "flap": [{"do": "flap"}],
    "tether": [{"do": "point", "x": 60, "y": 190}],
    "blocks": [{"do": "hold"}, {"do": "hold"}, {"do": "drop"}],
    "outpost": [{"do": "move", "units": [9999], "x": 5, "y": 5}],
}


@pytest.mark.parametrize("name", COMMANDS)
def test_it_answers_as_drive_does(name: str) -> None:
    game = quarters.Game(name, seed=7, player=0)
    line = json.dumps({"commands": COMMANDS[name], "ticks": 30})
    views = [game.view(), game.step(COMMANDS[name], ticks=30)]
    assert views == command("drive", name, "--seed", "7", "--player", "0", lines=line + "\n")
    assert game.view() == views[1]
    assert game.view(whole=True).keys() == views[0].keys()
    assert verify(game.replay())["hash"] == views[1]["hash"]
    assert has_program_mark(game.replay())


@pytest.mark.parametrize("name", COMMANDS)
def test_copies_pickles_replays_and_links_go_on_alike(name: str) -> None:
    game = quarters.Game(name, seed=3)
    game.step(COMMANDS[name], ticks=20)
    view = game.step(COMMANDS[name], ticks=0)
    copies = [game.copy(), pickle.loads(pickle.dumps(game))]
    assert [each.view() for each in copies] == [view, view]
    others = [*copies, *map(quarters.Game, [game.replay(), game.link(), json.loads(game.replay())])]
    end = game.step(ticks=400)["hash"]
    assert [each.step(ticks=400)["hash"] for each in others] == [end] * 5


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["flap", "tether", "blocks"])
def test_the_pinned_replays_end_on_their_hashes(name: str) -> None:
    paths = sorted((ROOT / "tests/replays").glob(f"{name}*.json"))
    assert paths
    for path in paths:
        assert quarters.Game(path).view()["hash"] == json.loads(path.read_bytes())["hash"]


def test_a_replay_that_ends_otherwise_warns() -> None:
    with pytest.warns(UserWarning, match="not on 0000000000000000"):
        quarters.Game({"replay": 1, "setup": {"game": "flap"}, "ticks": 1, "hash": "0" * 16})


def test_a_seat_is_held_to_itself() -> None:
    setup = {"game": "outpost", "players": [{"control": "human"}, {"control": "human"}]}
    game = quarters.Game(setup, player=1)
    assert game.view()["players"][0]["minerals"] is None
    with pytest.raises(ValueError, match="sits in seat 1"):
        game.step([{"do": "surrender", "player": 0}])


def test_it_takes_numpy_numbers_and_lists_placements() -> None:
    game = quarters.Game("blocks", seed=np.int64(2), placements=True)  # type: ignore[arg-type]
    place = game.view()["placements"][0]
    assert game.step([{"do": "place", **place, "cells": np.array(place["cells"])}])["pieces"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "no such file or game"),
        ([""], "no such file or game"),
        ([ROOT], "directory"),
        ([7], "found a int"),
        (["{"], "setup"),
        (["#1.abc"], "link"),
        (["a\0b"], "null"),
        ([{"game": "flap", "gap": 1}], "gap"),
        ([{"game": "flap", "gap": float("nan")}], "JSON"),
        ([{"game": "flap", "gap": {1}}], "set"),
        (["flap", -1], "seed"),
        (["flap", 1 << 53], "seed"),
        (["flap", 1.5], "seed"),
        (["flap", 1, 1], "player"),
    ],
)
def test_bad_arguments_raise(arguments: list[Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        quarters.Game(*arguments)


def test_a_bad_file_is_named(tmp_path: Path) -> None:
    path = tmp_path / "level.json"
    path.write_bytes(b'{"game": "fl\xe9p"}')
    with pytest.raises(ValueError, match=r"level\.json"):
        quarters.Game(str(path))


@pytest.mark.parametrize(
    "arguments", [[[{"do": "flap"}, {"do": "fly"}]], [{"do": "flap"}], ["flap"], [None], [[3]], [[], -1], [[], 0.5]]
)
def test_a_bad_step_raises_and_changes_nothing(arguments: list[Any]) -> None:
    game = quarters.Game("flap")
    before = game.replay()
    with pytest.raises(ValueError, match=r"step|commands"):
        game.step(*arguments)
    assert game.replay() == before


def test_a_short_link_opens(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with subprocess.Popen([PROGRAM, "serve", "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = json.loads(server.stdout.readline())["address"]
            link = command("share", "blocks", "--seed", "7", "--server", address)[0]["link"]
            for written in link, f"Try {link}.", link.replace("/#", "/index.html?a#"):
                assert quarters.Game(written).view() == quarters.Game("blocks", seed=7).view()
            with pytest.raises(ValueError, match="taken it back"):
                quarters.Game(f"{address}#s=AAAAAAAAAAAA")
        finally:
            server.kill()
    with pytest.raises(ValueError, match="cannot reach the server"):
        quarters.Game(link)
