"""Checks what a caller gives, and turns it into what the C++ takes. Anything wrong raises ValueError."""

import json
import os
import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from quarters import _core

What = str | os.PathLike[str] | Mapping[str, Any]


def whole_number(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer) or not low <= int(value) <= high:
        raise ValueError(f"{name}: expected a whole number from {low} to {high}, found {value!r}")
    return int(value)


def seat_number(player: object) -> int | None:
    return None if player is None else whole_number("player", player, 0, 1000)


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a {type(value).__name__} cannot be written as JSON")


_encoder = json.JSONEncoder(default=_plain, allow_nan=False)


def as_json(value: object, source: str) -> str:
    try:
        return _encoder.encode(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise ValueError(f"{source}: {error}") from None


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            # The C++ turns down a file that is too large.
            return file.read(_core.MOST_FILE_BYTES + 1)
    except FileNotFoundError:
        raise ValueError(f"{path}: there is no such file or game; the games are: {', '.join(_core.games())}") from None
    except OSError as error:
        raise ValueError(f"{path[:200]}: {error.strerror}") from None


_SHORT_LINK = re.compile(r"(https?://[^\s#?]+?)(?:/[^/\s#?]*\.html|/)?(?:\?[^\s#]*)?#s=([A-Za-z0-9]{12})")
_MOST_ANSWER_BYTES = 16 << 20


def _fetch(folder: str, name: str) -> bytes:
    """What a server keeps for a short link."""
    # These are slow to import, and most programs open no such link.
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import urlopen

    try:
        with urlopen(f"{folder}/api/links/{name}", timeout=60) as answer:
            return str(json.loads(answer.read(_MOST_ANSWER_BYTES))["text"]).encode()
    except HTTPError as error:
        error.close()
        gone = "the server does not have that; its sender may have taken it back, or the operator removed it"
        raise ValueError(f"{folder}/: {gone if error.code == 404 else error}") from None
    except (OSError, HTTPException) as error:
        raise ValueError(f"{folder}/: cannot reach the server: {error}") from None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ValueError(f"{folder}/: what answers there is no server of Quarters") from None


def text_of(what: What) -> tuple[bytes, str]:
    """The name, link, setup or replay that `what` is or names, and what an error should call it."""
    if isinstance(what, Mapping):
        return as_json(what, "setup").encode(), "setup"
    if isinstance(what, str):
        if what.lower() in _core.games() or what.lstrip("\ufeff \t\r\n").startswith("{"):
            return what.encode(), "setup"
        if "#" in what and not os.path.exists(what):
            short = _SHORT_LINK.search(what[:2000])
            return _fetch(short[1], short[2]) if short else what.encode(), "link"
    elif not isinstance(what, os.PathLike):
        raise ValueError(f"expected a game's name, a dict, a path or a link, found a {type(what).__name__}")
    path = os.fsdecode(what)
    return _read(path), path.encode(errors="replace").decode()
