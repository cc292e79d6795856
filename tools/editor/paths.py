"""Finds names for level files, and the way from one floor's file to another's."""

import os
from collections.abc import Collection
from itertools import count
from pathlib import Path

LONGEST_PATH = 1000
"""A box for a path takes this many characters."""


def real(path: Path) -> Path:
    """Follows links. Unlike `Path.resolve`, it does not raise on a loop of them."""
    return Path(os.path.realpath(path))


def link_to(below: Path, folder: Path) -> str:
    """Returns the `next` by which a level in `folder` leads to the file `below`."""
    try:
        return Path(os.path.relpath(below, folder)).as_posix()
    except ValueError:  # Windows has no relative path from one drive to another.
        return below.absolute().as_posix()


def unused(wanted: Path, taken: Collection[Path] = ()) -> Path:
    """Returns `wanted` if that name is free, and otherwise the same name with a number."""
    path = wanted
    numbers = count(2)
    while path in taken or os.path.lexists(path):
        path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
    return path


def typed_path(folder: Path, typed: str) -> Path:
    """Returns the path that the user typed, which may be in quotes or begin with a tilde."""
    return folder / os.path.expanduser(typed.strip("\"'"))  # noqa: PTH111 - Path's raises on an unknown user
