"""Defines the limits on a level's file, and the error that refuses one."""

import json
from pathlib import Path
from typing import Any

from game.dungeon.files.other_formats import name_of_format, reason_for_refusing
from game.model.blueprint import LARGEST_SIDE, MOST_ROOMS, MOST_THINGS
from game.model.words import abridged, plain

MOST_BYTES = 32 * 2**20
MOST_CELLS = 8 * (LARGEST_SIDE + 32) ** 2
"""All layers together may hold as much as eight full ones, with the ragged edges of an infinite map's chunks."""
MOST_OBJECTS = MOST_THINGS + 4 * MOST_ROOMS


class LevelError(ValueError):
    """Refuses a level. Its message names the file, the place and the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(abridged(plain(message)))


def read_text(path: Path) -> str:
    """Reads a file as UTF-8, and raises LevelError if it cannot or may not be read."""
    try:
        if not path.exists():
            raise LevelError(f"{path}: there is no such file.")
        if not path.is_file():
            raise LevelError(f"{path}: it is not a file.")
        if path.stat().st_size > MOST_BYTES:
            raise refusal(path, f"it is over the limit of {MOST_BYTES >> 20} MB.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise LevelError(f"{path}: it cannot be read ({error.strerror}).") from error
    except UnicodeError as error:
        raise refusal(path, "it is not text saved as UTF-8.") from error


def refusal(path: Path, otherwise: str, root: object = None) -> LevelError:
    """Makes the error that names a file's format, if that is known from its name or its parsed `root`."""
    name = name_of_format(path, root)
    reason = reason_for_refusing(name) if name else otherwise
    return LevelError(f"{path}: {reason}")


def parse_json(path: Path, text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise LevelError(
            f"{path}, line {error.lineno}, column {error.colno}: the JSON is broken or cut short ({error.msg})."
        ) from error
    except (RecursionError, ValueError) as error:
        raise LevelError(f"{path}: the JSON is nested too deeply, or holds a number too long to read.") from error


def require_size(path: Path, width: int, height: int) -> None:
    if not (0 < width <= LARGEST_SIDE and 0 < height <= LARGEST_SIDE):
        raise LevelError(
            f"{path}: the map is {width} by {height} tiles, and the limit is {LARGEST_SIDE} by {LARGEST_SIDE}."
        )
