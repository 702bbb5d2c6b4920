"""Plays blocks: of all the places that `--placements` lists, it takes the one that leaves the stack tidiest."""

import itertools

from drive import Command, Game, run

ENOUGH_LINES = 100


def untidiness(board: list[str], placement: Command) -> float:
    """Lower is better: it counts holes, steps between columns and height, after full rows are gone."""
    if any(y < 0 for _, y in placement["cells"]):
        return float("inf")
    rows = [list(row) for row in board]
    for x, y in placement["cells"]:
        rows[y][x] = "#"
    columns = ["".join(column).lstrip(".") for column in zip(*(row for row in rows if "." in row), strict=True)]
    holes = sum(column.count(".") for column in columns)
    steps = sum(abs(len(left) - len(right)) for left, right in itertools.pairwise(columns))
    return 8 * holes + steps + sum(len(column) ** 2 for column in columns) / 10


def play(game: Game) -> None:
    while not game.over and game.view["lines"] < ENOUGH_LINES:
        # There are none between one piece and the next.
        best = min(game.view["placements"], key=lambda each: untidiness(game.view["board"], each), default=None)
        game.step([{"do": "place", **best}] if best else [], ticks=6)


if __name__ == "__main__":
    run("blocks", play, "--placements")
