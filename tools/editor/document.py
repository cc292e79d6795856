"""The level being edited: its history, its file, and whether it is saved."""

import os
import zlib
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.files.reading import read_level
from game.dungeon.files.screening import LevelError
from game.model.blueprint import Blueprint
from game.model.words import plain
from game.session.adventures import level_catalogue
from game.session.storage import write_safely
from tools.editor.drafts import DraftFile, Unsaved
from tools.levels.writing import as_tmx, write_level


class Step(NamedTuple):
    label: str
    packed: Blueprint


def _converted(blueprint: Blueprint, convert: Callable[[bytes], bytes]) -> Blueprint:
    return replace(blueprint, ground=convert(blueprint.ground), room_tiles=convert(blueprint.room_tiles))


def _signature(path: Path | None) -> tuple[int, int] | None:
    return (path.stat().st_mtime_ns, path.stat().st_size) if path and path.is_file() else None


def _is_as_the_editor_writes(path: Path) -> bool:
    try:
        return as_tmx(read_level(path, level_catalogue())) == path.read_bytes()
    except LevelError:
        return False


class Document:
    def __init__(
        self,
        blueprint: Blueprint,
        path: Path | None = None,
        *,
        saved: bool,
        draft: DraftFile | None = None,
        on_disk: tuple[int, int] | None = None,
    ) -> None:
        path = path and Path(os.path.realpath(path))
        self.blueprint, self.path, self.draft = blueprint, path, draft or DraftFile()
        self.undoable: list[Step] = []
        self.redoable: list[Step] = []
        self._saved = blueprint if saved else None
        self._on_disk = _signature(path) if saved else on_disk
        self._as_written: tuple[int, int] | None = None
        self._settle()

    def _settle(self) -> None:
        self.is_saved = self.blueprint == self._saved
        self.draft.keep(None if self.is_saved else Unsaved(self.blueprint, plain(str(self.path or "")), self._on_disk))

    def change(self, label: str, blueprint: Blueprint) -> None:
        if blueprint != self.blueprint:
            self.redoable.clear()
            self._go(self.undoable, label, blueprint)

    def _go(self, history: list[Step], label: str, blueprint: Blueprint) -> None:
        """History is kept packed, so that it needs no limit."""
        history.append(Step(label, _converted(self.blueprint, partial(zlib.compress, level=1))))
        self.blueprint = blueprint
        self._settle()

    def step(self, *, back: bool) -> str:
        """Undoes or redoes, and says what."""
        source, other = (self.undoable, self.redoable) if back else (self.redoable, self.undoable)
        label, packed = source.pop()
        self._go(other, label, _converted(packed, zlib.decompress))
        return label

    def would_overwrite(self, path: Path) -> bool:
        """Anything but what this document last read or wrote there."""
        return os.path.lexists(path) and (
            Path(os.path.realpath(path)) != self.path or _signature(path) != self._on_disk
        )

    def save(self, path: Path) -> Path | None:
        """A map from Tiled may hold layers or tilesets of its own, so it is first copied. Returns that copy."""
        original, path = None, Path(os.path.realpath(path))
        if _signature(path) not in (None, self._as_written) and not _is_as_the_editor_writes(path):
            names = (path.with_name(f"{path.name}.orig{number or ''}") for number in count())
            write_safely(original := next(name for name in names if not name.exists()), path.read_bytes())
        write_level(path, self.blueprint)
        self.path, self._saved = path, self.blueprint
        self._on_disk = self._as_written = _signature(path)
        self._settle()
        return original

    def close(self, *, discarding: bool) -> None:
        if discarding:
            self.draft.keep(None)
        self.draft.close()
