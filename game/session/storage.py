"""Where the player's files live, and how to write one."""

import os
import re
import shutil
import time
from pathlib import Path

import platformdirs

from game.formats.migration import FormatError

RENAME_WAITS = 0.01, 0.02, 0.05, 0.1, 0.2, 0.4
"""Seconds. On Windows a virus scanner or an indexer holds a new file for a moment, and no rename works meanwhile."""


def home() -> Path:
    if chosen := os.environ.get("POUCHES_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("scrolls-and-pouches", appauthor=False)


def require_no_null(json: bytes) -> bytes:
    """No font can draw one, and no path can hold one."""
    if re.search(rb"\\u0000(?<!\\\\u0000)", json):
        raise FormatError("holds a null character")
    return json


def _replace_patiently(draft: Path, path: Path) -> None:
    for seconds in RENAME_WAITS:
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(seconds)
        else:
            return
    draft.replace(path)


def write_safely(path: Path, content: bytes) -> None:
    """Written beside, flushed, then renamed: a crash leaves the old file or the new, never a mix."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        _replace_patiently(draft, path)
    finally:
        draft.unlink(missing_ok=True)
