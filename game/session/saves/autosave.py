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
"""Play waits on saving for at most this share of its time. A huge level takes longer, and so is saved less often."""


class Autosave:
    """Keeps a slot up to date with a session. The game is copied between frames, and written by another thread."""

    def __init__(self, session: Session, slot: Slot, *, on_disk: bool) -> None:
        """`on_disk` says that the slot already holds the game as it stands."""
        self._session = session
        self.slot = slot
        slot.claim()
        self._saved_at_command = session.commands_taken if on_disk else None
        self._recorded: Record | None = None
        self._next_try = 0.0
        self._last_cost = 0.0
        """The last save held play up for this many seconds."""
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[None] | None = None
        self.trouble: str | None = None
        """This says why the last try failed. It is tried again until it works."""

    def tick(self) -> None:
        """Starts a save if one is due. It is called once a frame."""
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
        if self._saved_at_command == session.commands_taken:
            return
        self._saved_at_command = session.commands_taken
        began = time.perf_counter()
        text = snapshot.as_json(session)
        record = records.record_of(session)
        self._put_off_next_try(cost=time.perf_counter() - began)
        self._writing = self._worker.submit(self._write, text, record, ended=bool(session.view.ending))

    def _put_off_next_try(self, cost: float) -> None:
        # The lesser of two is taken, so that one stall of the whole machine does not put saving off for long.
        usual_cost = min(cost, self._last_cost)
        self._last_cost = cost
        self._next_try = time.monotonic() + max(SECONDS_BETWEEN_SAVES, usual_cost / MOST_TIME_SAVING)

    def _write(self, text: bytes, record: Record, *, ended: bool) -> None:
        if len(text) > snapshot.MOST_BYTES:  # It would not open, so it must not replace one that does.
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        try:
            if record != self._recorded:
                records.write(self.slot.folder.name, record)
                self._recorded = record
        finally:
            self.slot.write(snapshot.packed(text), ended=ended)

    def _collect(self) -> None:
        """Waits for the write that is under way, if there is one, and notes how it went."""
        writing = self._writing
        self._writing = None
        if not writing:
            return
        try:
            writing.result()
            self.trouble = None
        except OSError as error:
            self.trouble = f"The game cannot be saved in {self.slot.folder.parents[1]}: {error.strerror}."
            self._saved_at_command = None
