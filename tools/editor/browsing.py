"""Chooses a file, folder by folder."""

import ctypes
import os
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import TypeAlias

from game.model.words import plain
from game.session.adventures import SUFFIXES, shipped_folder, user_folder
from game.ui.kit.app import App
from game.ui.kit.chooser import Option
from tools.editor.overlays import EditorChooser, PathBox, accept_anything
from tools.editor.paths import LONGEST_PATH, real, typed_path

LEVEL_SUFFIXES = *SUFFIXES, ".xml"
MAP_SUFFIXES = *LEVEL_SUFFIXES, ".txt", ".tsv", ".tab", ".csv"
"""These are the usual names of levels and of maps to import. A file is opened by its content, whatever its name."""
BrowserEntry: TypeAlias = Option[Callable[[], object]]
"""An entry is one line of the browser, and its value is what choosing it does."""


def drives() -> list[str]:
    """Lists the drives of Windows, where no folder is above them all. It waits on none of them."""
    if sys.platform == "win32":
        in_use = ctypes.windll.kernel32.GetLogicalDrives()
        return [f"{letter}:\\" for bit, letter in enumerate(ascii_uppercase) if in_use & (1 << bit)]
    return []


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path's raises on a long name, or on a folder that is forbidden


def _level_folders() -> dict[str, Path]:
    return {"Your levels": user_folder(), "Shipped levels": shipped_folder()}


def _name_of(folder: Path) -> str:
    """Names a folder. Both folders of levels are called `levels` on disk, so they go by their labels."""
    for label, path in _level_folders().items():
        if real(path) == real(folder):
            return label
    return plain(folder.name or folder.anchor)


def _visible_paths(folder: Path) -> list[Path]:
    """Lists a folder in alphabetical order. One that cannot be read is shown as empty."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError:
        return []
    return sorted(paths, key=lambda path: path.name.casefold())


@dataclass(frozen=True)
class FileBrowser:
    """Lists one folder at a time, and calls `take` with the file that is chosen."""

    app: App
    title: str
    take: Callable[[Path], object]
    suffixes: Collection[str] | None
    """Only files with these are listed. With None, every file is."""
    first_entries: Sequence[BrowserEntry] = ()

    def show(self, folder: Path) -> None:
        """Opens the list of a folder."""
        entries = [*self.first_entries, *self._places(folder), *self._contents(folder)]
        title = f"{self.title}: {_name_of(folder)}"
        self.app.push(EditorChooser(self.app, title, entries, lambda go: go()))

    def _visit(self, path: Path) -> None:
        if _is_folder(path):
            self.show(path)
        else:
            self.take(path)

    def _type_a_path(self, folder: Path) -> None:
        def visit(typed: str) -> None:
            self._visit(typed_path(folder, typed))

        note = f"Of a file or a folder, from {plain(str(folder))}"
        self.app.push(PathBox(self.app, "Type a path", LONGEST_PATH, accept_anything, visit, note=note))

    def _places(self, folder: Path) -> Iterator[BrowserEntry]:
        yield Option(partial(self._type_a_path, folder), "scroll", "Type a path")
        places = {
            "Up a folder": folder.parent,
            **_level_folders(),
            "Where you started": Path.cwd(),
            "Home": Path.home(),
            **{f"Drive {drive[:2]}": Path(drive) for drive in drives()},
        }
        for name, path in places.items():
            yield Option(partial(self.show, path), "stairs_up", name, text=plain(str(path)))

    def _contents(self, folder: Path) -> Iterator[BrowserEntry]:
        files = []
        for path in _visible_paths(folder):
            if _is_folder(path):
                yield Option(partial(self.show, path), "chest", f"{plain(path.name)}/")
            else:
                files.append(path)
        listed = [path for path in files if self.suffixes is None or path.suffix.lower() in self.suffixes]
        for path in listed:
            yield Option(partial(self.take, path), "gm_note", plain(path.name))
        if len(listed) < len(files):
            show_all = partial(replace(self, suffixes=None).show, folder)
            yield Option(show_all, "scroll", "Show every file", text="A map opens whatever its name ends in.")
