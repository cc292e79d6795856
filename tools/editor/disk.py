"""What the editor asks of level files, and how it writes them."""

import os
import stat
from collections.abc import Mapping
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from game.content.shipped import level_catalogue
from game.dungeon.files.reading import open_level, read_level
from game.dungeon.files.screening import LevelError
from game.model.blueprint import Blueprint
from game.session.storage import write_safely
from tools.levels.writing import content_for, write_level


def signature(path: Path | None) -> tuple[int, int] | None:
    """Returns a file's time and size, which change when it does."""
    if not path or not os.path.isfile(path):  # noqa: PTH113 - Path's raises on an overlong name
        return None
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def is_read_only(path: Path) -> bool:
    """A save renames a new file over the old, which Linux and macOS allow whatever the old one's permissions."""
    if not signature(path):
        return False
    # The mode counts by itself, because `access` lets an administrator write anything.
    return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


def make_writable(path: Path) -> None:
    path.chmod(path.stat().st_mode | stat.S_IWUSR)


def losses_in(path: Path) -> list[str]:
    """Names the things in a file that the editor does not write."""
    try:
        return open_level(path, level_catalogue()).losses
    except LevelError:  # It has been removed or damaged since it was opened.
        return []


def keep_original(path: Path) -> Path | None:
    """Copies a file that the editor did not write, as it may hold layers of its own, and returns the copy."""
    if not signature(path) or _is_as_the_editor_writes(path):
        return None
    content = path.read_bytes()
    names = (path.with_name(f"{path.name}.orig{number or ''}") for number in count())
    # A save that failed may have made the copy already.
    copy = next(name for name in names if not name.exists() or name.read_bytes() == content)
    write_safely(copy, content)
    return copy


def _is_as_the_editor_writes(path: Path) -> bool:
    try:
        return content_for(path, read_level(path, level_catalogue()), level_catalogue()) == path.read_bytes()
    except LevelError:
        return False


def write_floors(new_floors: Mapping[Path, Blueprint], path: Path, blueprint: Blueprint) -> None:
    """Writes some new files and then the level. If any of it fails, the new files are removed."""
    with ExitStack() as on_failure:
        for new_path, floor in new_floors.items():
            _write(new_path, floor)
            on_failure.callback(new_path.unlink)
        _write(path, blueprint)
        on_failure.pop_all()


def _write(path: Path, blueprint: Blueprint) -> None:
    write_level(path, blueprint, level_catalogue())
