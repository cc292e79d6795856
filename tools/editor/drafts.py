"""Keeps unsaved work on disk as it is done, so that a crash loses nothing."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct

from game.dungeon.files.soundness import require_sound
from game.formats import strict
from game.formats.drafts import DRAFT
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.session.storage import home, require_no_null, write_safely
from tools.editor import disk


class Unsaved(Struct):
    """Holds what a draft's file holds."""

    blueprint: Blueprint
    path: str
    """This is where the level was to be saved, if anywhere."""
    on_disk: disk.Signature | None = None
    """These are the time and size of that file when it was opened."""
    format: int = DRAFT.current


def _drafts_folder() -> Path:
    return home() / "drafts"


def _new_file() -> Path:
    """Returns a name that begins with the time, so that drafts sort by age."""
    return _drafts_folder() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}.json"


class DraftFile:
    """Writes one draft in the background. Its lock tells other editors that it is in use, and goes with the process."""

    def __init__(self, file: Path | None = None) -> None:
        self.file = file or _new_file()
        self.trouble = ""
        """It says why the last write failed, if it did."""
        self._lock_file = self.file.with_suffix(".lock")
        self._lock = FileLock(self._lock_file, thread_local=False)
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._latest: Unsaved | None = None
        self._written: Unsaved | None = None
        self._written_signature: disk.Signature | None = None

    @classmethod
    def abandoned(
        cls, catalogue: Catalogue, on_damage: Callable[[Path], object]
    ) -> Iterator[tuple["DraftFile", Unsaved]]:
        """Yields and locks each draft that no editor has, the newest first. One that will not open is left alone."""
        for file in sorted(_drafts_folder().glob("*.json"), reverse=True):
            draft = cls(file)
            try:
                draft._lock.acquire(blocking=False)
                unsaved = _read(file, catalogue)
            except (Timeout, FileNotFoundError):  # Another editor has it, or has just finished with it.
                draft._lock.release()
            except (OSError, ValueError, RecursionError, msgspec.DecodeError):
                draft._lock.release()
                on_damage(file)
            else:
                yield draft, unsaved

    def keep(self, unsaved: Unsaved | None) -> None:
        """Makes sure that the file holds this work, even if it has been removed since. With None, it removes it."""
        self._latest = unsaved
        self._worker.submit(self._bring_up_to_date)

    def _bring_up_to_date(self) -> None:
        latest = self._latest
        try:
            if latest:
                self._hold_lock()
                self._write_unless_there(latest)
            elif self._lock.is_locked:
                self.file.unlink(missing_ok=True)
        except OSError as error:
            self.trouble = f"Unsaved work cannot be backed up in {self.file.parent}: {error.strerror}."
        else:
            self.trouble = ""

    def _hold_lock(self) -> None:
        if self._lock.is_locked and self._lock_file.exists():
            return
        self._lock.release()  # A lock whose file has been removed keeps nobody out.
        self.file.parent.mkdir(parents=True, exist_ok=True)
        # Another editor can have it only if it found the lock's file gone. The work must be written all the same.
        with suppress(Timeout):
            self._lock.acquire(blocking=False)

    def _write_unless_there(self, unsaved: Unsaved) -> None:
        on_disk = disk.signature(self.file)
        is_as_written = on_disk is not None and on_disk == self._written_signature
        if is_as_written and unsaved == self._written:
            return
        write_safely(self.file, msgspec.json.encode(unsaved))
        self._written = unsaved
        self._written_signature = disk.signature(self.file)

    def close(self) -> None:
        """Waits for the last write, and lets other editors have the draft."""
        self._worker.shutdown()
        self._lock.release()
        if not self.file.exists():
            with suppress(OSError):
                self._lock_file.unlink()


def _read(file: Path, catalogue: Catalogue) -> Unsaved:
    data = msgspec.json.decode(require_no_null(file.read_bytes()))
    unsaved = strict.convert(DRAFT.upgrade_json(data, unmarked=1), Unsaved)
    require_sound(unsaved.blueprint, catalogue)
    return unsaved
