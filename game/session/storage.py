"""Says where the player's files live, and writes them safely."""

import os
import re
import shutil
import time
from pathlib import Path

import platformdirs

from game.formats.migration import FormatError

RENAME_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
"""A rename that is refused is tried again after each of these waits, in seconds.

On Windows a virus scanner or an indexer holds a new file for a moment, and no rename works meanwhile.
"""


def home() -> Path:
    """Returns the folder that holds all the player's files."""
    if chosen := os.environ.get("POUCHES_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("scrolls-and-pouches", appauthor=False)


def require_no_null(json: bytes) -> bytes:
    """Raises FormatError if the JSON holds a null character, which no font can draw and no path can hold."""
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
    """Writes a draft beside the file, and then renames it. A crash leaves the old file or the new, never a mix."""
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
