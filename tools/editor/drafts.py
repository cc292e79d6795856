"""Unsaved work, kept on disk as it is done, so that a crash loses nothing."""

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


class Unsaved(Struct):
    blueprint: Blueprint
    path: str
    """Where it was to be saved, if anywhere."""
    on_disk: tuple[int, int] | None = None
    """The time and size of that file when it was opened."""
    format: int = DRAFT.current


class DraftFile:
    """Its lock tells other editors that it is in use, and goes when the process does."""

    def __init__(self, file: Path | None = None) -> None:
        self.file = file or home() / "drafts" / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}.json"
        self.trouble = ""
        self._lock = FileLock(self.file.with_suffix(".lock"), thread_local=False)
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._latest: Unsaved | None = None
        self._written: Unsaved | object | None = object()

    @classmethod
    def abandoned(
        cls, catalogue: Catalogue, on_damage: Callable[[Path], object]
    ) -> Iterator[tuple["DraftFile", Unsaved]]:
        """The newest first, each now held. One that will not open is left alone."""
        for draft in map(cls, sorted((home() / "drafts").glob("*.json"), reverse=True)):
            try:
                draft._lock.acquire(blocking=False)
                data = msgspec.json.decode(require_no_null(draft.file.read_bytes()))
                unsaved = strict.convert(DRAFT.upgrade_json(data, unmarked=1), Unsaved)
                require_sound(unsaved.blueprint, catalogue)
            except (Timeout, FileNotFoundError):  # Another editor has it, or has just finished with it.
                draft._lock.release()
            except (OSError, ValueError, RecursionError, msgspec.DecodeError):
                draft._lock.release()
                on_damage(draft.file)
            else:
                yield draft, unsaved

    def keep(self, unsaved: Unsaved | None) -> None:
        self._latest = unsaved
        self._worker.submit(self._write)

    def _write(self) -> None:
        if (latest := self._latest) is self._written:
            self.trouble = ""
            return
        try:
            if latest:
                self.file.parent.mkdir(parents=True, exist_ok=True)
                if not self._lock.is_locked:
                    self._lock.acquire()
                write_safely(self.file, msgspec.json.encode(latest))
            elif self._lock.is_locked:
                self.file.unlink(missing_ok=True)
            self._written, self.trouble = latest, ""
        except OSError as error:
            self.trouble = f"Unsaved work cannot be backed up in {self.file.parent}: {error.strerror}."

    def close(self) -> None:
        self._worker.shutdown()
        self._lock.release()
        if not self.file.exists():
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
