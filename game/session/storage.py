"""Where the player's files live, and how to write one."""

import os
import re
import shutil
from pathlib import Path

import platformdirs


def home() -> Path:
    if chosen := os.environ.get("POUCHES_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("scrolls-and-pouches", appauthor=False)


def require_no_null(json: bytes) -> bytes:
    """No font can draw one, and no path can hold one."""
    if re.search(rb"\\u0000(?<!\\\\u0000)", json):
        raise ValueError("a null character")
    return json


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
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
