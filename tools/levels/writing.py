"""Writes level files, in either of Tiled's forms."""

from pathlib import Path

from game.dungeon.files.screening import MOST_BYTES, MOST_OBJECTS, LevelError
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.session.storage import write_safely
from tools.levels.tiled_json import json_of_tmx
from tools.levels.tileset import LevelTileset
from tools.levels.tmx import tmx_of

JSON_SUFFIXES = ".tmj", ".json"


def is_json(path: Path) -> bool:
    """Says whether a level of this name is written as JSON. Any other is written as TMX."""
    return path.suffix.lower() in JSON_SUFFIXES


def as_tmx(blueprint: Blueprint, catalogue: Catalogue) -> bytes:
    """Returns the content of the level's TMX file."""
    return tmx_of(blueprint, LevelTileset(catalogue))


def content_for(path: Path, blueprint: Blueprint, catalogue: Catalogue) -> bytes:
    """Returns what `write_level` would write at the path."""
    return _in_form_for(path, as_tmx(blueprint, catalogue))


def write_level(path: Path, blueprint: Blueprint, catalogue: Catalogue) -> None:
    """Writes the level, with its tileset's picture beside it. Raises LevelError for one too large to be read."""
    tileset = LevelTileset(catalogue)
    tmx = tmx_of(blueprint, tileset)
    content = _in_form_for(path, tmx)
    if len(content) > MOST_BYTES or tmx.count(b"<object ") > MOST_OBJECTS:
        raise LevelError(f"{path}: it could not be read back. Shorten its notes, or simplify its rooms' shapes.")
    picture = path.with_name(tileset.file_name)
    if not picture.exists():
        write_safely(picture, tileset.png())
    write_safely(path, content)


def _in_form_for(path: Path, tmx: bytes) -> bytes:
    return json_of_tmx(tmx) if is_json(path) else tmx
