"""The level being edited: its history, its file, and whether it is saved."""

import os
import zlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content.shipped import level_catalogue
from game.dungeon.files.reading import open_level
from game.dungeon.files.screening import LevelError
from game.model.blueprint import LONGEST_TITLE, Blueprint, Heading
from game.model.catalogue import Catalogue
from game.model.words import plain
from game.session.adventures import user_folder
from tools.editor import disk
from tools.editor.drafts import DraftFile, Unsaved
from tools.editor.paths import link_to, real
from tools.editor.shipped import Copies, floor_below, is_shipped, with_next


class Step(NamedTuple):
    label: str
    packed: Blueprint


class Written(NamedTuple):
    """These are the files that a save wrote beside the level."""

    original: Path | None
    """It is a copy of the file that was replaced, if that held anything that the editor does not write."""
    copies: list[Path]
    """They are the copies of shipped floors."""


def _converted(blueprint: Blueprint, convert: Callable[[bytes], bytes]) -> Blueprint:
    return replace(blueprint, ground=convert(blueprint.ground), room_tiles=convert(blueprint.room_tiles))


class EditorDocument:
    def __init__(
        self,
        blueprint: Blueprint,
        catalogue: Catalogue,
        path: Path | None = None,
        *,
        saved: bool,
        draft: DraftFile | None = None,
        on_disk: tuple[int, int] | None = None,
        ignored: Sequence[str] = (),
    ) -> None:
        self.blueprint = blueprint
        self.path = path and real(path)
        self.is_copy = bool(path and is_shipped(path))
        """It was read from the installation, so it can only be saved somewhere else."""
        self.ignored = ignored
        """These sentences say what the file holds that the game passes over."""
        self.draft = draft or DraftFile()
        self.undoable: list[Step] = []
        self.redoable: list[Step] = []
        self._saved = blueprint if saved else None
        self._on_disk = disk.signature(self.path) if saved else on_disk
        self._as_written: tuple[int, int] | None = None
        self._settle()

    @classmethod
    def read(cls, path: Path) -> "EditorDocument":
        file = open_level(path, level_catalogue())
        return cls(file.blueprint, level_catalogue(), path, saved=True, ignored=file.warnings)

    @property
    def place(self) -> Path:
        """This is the path that `next` is counted from. A level with no file stands in the user's folder."""
        return self.path or real(user_folder()) / "untitled"

    @property
    def folder(self) -> Path:
        """This is where the level is saved, unless the user says otherwise."""
        return user_folder() if self.is_copy else self.place.parent

    @property
    def below(self) -> Path | None:
        return floor_below(self.place, self.blueprint)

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
        """Says whether the path holds anything but what this document last read or wrote there."""
        return os.path.lexists(path) and (real(path) != self.path or disk.signature(path) != self._on_disk)

    def losses(self, path: Path) -> list[str]:
        """Lists what saving at the path would leave out of the level's own file."""
        if real(path) != self.path or self._is_our_last_save(path):
            return []
        return disk.losses_in(path)

    def _is_our_last_save(self, path: Path) -> bool:
        return real(path) == self.path and disk.signature(path) == self._as_written

    def save(self, path: Path) -> Written:
        """If it raises, the document is as it was."""
        path = real(path)
        if is_shipped(path):
            raise LevelError(f"{path.parent} belongs to the game. Save it in another folder, such as {user_folder()}.")
        copies = Copies(self.place, self.blueprint, path)
        floors = dict(copies.files())
        blueprint = self._as_saved_at(path, copies, self.blueprint)
        original = None if self._is_our_last_save(path) else disk.keep_original(path)
        disk.write_floors(floors, path, blueprint)

        if blueprint != self.blueprint or path != self.path:
            # The history moves too. Otherwise Undo would bring back a `next` that was counted from the old folder.
            for history in self.undoable, self.redoable:
                history[:] = [Step(label, self._as_saved_at(path, copies, packed)) for label, packed in history]
        self.blueprint = self._saved = blueprint
        self.path = path
        self.is_copy = False
        self.ignored = ()
        self._on_disk = self._as_written = disk.signature(path)
        self._settle()
        return Written(original, list(floors))

    def _as_saved_at(self, path: Path, copies: Copies, blueprint: Blueprint) -> Blueprint:
        """A level with no title takes its file's, and one that changes folder keeps its way to the floor below."""
        if blueprint.heading.title == Heading().title and path != self.path:
            blueprint = replace(blueprint, heading=replace(blueprint.heading, title=plain(path.stem)[:LONGEST_TITLE]))
        below = floor_below(self.place, blueprint)
        if below and below != self.place and below in copies.places:
            return with_next(blueprint, copies.places[below].name)
        if below and path.parent != self.place.parent and os.path.lexists(below):
            return with_next(blueprint, plain(link_to(below, path.parent)))
        return blueprint

    def close(self, *, discarding: bool) -> None:
        if discarding:
            self._saved = self.blueprint  # Nothing is left that the user wants kept.
            self._settle()
        self.draft.close()
