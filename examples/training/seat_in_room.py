"""Seats a policy that evolve.py has trained for blocks in a room, where a person plays against it.

    python evolve.py blocks --save blocks.npy
    quarters serve &
    quarters room blocks --server http://127.0.0.1:8025/
    python seat_in_room.py blocks.npy 'LINK'      # and open the same link in a browser

It talks to `quarters drive LINK`. Set QUARTERS if that program is not on the path.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np

import evolve
import quarters


def commands_for(view: dict[str, Any], weights: evolve.Weights) -> list[dict[str, Any]]:
    """The view's position is set up in an environment, so the policy sees just what it saw in training."""
    if not view["piece"]:
        return []
    position = {"board": view["board"], "queue": view["piece"]["kind"] + "".join(view["next"]), "hold": view["hold"]}
    setup = {"game": "blocks", **position} | ({} if view["can_hold"] else {"hold": None, "custom": {"hold": False}})
    env = quarters.Env("Blocks", setup, afterstates=True)
    observation, info = env.reset(seed=1)
    action = evolve.stack(weights[None], {"afterstates": observation["afterstates"][None]}, info)[0]
    # A refusal means that the piece has fallen past the place that the policy wants.
    return env.commands(action) if not view["refused"] else [{"do": "drop"}]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("weights", type=Path)
    parser.add_argument("link")
    parser.add_argument("--ticks", type=int, default=40, help="between two pieces; a second has 60")
    arguments, for_drive = parser.parse_known_args()
    weights = np.load(arguments.weights)

    command = [os.environ.get("QUARTERS", "quarters"), "drive", arguments.link, "--name", "Evolved", *for_drive]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as drive:
        # The first view comes when every seat is taken.
        for line in drive.stdout or ():
            view = json.loads(line)
            if view.get("game") != "blocks":
                sys.exit(view.get("error", "that room does not play blocks"))
            if view["status"] in ("won", "lost"):
                print(json.dumps({key: view[key] for key in ("status", "lines", "sent")}))
                break
            answer = {"commands": commands_for(view, weights), "ticks": arguments.ticks}
            print(json.dumps(answer), file=drive.stdin, flush=True)
    return drive.returncode


if __name__ == "__main__":
    sys.exit(main())
