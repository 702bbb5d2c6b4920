"""Runs `quarters drive` and talks to it. The example bots share this file."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

View = dict[str, Any]
Command = dict[str, Any]

PROGRAM = os.environ.get("QUARTERS", str(Path(__file__).parent.parent / "build" / "quarters"))


class Game:
    """One run. `view` is the latest view, and `first` also holds what never changes, such as a map."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process
        self.first = self.view = self._read()

    @property
    def over(self) -> bool:
        return self.view["status"] in ("won", "lost")

    def step(self, commands: Sequence[Command] = (), ticks: int = 1) -> None:
        """Gives the commands in order, and then lets that many ticks pass. With none, it shows what they did."""
        self._send({"commands": commands, "ticks": ticks})

    def rewind(self, tick: int) -> None:
        """Goes back to the first view of that tick, and forgets what came after."""
        self._send({"rewind": tick})

    def reset(self, seed: int) -> None:
        """Starts again with that seed."""
        self._send({"reset": seed})
        self.first = self.view

    def _send(self, line: dict[str, Any]) -> None:
        print(json.dumps(line), file=self._process.stdin, flush=True)
        self.view = self._read()

    def _read(self) -> View:
        line = self._process.stdout.readline() if self._process.stdout else ""
        if not line:
            # The program has said why, or its window was closed.
            sys.exit(self._process.wait())
        view: View = json.loads(line)
        if "error" in view:
            raise ValueError(view["error"])
        return view


def run(name: str, play: Callable[[Game], None], *options: str) -> None:
    """Lets `play` play the game of that name, and prints how it ended. The script's arguments go to `drive`."""
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith("-"):
        arguments.insert(0, name)
    command = [PROGRAM, "drive", *arguments, *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        game = Game(process)
        play(game)
    print(json.dumps({key: game.view[key] for key in ("game", "tick", "status", "score", "hash")}))
    sys.exit(process.returncode)
