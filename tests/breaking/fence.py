"""Keeps a test that presses anything from changing files that are not its own."""

import errno
import os
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
PATHS_CHANGED = {
    **dict.fromkeys(("os.mkdir", "os.remove", "os.rmdir", "os.chmod", "os.truncate", "os.utime"), 1),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink"), 2),
}
_folders = []


def _require_inside(path):
    if not isinstance(path, int) and not Path(os.path.realpath(os.fsdecode(path))).is_relative_to(_folders[-1]):
        raise PermissionError(errno.EACCES, "Permission denied", path)


def _audit(event, details):
    if _folders:
        for path in details[: bool(details[2] & WRITING) if event == "open" else PATHS_CHANGED.get(event, 0)]:
            _require_inside(path)


@cache
def _install():
    """An audit hook cannot be taken out again."""
    sys.addaudithook(_audit)


@contextmanager
def fenced(folder):
    """On every thread, the rest of the disk is read-only, and the file browser cannot list it."""
    _install()
    iterdir = Path.iterdir
    _folders.append(folder.resolve())
    try:
        with patch.object(Path, "iterdir", lambda path: _require_inside(path) or iterdir(path)):
            yield
    finally:
        _folders.pop()
