"""Plays flap: it flaps whenever the bird is about to sink below the next gap's lower lip.

It looks only one pipe ahead, so once the pipes are fast a low gap after a high one catches it out.
"""

from drive import Game, View, run

ENOUGH_PIPES = 100
# Pixels to keep between the bird and the lip.
MARGIN = 6


def should_flap(view: View) -> bool:
    bird = view["bird"]
    pipe = next(pipe for pipe in view["pipes"] if pipe["x"] + pipe["width"] > bird["x"])
    bottom_after_a_tick: float = bird["y"] + bird["height"] + bird["velocity"]
    lip: float = pipe["gap_bottom"]
    return bottom_after_a_tick > lip - MARGIN


def play(game: Game) -> None:
    # Nothing moves before the first flap.
    game.step([{"do": "flap"}])
    while not game.over and game.view["score"] < ENOUGH_PIPES:
        game.step([{"do": "flap"}] if should_flap(game.view) else [])


if __name__ == "__main__":
    run("flap", play)
