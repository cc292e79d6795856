"""Where the player's files live, and how to write one."""

import os
import shutil
from pathlib import Path

import platformdirs


def home() -> Path:
    if chosen := os.environ.get("POUCHES_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("scrolls-and-pouches", appauthor=False)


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
