"""Asks the disk about level files, and writes them."""

import os
import stat
from collections.abc import Mapping
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import TypeAlias

from game.dungeon.files.reading import open_level, read_level
from game.dungeon.files.screening import LevelError
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.session.storage import write_safely
from tools.levels.writing import content_for, write_level

Signature: TypeAlias = tuple[int, int]
"""A signature is a file's time and size, which change when it does."""


def signature(path: Path | None) -> Signature | None:
    """Returns None unless a file is there."""
    if not path:
        return None
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    if not stat.S_ISREG(status.st_mode):
        return None
    return status.st_mtime_ns, status.st_size


def is_read_only(path: Path) -> bool:
    """Says whether a file is meant to be left alone.

    A save renames a new file over the old, which Linux and macOS allow whatever the old one's permissions.
    """
    if not signature(path):
        return False
    # The mode counts by itself, because `access` lets an administrator write anything.
    return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


def make_writable(path: Path) -> None:
    path.chmod(path.stat().st_mode | stat.S_IWUSR)


def losses_in(path: Path, catalogue: Catalogue) -> list[str]:
    """Names the things in a file that the editor does not write."""
    try:
        return open_level(path, catalogue).losses
    except LevelError:  # It has been removed or damaged since it was opened.
        return []


def keep_original(path: Path, catalogue: Catalogue) -> Path | None:
    """Copies a file that the editor did not write, as it may hold layers of its own, and returns the copy."""
    if not signature(path) or _is_as_the_editor_writes(path, catalogue):
        return None
    content = path.read_bytes()
    names = (path.with_name(f"{path.name}.orig{number or ''}") for number in count())
    # A save that failed may have made the copy already.
    copy = next(name for name in names if not name.exists() or name.read_bytes() == content)
    write_safely(copy, content)
    return copy


def _is_as_the_editor_writes(path: Path, catalogue: Catalogue) -> bool:
    try:
        blueprint = read_level(path, catalogue)
        return content_for(path, blueprint, catalogue) == path.read_bytes()
    except LevelError:
        return False


def write_floors(new_floors: Mapping[Path, Blueprint], path: Path, blueprint: Blueprint, catalogue: Catalogue) -> None:
    """Writes some new files and then the level. If any of it fails, the new files are removed."""
    with ExitStack() as on_failure:
        for new_path, floor in new_floors.items():
            write_level(new_path, floor, catalogue)
            on_failure.callback(new_path.unlink)
        write_level(path, blueprint, catalogue)
        on_failure.pop_all()
