"""Plays tether: it leads the head along the way that keeps furthest from the fixed walls.

It knows nothing of keys, of moving shapes, or of how the tail cuts corners.
"""

import heapq
import math
from collections import deque

from drive import Game, run

Cell = tuple[int, int]

# Pixels along the side of a letter of `walls`.
SIDE = 4
STEPS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def clearances(walls: list[str]) -> dict[Cell, int]:
    """For each free cell, the steps to the nearest wall or edge."""
    free = {(x, y) for y, row in enumerate(walls) for x, letter in enumerate(row) if letter == "."}
    found = {(x, y): 1 for x, y in free if any((x + dx, y + dy) not in free for dx, dy in STEPS)}
    queue = deque(found)
    while queue:
        x, y = queue.popleft()
        for cell in ((x + dx, y + dy) for dx, dy in STEPS):
            if cell in free and cell not in found:
                found[cell] = found[x, y] + 1
                queue.append(cell)
    return found


def safest_way(room: dict[Cell, int], start: Cell, goal: Cell) -> list[Cell]:
    """Dijkstra's search, in which a step costs more the nearer it is to a wall. Empty if there is no way."""
    came_from: dict[Cell, Cell] = {}
    frontier = [(0.0, start, start)]
    while frontier and goal not in came_from:
        cost, (x, y), before = heapq.heappop(frontier)
        if (x, y) in came_from:
            continue
        came_from[x, y] = before
        for dx, dy in STEPS:
            if (cell := (x + dx, y + dy)) in room:
                heapq.heappush(frontier, (cost + math.hypot(dx, dy) / room[cell] ** 2, cell, (x, y)))
    way = [goal] if goal in came_from else []
    while way and way[-1] != start:
        way.append(came_from[way[-1]])
    return way[::-1]


def cell_at(x: float, y: float) -> Cell:
    return int(x // SIDE), int(y // SIDE)


def play(game: Game) -> None:
    goal = game.first["goal"]
    room = clearances(game.first["walls"])
    for x, y in safest_way(room, cell_at(*game.view["string"][0]), cell_at(goal["x"], goal["y"])):
        game.step([{"do": "point", "x": (x + 0.5) * SIDE, "y": (y + 0.5) * SIDE}], ticks=2)
        if game.over:
            return


if __name__ == "__main__":
    run("tether", play)
