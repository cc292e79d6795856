"""Holds the level that is being edited: its history, its file, and whether it is saved."""

import os
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.files.reading import open_level
from game.dungeon.files.screening import LevelError
from game.model.blueprint import LONGEST_TITLE, Blueprint, Heading
from game.model.catalogue import Catalogue
from game.model.words import plain
from game.session.adventures import user_folder
from tools.editor import disk
from tools.editor.drafts import DraftFile, Unsaved
from tools.editor.paths import link_to, real
from tools.editor.shipped import ShippedCopies, floor_below, is_shipped, with_next


class HistoryStep(NamedTuple):
    """Holds a state that Undo or Redo goes to, and the name of the edit that lies between."""

    label: str
    packed: Blueprint
    """Its maps are compressed, so that the history needs no limit."""


class Written(NamedTuple):
    """These are the files that a save wrote beside the level."""

    original: Path | None
    """It is a copy of the file that was replaced, if that held anything that the editor does not write."""
    copies: list[Path]
    """They are the copies of shipped floors."""


def _packed(blueprint: Blueprint) -> Blueprint:
    ground = zlib.compress(blueprint.ground, level=1)
    room_tiles = zlib.compress(blueprint.room_tiles, level=1)
    return replace(blueprint, ground=ground, room_tiles=room_tiles)


def _unpacked(packed: Blueprint) -> Blueprint:
    return replace(packed, ground=zlib.decompress(packed.ground), room_tiles=zlib.decompress(packed.room_tiles))


def title_from(path: Path) -> str:
    """Returns the title that a level with none takes from its file."""
    return plain(path.stem)[:LONGEST_TITLE]


