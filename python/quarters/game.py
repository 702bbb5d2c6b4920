"""A game as `quarters drive` plays it: commands in and views out, with no process between."""

import json
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, Self

from quarters import _core
from quarters._input import What, as_json, seat_number, text_of, whole_number

View = dict[str, Any]


class Game:
    """One run of `what`: a game's name, a dict, JSON text, a path or a link. A replay goes on from its end.

    `seed` replaces a setup's. With `player` the caller is held to that seat and to what it can know; without, it sees
    everything and may command any seat. With `placements`, a view of blocks lists where the piece can be locked.
    """

    def __init__(
        self, what: What, seed: int | None = None, player: int | None = None, *, placements: bool = False
    ) -> None:
        seed = None if seed is None else whole_number("seed", seed, 0, _core.MOST_SEED)
        text, source = text_of(what)
        self._player = seat_number(player)
        self._placements = bool(placements)
        self._core = _core.Game(text, source, seed, self._player, self._placements, False)
        self._view = self._core.view(True)
        if mismatch := self._core.mismatch():
            warnings.warn(f"{source}: {mismatch}", stacklevel=2)

    def view(self, *, whole: bool = False) -> View:
        """The latest view. What never changes, such as a map, is only in the first, and in one that is `whole`."""
        view: View = json.loads(self._view)
        return {**json.loads(self._core.view(True)), **view} if whole else view

    def step(self, commands: Iterable[Mapping[str, Any]] = (), ticks: int = 1) -> View:
        """Gives the commands in order, lets that many ticks pass and returns the view.

        A malformed command raises ValueError and changes nothing. One that the rules turn down is listed in `refused`.
        """
        if isinstance(commands, Mapping | str) or not isinstance(commands, Iterable):
            raise ValueError(f"commands: expected a list, found a {type(commands).__name__}")
        line = as_json({"commands": list(commands), "ticks": ticks}, "step")
        try:
            self._core.step(line)
        except ValueError:
            raise
        except BaseException:
            # Ctrl-C leaves the game at the tick that it had reached.
            self._view = self._core.view(False)
            raise
        self._view = self._core.view(False)
        return self.view()

    def copy(self) -> Self:
        """Another game that goes on exactly as this one would."""
        other = object.__new__(type(self))
        other.__setstate__(self.__getstate__())
        return other

    def replay(self) -> str:
        """The run so far, as the text of a replay."""
        return self._core.replay(False)

    def link(self) -> str:
        """The run so far, as a link: the part from its `#` on."""
        return self._core.link()

    def rules(self) -> dict[str, Any]:
        """The table that a game of outpost is played by, as `quarters rules` prints it."""
        text = self._core.rules()
        if text is None:
            raise ValueError("only outpost has a table of rules")
        table: dict[str, Any] = json.loads(text)
        return table

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_core": self.replay()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._core = _core.Game(state["_core"].encode(), "copy", None, self._player, self._placements, True)


def built_in(game: str) -> dict[str, str]:
    """The levels, puzzles, maps, missions and mods that come with a game: the JSON text of each, by its name."""
    if game not in _core.games():
        raise ValueError(f"there is no game {game!r}; the games are: {', '.join(_core.games())}")
    files = _core.content(f"{game}/")
    return {name.removeprefix(f"{game}/").removesuffix(".json"): text for name, text in files.items()}
