"""Short, seeded runs of the training examples, from a folder outside the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

import quarters
from support import PROGRAM, ROOT, command, verify


def start(folder: Path, example: str, *arguments: str) -> "subprocess.Popen[str]":
    # No cluster that the caller has named is used.
    env = {**os.environ, "QUARTERS": PROGRAM, "RAY_ADDRESS": "local", "WORKERS": "2", "OPENBLAS_NUM_THREADS": "1"}
    words = [sys.executable, str(ROOT / "examples/training" / example), *arguments]
    return subprocess.Popen(words, cwd=folder, env=env, stdout=subprocess.PIPE, text=True)


def lines_of(process: "subprocess.Popen[str]") -> list[dict[str, Any]]:
    with process:
        try:
            output = process.communicate(timeout=900)[0]
        finally:
            process.terminate()
    assert process.returncode == 0
    return [json.loads(line) for line in output.splitlines() if line.startswith("{")]


BLOCKS = ["blocks", "--generations", "4"]


@pytest.fixture(scope="module")
def trained(tmp_path_factory: pytest.TempPathFactory) -> tuple[Path, list[dict[str, Any]]]:
    folder = tmp_path_factory.mktemp("trained")
    return folder, lines_of(start(folder, "evolve.py", *BLOCKS, "--save", "blocks.npy", "--record", "run.json"))


def test_the_package_is_installed_and_typed() -> None:
    package = Path(quarters.__file__).parent
    assert not package.is_relative_to(ROOT / "python")
    assert {"py.typed", "_core.pyi"} <= {path.name for path in package.iterdir()}


def test_it_learns_to_fly(tmp_path: Path) -> None:
    *generations, judged = lines_of(start(tmp_path, "evolve.py", "flap", "--generations", "5", "--record", "run.json"))
    assert generations[0]["return"] < generations[-1]["return"]
    assert judged["median"] >= 25
    assert verify((tmp_path / "run.json").read_text())["score"] == judged["unseen"][0]


def test_it_learns_to_stack(trained: tuple[Path, list[dict[str, Any]]]) -> None:
    folder, (*generations, judged) = trained
    assert generations[0]["return"] < 50
    assert judged["median"] >= 1000
    assert verify((folder / "run.json").read_text())["lines"] == judged["unseen"][0]


def test_two_ray_workers_learn_the_same(trained: tuple[Path, list[dict[str, Any]]], tmp_path: Path) -> None:
    spread = lines_of(start(tmp_path, "evolve_ray.py", *BLOCKS))
    assert [line | {"seconds": 0} for line in spread] == [line | {"seconds": 0} for line in trained[1]]


def test_the_policy_plays_in_a_room(trained: tuple[Path, list[dict[str, Any]]], tmp_path: Path) -> None:
    serve = [PROGRAM, "serve", "--port", "0"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = json.loads(server.stdout.readline())["address"]
            link = command("room", "blocks", "--server", address, "--unpaced", "--seed", "1")[0]["link"]
            policy = start(trained[0], "seat_in_room.py", "blocks.npy", link, "--player", "0")
            # The other seat lets its pieces fall where they come.
            other = command("drive", link, "--player", "1", lines='{"ticks": 600}\n' * 30)
            result = lines_of(policy)[-1]
        finally:
            server.terminate()
    assert (result["status"], other[-1]["status"]) == ("won", "lost")
    assert result["lines"] >= 10
