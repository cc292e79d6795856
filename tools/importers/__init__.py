"""Turns the maps of other generators into playable levels.

`recognising` picks the reader for a file's format, the reader makes a Draft, and `finishing` makes that playable.
"""

from pathlib import Path

from game.dungeon.files.screening import LevelError
from game.model.catalogue import Catalogue
from tools.importers.finishing import Imported, finish
from tools.importers.recognising import reader_for

__all__ = ["Imported", "import_map", "is_importable"]


def import_map(path: Path, catalogue: Catalogue, tier: int, seed: int) -> Imported:
    """Reads a map, and stocks it for a tier. Raises LevelError for a file that cannot be imported."""
    read_draft = reader_for(path)
    return finish(read_draft(), catalogue, tier, seed)


def is_importable(path: Path) -> bool:
    """Says whether a file is in one of the formats. It may still be damaged further in."""
    try:
        reader_for(path)
    except LevelError:
        return False
    return True
