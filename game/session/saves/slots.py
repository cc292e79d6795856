"""Keeps games on disk. Each has a folder of numbered saves, and no save is ever written over."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from filelock import FileLock, Timeout

from game.formats.migration import FormatError, NewerFormatError
from game.session.storage import home, write_safely

if TYPE_CHECKING:
    from game.content.library import Library
    from game.session.session import Session

KEPT = 2
"""A folder keeps the newest save, and the last good one to fall back on."""
TRIAL_SUFFIX = "-trial"
"""Ends the name of the folder of a game that was begun only to try a level out."""


def numbered_saves(folder: Path) -> list[Path]:
    """Lists the saves in a game's folder, newest first."""
    files = [path for path in folder.glob("*.*") if path.stem.isdecimal() and path.suffix in (".save", ".ended")]
    return sorted(files, key=lambda path: int(path.stem), reverse=True)


def adopt_stray_saves() -> None:
    """Gives a folder and a number to each save that was copied in by hand, so that it is listed as a game."""
    games = home() / "saves"
    strays = list(games.glob("*.save"))
    for folder in games.glob("*/"):
        if not numbered_saves(folder):
            strays += folder.glob("*.save")
    for stray in strays:
        with suppress(OSError):  # It stays where it is, and is tried again the next time.
            folder = Slot.fresh().folder
            folder.mkdir()
            stray.rename(folder / "000001.save")


class Unopened(NamedTuple):
    """Describes a save that did not open."""

    path: Path
    problem: str
    """Finishes the sentence "The save..."."""
    may_be_sound: bool
    """It is from a newer version, or could not be read just now. No later save may be written on top of it."""


class Loaded(NamedTuple):
    """Holds what came of opening a game's folder."""

    session: "Session | None"
    """This comes from the newest save that opens."""
    damaged: list[Unopened]
    """These saves are newer, and do not open."""


class Slot:
    """Reads and writes one game's folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = FileLock(folder / "playing.lock", thread_local=False)
        self._good: list[Path] = []
        """Only saves known to be good are ever deleted. The oldest comes first."""

    def claim(self) -> bool:
        """Takes the folder, or returns False while another copy of the game has it. A claim ends with its process."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
            for half_written in self.folder.glob(".*.part"):
                half_written.unlink()
        except Timeout:
            return False
        except OSError:  # Then it cannot be written either, and saving says so.
            pass
        return True

    def release(self) -> None:
        """Lets another copy of the game claim the folder."""
        self._lock.release(force=True)

    @classmethod
    def fresh(cls, *, trial: bool = False) -> "Slot":
        """Names the folder of a new game."""
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(3).hex()}"
        if trial:
            name += TRIAL_SUFFIX
        return cls(home() / "saves" / name)

    @classmethod
    def in_progress(cls) -> list["Slot"]:
        """Lists the unfinished games, the most recently played first. Trials of a level come after all others."""
        dated = []
        for folder in (home() / "saves").glob("*/"):
            saves = numbered_saves(folder)
            if saves and saves[0].suffix == ".save":
                with suppress(FileNotFoundError):  # Another copy of the game may have just moved on from it.
                    dated.append((saves[0].stat().st_mtime_ns, folder))
        slots = [cls(folder) for _, folder in sorted(dated, reverse=True)]
        return sorted(slots, key=lambda slot: slot.is_trial)

    @property
    def is_trial(self) -> bool:
        """Says whether the game was begun only to try a level out."""
        return self.folder.name.endswith(TRIAL_SUFFIX)

    @property
    def begun(self) -> str:
        """Gives the date and time that start the folder's name."""
        readable = re.sub(r"^(\d{4}-\d\d-\d\d)-(\d\d)(\d\d).*", r"\1 \2:\3", self.folder.name)
        return readable[: len("YYYY-MM-DD HH:MM")]  # A folder that was renamed by hand may have any name.

    @property
    def holds_a_save(self) -> bool:
        """Says whether a game has been loaded from this folder, or written to it."""
        return bool(self._good)

    @property
    def has_gone(self) -> bool:
        """Says whether the save that was last read or written is no longer there."""
        return bool(self._good) and not os.path.exists(self._good[-1])  # noqa: PTH110 - Path's may raise

    def _open_saves(self, library: "Library") -> Iterator[tuple[Path, "Session | Unopened"]]:
        """Yields each save, newest first, as a game or as what is wrong with it."""
        from game.session.saves import snapshot  # Loads the whole engine, which listing the saves does without.

        for path in numbered_saves(self.folder):
            try:
                session = snapshot.decode(snapshot.read(path), library)
            except OSError as error:
                yield path, Unopened(path, f"cannot be read ({error.strerror})", may_be_sound=True)
            except FormatError as error:
                yield path, Unopened(path, str(error), may_be_sound=isinstance(error, NewerFormatError))
            else:
                yield path, session

    def peek(self, library: "Library") -> "Session | None":
        """Opens the newest good save, only to be looked at."""
        for _, opened in self._open_saves(library):
            if not isinstance(opened, Unopened):
                return opened
        return None

    def load(self, library: "Library", *, back: int = 0) -> Loaded:
        """Opens the game for play. `back` is how many good saves to pass over."""
        sessions: list[Session] = []
        damaged: list[Unopened] = []
        self._good = []
        for path, opened in self._open_saves(library):
            if not isinstance(opened, Unopened):
                sessions.append(opened)
                self._good.insert(0, path)
            elif not sessions:
                damaged.append(opened)
        session = sessions[back] if back < len(sessions) else None
        return Loaded(session, damaged)

    def go_back(self) -> None:
        """Makes the save before the newest the newest, in place of the one that is passed over."""
        self._good.insert(0, self._good.pop())
        with suppress(OSError):  # The autosave will say so.
            self.write(self._good[-1].read_bytes())

    def write(self, packed: bytes, *, ended: bool = False) -> None:
        """Adds a save under the next number, and deletes the good ones that are no longer needed."""
        number = 1 + max((int(path.stem) for path in numbered_saves(self.folder)), default=0)
        suffix = ".ended" if ended else ".save"
        path = self.folder / f"{number:06}{suffix}"
        write_safely(path, packed)
        # If the folder was emptied, the numbers have begun again, and an old name may be this very file's.
        self._good = [old for old in self._good if old != path and old.exists()]
        self._good.append(path)
        kept = 1 if ended else KEPT
        while len(self._good) > kept:
            with suppress(PermissionError):  # A scanner may hold it. The game is saved all the same.
                self._good.pop(0).unlink(missing_ok=True)

    def delete(self) -> None:
        """Removes the game for good. Its record stays. Raises OSError."""
        self.release()
        shutil.rmtree(self.folder)
