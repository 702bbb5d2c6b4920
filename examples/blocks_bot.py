"""Plays blocks: it tries each turn of the piece in each column, and drops it where the stack is left tidiest."""

import itertools

from drive import Game, run

Cells = frozenset[tuple[int, int]]

ENOUGH_LINES = 100


def untidiness(stack: Cells, width: int, height: int) -> float:
    """Lower is better: it counts holes, steps between columns and height, after full rows are gone."""
    kept = [y for y in range(height) if not all((x, y) in stack for x in range(width))]
    columns = ["".join("#" if (x, y) in stack else "." for y in kept).lstrip(".") for x in range(width)]
    holes = sum(column.count(".") for column in columns)
    steps = sum(abs(len(left) - len(right)) for left, right in itertools.pairwise(columns))
    return 8 * holes + steps + sum(len(column) ** 2 for column in columns) / 10


def best_shift(board: list[str], piece: Cells) -> tuple[float, int]:
    """The best place for the piece as it is turned now: its untidiness, and how far to the right it is."""
    width, height = len(board[0]), len(board)
    stack = frozenset((x, y) for y, row in enumerate(board) for x, letter in enumerate(row) if letter != ".")

    def moved(dx: int, dy: int) -> Cells:
        return frozenset((x + dx, y + dy) for x, y in piece)

    def fits(cells: Cells) -> bool:
        return not cells & stack and all(0 <= x < width and y < height for x, y in cells)

    places = []
    for dx in range(-width, width):
        if fits(moved(dx, 0)):
            dy = next(dy for dy in itertools.count() if not fits(moved(dx, dy + 1)))
            places.append((untidiness(stack | moved(dx, dy), width, height), dx))
    return min(places)


def falling(game: Game) -> Cells:
    return frozenset((x, y) for x, y in game.view["piece"]["cells"])


def play(game: Game) -> None:
    while not game.over and game.view["lines"] < ENOUGH_LINES:
        if not game.view["piece"]:
            game.step()
            continue
        # Turning the piece while no time passes shows its four shapes, so the bot needs no table of them.
        choices = []
        for turns in range(4):
            cost, shift = best_shift(game.view["board"], falling(game))
            choices.append((cost, turns, shift))
            game.step([{"do": "cw"}], ticks=0)
        game.rewind(game.view["tick"])
        _, turns, shift = min(choices)
        slide = [{"do": "right" if shift > 0 else "left"}] * abs(shift)
        game.step([{"do": "cw"}] * turns + slide + [{"do": "drop"}], ticks=6)


if __name__ == "__main__":
    run("blocks", play)
