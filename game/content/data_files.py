"""Reads the tables of the data files, and remembers which folder each came from."""

import tomllib
from collections.abc import Sequence
from importlib.resources.abc import Traversable
from typing import Any, TypeAlias

from game.content.errors import ContentError, require_known

Table: TypeAlias = dict[str, Any]

_WORKED_OUT = frozenset({"key", "numbers", "magic", "nature"})
"""Loading fills in these fields, so no entry may state them."""


class DataFiles:
    """Lays the files of any extra folders over the shipped ones. Of two entries with one key, the later is kept."""

    def __init__(self, shipped_folder: Traversable, extra_folders: Sequence[Traversable] = ()) -> None:
        for folder in extra_folders:
            if not folder.is_dir():
                raise ContentError(f"{folder}: there is no such folder")
        self._shipped_folder = shipped_folder
        self._extra_folders = extra_folders
        self._extra_paths: dict[tuple[str, str], str] = {}

    def place(self, name: str, key: str) -> str:
        """Names an entry for a message. A shipped file goes by its name, and any other by its whole path."""
        file = self._extra_paths.get((name, key), name)
        return f"{file}, [{key}]"

    def tables(self, name: str) -> dict[str, Table]:
        """Returns the entries, by key, of every file with this name, such as "rooms/crypt.toml"."""
        path_parts = name.split("/")
        shipped_file = self._shipped_folder.joinpath(*path_parts)
        extra_files = [folder.joinpath(*path_parts) for folder in self._extra_folders]
        extra_files = [file for file in extra_files if file.is_file()]
        tables = {}
        # A theme that an extra folder adds has no shipped file of rooms.
        if shipped_file.is_file() or not extra_files:
            tables = _read(shipped_file, shown_as=name)
        for file in extra_files:
            for key, table in _read(file, shown_as=str(file)).items():
                tables[key] = table
                self._extra_paths[name, key] = str(file)
        return tables


def _read(file: Traversable, shown_as: str) -> dict[str, Table]:
    try:
        tables = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, OSError) as error:
        raise ContentError(f"{shown_as}: {error}") from error
    except UnicodeError as error:
        raise ContentError(f"{shown_as}: it is not saved as UTF-8") from error
    for key, table in tables.items():
        place = f"{shown_as}, [{key}]"
        if not isinstance(table, dict):
            raise ContentError(f"{place}: expected a table")
        require_known(place, table, table.keys() - _WORKED_OUT, "field")
    return tables
