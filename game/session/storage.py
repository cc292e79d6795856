"""Where the player's files live, and how to write one."""

import os
import tempfile
from pathlib import Path

import platformdirs


def home() -> Path:
    if chosen := os.environ.get("POUCHES_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("scrolls-and-pouches", appauthor=False)


def write_safely(path: Path, content: bytes) -> None:
    """Written beside, flushed, then renamed: a crash leaves the old file or the new, never a mix."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(suffix=".part", dir=path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