class EditorDocument:
    """Holds one level, and keeps a draft of it for as long as it is not saved."""

    def __init__(
        self,
        blueprint: Blueprint,
        catalogue: Catalogue,
        path: Path | None = None,
        *,
        saved: bool,
        draft: DraftFile | None = None,
        on_disk: disk.Signature | None = None,
        ignored: Sequence[str] = (),
    ) -> None:
        self.blueprint = blueprint
        self.catalogue = catalogue
        self.path = real(path) if path else None
        self.is_copy = bool(path and is_shipped(path))
        """It was read from the installation, so it can only be saved somewhere else."""
        self.ignored = ignored
        """These sentences say what the file holds that the game passes over."""
        self.draft = draft or DraftFile()
        self.undoable: list[HistoryStep] = []
        self.redoable: list[HistoryStep] = []
        self.has_changes = not saved
        """The level differs from what was last read or saved."""
        self._saved = blueprint if saved else None
        self._on_disk = disk.signature(self.path) if saved else on_disk
        """This is the file's signature when it was last read or saved."""
        self._as_written: disk.Signature | None = None
        """This is the file's signature when it was last saved, if it ever was."""
        self._file_is_lost = False
        self._is_closed = False
        self.check_disk()

    @classmethod
    def read(cls, path: Path, catalogue: Catalogue) -> "EditorDocument":
        """Opens a level's file. Raises LevelError."""
        file = open_level(path, catalogue)
        return cls(file.blueprint, catalogue, path, saved=True, ignored=file.warnings)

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
        """This is the file of the next floor, if there is one."""
        return floor_below(self.place, self.blueprint)

    # Whether the work is safe

    @property
    def is_saved(self) -> bool:
        """Says whether closing would lose nothing, going by the last `check_disk`."""
        return not (self.has_changes or self._file_is_lost)

    def check_disk(self) -> None:
        """Makes sure that the work is still in its file, or else in the draft. Another program may remove either."""
        if self._is_closed:
            return
        self._file_is_lost = self._has_lost_its_file()
        if self.is_saved:
            self.draft.keep(None)
        else:
            self.draft.keep(Unsaved(self.blueprint, plain(str(self.path or "")), self._on_disk))

    def _has_lost_its_file(self) -> bool:
        """Says whether the file has gone, or has been written over since work was saved in it.

        A file that was only read may change, as when it is open in Tiled too. No work of the editor's goes with that.
        """
        now = disk.signature(self.path)
        if now == self._on_disk:
            return False
        return now is None or self._as_written is not None

    def close(self, *, discarding: bool) -> None:
        """Leaves any unsaved work in the draft, unless the user has chosen to discard it."""
        if self._is_closed:
            return
        if discarding:
            self.has_changes = False
            self._file_is_lost = False
            self.draft.keep(None)
        else:
            self.check_disk()
        self._is_closed = True
        self.draft.close()

    # History

    def change(self, label: str, blueprint: Blueprint) -> None:
        """Makes an edit that can be undone. One that changes nothing is not remembered."""
        if blueprint != self.blueprint:
            self.redoable.clear()
            self.undoable.append(HistoryStep(label, _packed(self.blueprint)))
            self._become(blueprint)

    def undo(self) -> str:
        """Takes back the last edit, and returns its label."""
        return self._step(self.undoable, self.redoable)

    def redo(self) -> str:
        """Makes the last undone edit again, and returns its label."""
        return self._step(self.redoable, self.undoable)

    def _step(self, source: list[HistoryStep], way_back: list[HistoryStep]) -> str:
        label, packed = source.pop()
        way_back.append(HistoryStep(label, _packed(self.blueprint)))
        self._become(_unpacked(packed))
        return label

    def _become(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.has_changes = blueprint != self._saved
        self.check_disk()

    # Saving

    def would_overwrite(self, path: Path) -> bool:
        """Says whether the path holds anything but what this document last read or wrote there."""
        if not os.path.lexists(path):
            return False
        return real(path) != self.path or disk.signature(path) != self._on_disk

    def losses(self, path: Path) -> list[str]:
        """Lists what saving at the path would leave out of the level's own file."""
        if real(path) != self.path or self._is_our_last_save(path):
            return []
        return disk.losses_in(path, self.catalogue)

    def _is_our_last_save(self, path: Path) -> bool:
        return real(path) == self.path and disk.signature(path) == self._as_written

    def save(self, path: Path) -> Written:
        """Writes the level, with copies of any shipped floors that go with it. If it raises, nothing has changed."""
        path = real(path)
        if is_shipped(path):
            raise LevelError(f"{path.parent} belongs to the game. Save it in another folder, such as {user_folder()}.")
        copies = ShippedCopies(self.place, self.blueprint, path, self.catalogue)
        floors = dict(copies.files())
        blueprint = self._as_saved_at(path, copies, self.blueprint)
        original = None if self._is_our_last_save(path) else disk.keep_original(path, self.catalogue)
        disk.write_floors(floors, path, blueprint, self.catalogue)

        if blueprint != self.blueprint or path != self.path:
            # The history moves too. Otherwise Undo would bring back a `next` that was counted from the old folder.
            for history in self.undoable, self.redoable:
                history[:] = [HistoryStep(label, self._as_saved_at(path, copies, packed)) for label, packed in history]
        self.path = path
        self.is_copy = False
        self.ignored = ()
        self._saved = blueprint
        self._on_disk = disk.signature(path)
        self._as_written = self._on_disk
        self._become(blueprint)
        return Written(original, list(floors))

    def _as_saved_at(self, path: Path, copies: ShippedCopies, blueprint: Blueprint) -> Blueprint:
        """Gives a level with no title its file's, and lets one that changes folder keep its way to the floor below."""
        is_untitled = blueprint.heading.title == Heading().title
        if is_untitled and path != self.path:
            blueprint = replace(blueprint, heading=replace(blueprint.heading, title=title_from(path)))
        below = floor_below(self.place, blueprint)
        if not below:
            return blueprint
        if below != self.place and below in copies.places:
            return with_next(blueprint, copies.places[below].name)
        if path.parent != self.place.parent and os.path.lexists(below):
            return with_next(blueprint, plain(link_to(below, path.parent)))
        return blueprint
