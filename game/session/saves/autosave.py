"""Saves as play goes, without making a frame wait for the disk."""

import errno
import os
import time
from concurrent.futures import Future, ThreadPoolExecutor

from game.session.saves import records, snapshot
from game.session.saves.records import Record
from game.session.saves.slots import Slot
from game.session.session import Session

SECONDS_BETWEEN_SAVES = 1.0
MOST_TIME_SAVING = 1 / 200
"""A huge level takes longer to write down, and so is saved less often."""


class Autosave:
    def __init__(self, session: Session, slot: Slot, *, on_disk: bool) -> None:
        self._session, self.slot = session, slot
        slot.claim()
        self._saved_at_command = session.commands_taken if on_disk else None
        self._recorded: Record | None = None
        self._next_try = 0.0
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[None] | None = None
        self.trouble: str | None = None
        """Why the last try failed. It is tried again until it works."""

    def tick(self) -> None:
        if self._writing and self._writing.done():
            self._collect()
        if not self._writing and time.monotonic() >= self._next_try:
            self._start()

    def flush(self) -> None:
        """Returns once the game as it stands is on disk, or `trouble` says why it is not."""
        self._collect()
        self._start()
        self._collect()

    def close(self) -> None:
        """Lets a write that is under way finish, and starts no other."""
        self._worker.shutdown()
        self.slot.release()

    def _start(self) -> None:
        session = self._session
        if session.is_half_changed:
            return
        if self.slot.has_gone:
            self.slot.release()
            self.slot.claim()
            self._saved_at_command = None
            self._recorded = None
        if self._saved_at_command != session.commands_taken:
            self._saved_at_command, began = session.commands_taken, time.thread_time()
            self._writing = self._worker.submit(
                self._write, snapshot.as_json(session), records.record_of(session), bool(session.view.ending)
            )
            self._next_try = time.monotonic() + max(
                SECONDS_BETWEEN_SAVES, (time.thread_time() - began) / MOST_TIME_SAVING
            )

    def _write(self, text: bytes, record: Record, ended: bool) -> None:
        if len(text) > snapshot.MOST_BYTES:  # It would not open, so it must not replace one that does.
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        try:
            if record != self._recorded:
                records.write(self.slot.folder.name, record)
                self._recorded = record
        finally:
            self.slot.write(snapshot.packed(text), ended=ended)

    def _collect(self) -> None:
        writing, self._writing = self._writing, None
        if not writing:
            return
        try:
            writing.result()
            self.trouble = None
        except OSError as error:
            self.trouble = f"The game cannot be saved in {self.slot.folder.parents[1]}: {error.strerror}."
            self._saved_at_command = None
