"""Keeps games on disk. Each has a folder of numbered saves, and no save is ever written over."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from filelock import FileLock, Timeout

from game.session.storage import home, write_safely

if TYPE_CHECKING:
    from game.session.session import Session

KEPT = 2
"""The newest save, and the last good one to fall back on."""


def _numbered(folder: Path) -> list[Path]:
    """Newest first."""
    files = [path for path in folder.glob("*.*") if path.stem.isdecimal() and path.suffix in (".save", ".ended")]
    return sorted(files, key=lambda path: int(path.stem), reverse=True)


class Loaded(NamedTuple):
    session: "Session | None"
    """From the newest save that opens."""
    damaged: list[tuple[Path, str]]
    """Newer saves that do not, each with what is wrong."""


class Slot:
    """One game's folder."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._lock = folder, FileLock(folder / "playing.lock", thread_local=False)
        self._good: list[Path] = []
        """Only saves known to be good are ever deleted. Oldest first."""
        self._peeked: dict[bytes, Session] = {}

    def claim(self) -> bool:
        """False while another copy of the game is playing it. The claim goes when the process does."""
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
        self._lock.release(force=True)

    @classmethod
    def fresh(cls) -> "Slot":
        return cls(home() / "saves" / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(3).hex()}")

    @classmethod
    def in_progress(cls) -> list["Slot"]:
        """The most recently played first."""
        newest = [files[0] for folder in (home() / "saves").glob("*/") if (files := _numbered(folder))]
        dated = []
        for path in newest:
            with suppress(FileNotFoundError):  # Another copy of the game may have just moved on from it.
                dated += [(path.stat().st_mtime_ns, path.parent)] * (path.suffix == ".save")
        return [cls(folder) for _, folder in sorted(dated, reverse=True)]

    @property
    def begun(self) -> str:
        """The date and time that start the folder's name."""
        return re.sub(r"^(\d{4}-\d\d-\d\d)-(\d\d)(\d\d).*", r"\1 \2:\3", self.folder.name)[:16]

    def _opened(self) -> Iterator[tuple[Path, bytes, "Session | str"]]:
        """Newest first, each as a game or as what is wrong with it."""
        from game.session import snapshot  # Loads the whole engine, which listing the saves does without.

        for path in _numbered(self.folder):
            try:
                with path.open("rb") as file:
                    save = file.read(snapshot.MOST_BYTES)
                session = self._peeked.pop(save) if save in self._peeked else snapshot.decode(save)
            except (snapshot.DamagedSave, OSError) as error:
                yield path, b"", f"cannot be read ({error.strerror})" if isinstance(error, OSError) else str(error)
            else:
                yield path, save, session

    def peek(self, saves: int = 1) -> "Session | None":
        """The newest that opens, only to be looked at. This many are kept open, so that `load` need not wait."""
        good = ((save, opened) for _, save, opened in self._opened() if not isinstance(opened, str))
        self._peeked = dict(islice(good, saves))
        return next(iter(self._peeked.values()), None)

    def load(self, *, back: int = 0) -> Loaded:
        """`back` is how many good saves to pass over."""
        sessions, damaged, self._good = list["Session"](), [], []
        for path, _, opened in self._opened():
            if isinstance(opened, str):
                damaged += [(path, opened)] * (not sessions)
            else:
                sessions.append(opened)
                self._good.insert(0, path)
        return Loaded(next(iter(sessions[back:]), None), damaged)

    def go_back(self) -> None:
        """Makes the save before the newest the newest, in place of the one that is passed over."""
        self._good.insert(0, self._good.pop())
        with suppress(OSError):  # The autosave will say so.
            self.write(self._good[-1].read_bytes())

    def write(self, packed: bytes, *, ended: bool = False) -> None:
        number = 1 + max((int(path.stem) for path in _numbered(self.folder)), default=0)
        path = self.folder / f"{number:06}.{'ended' if ended else 'save'}"
        write_safely(path, packed)
        self._good.append(path)
        while len(self._good) > (1 if ended else KEPT):
            self._good.pop(0).unlink(missing_ok=True)
