"""Plays outpost: it mines, builds barracks, and sends riflemen at the enemy in waves.

With `--player N` it plays that seat, and has to find the enemy in the fog.
"""

import math
import random

from drive import Command, Game, View, run

WORKERS = 14
BARRACKS = 3
WAVE = 12
# An hour, at 24 ticks a second.
LAST_TICK = 86_400


def nearest(things: list[View], to: View) -> View:
    return min(things, key=lambda thing: math.dist((thing["x"], thing["y"]), (to["x"], to["y"])))


def build(kind: str, worker: View, home: View, ore: View, dice: random.Random) -> Command:
    """Picks a place on the side of home away from the minerals. A bad one is refused, and the next try differs."""
    angle = math.atan2(home["y"] - ore["y"], home["x"] - ore["x"]) + dice.uniform(-1.5, 1.5)
    reach = dice.uniform(6, 12)
    x, y = home["x"] + reach * math.cos(angle), home["y"] + reach * math.sin(angle)
    return {"do": "build", "units": [worker["id"]], "kind": kind, "x": max(x, 0), "y": max(y, 0)}


def anywhere(terrain: list[str], dice: random.Random) -> View:
    return {"x": dice.uniform(0, len(terrain[0])), "y": dice.uniform(0, len(terrain))}


def orders(view: View, terrain: list[str], dice: random.Random) -> list[Command]:
    seat, things = view["seat"], view["things"]
    me = view["players"][seat]
    homes, workers, barracks, riflemen = (
        [thing for thing in things if thing["player"] == seat and thing["kind"] == kind]
        for kind in ("headquarters", "worker", "barracks", "rifleman")
    )
    minerals = [thing for thing in things if thing["kind"] == "minerals"]
    commands: list[Command] = []

    if homes and workers and minerals:
        ore = nearest(minerals, homes[0])
        if idle := [worker["id"] for worker in workers if worker["order"] == "idle"]:
            commands.append({"do": "gather", "units": idle, "target": ore["id"]})
        if not any(worker["order"] == "build" for worker in workers):
            if me["supply_cap"] - me["supply"] <= 2 + len(barracks) and me["minerals"] >= 100:
                commands.append(build("depot", workers[0], homes[0], ore, dice))
            elif len(barracks) < BARRACKS and me["minerals"] >= 150:
                commands.append(build("barracks", workers[0], homes[0], ore, dice))

    # What there is no money for is refused, and asked for again a second later.
    for building in barracks + (homes if len(workers) < WORKERS else []):
        if building["done"] and not building["queue"]:
            kind = "rifleman" if building["kind"] == "barracks" else "worker"
            commands.append({"do": "train", "building": building["id"], "kind": kind})

    waiting = [rifleman for rifleman in riflemen if rifleman["order"] == "idle"]
    targets = [thing for thing in things if thing["player"] not in (seat, None) and "done" in thing]
    if len(waiting) >= WAVE:
        target = nearest(targets, waiting[0]) if targets else anywhere(terrain, dice)
        commands.append({"do": "attack", "units": [unit["id"] for unit in waiting], "x": target["x"], "y": target["y"]})
    return commands


def play(game: Game) -> None:
    dice = random.Random(1)
    while not game.over and game.view["tick"] < LAST_TICK:
        game.step(orders(game.view, game.first["terrain"], dice), ticks=24)


if __name__ == "__main__":
    run("outpost", play)
