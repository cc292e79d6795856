"""Turns the maps of other generators into playable levels."""

from pathlib import Path

from game.dungeon.files.screening import LevelError
from game.model.catalogue import Catalogue
from tools.importers.finishing import Imported, finished
from tools.importers.recognising import reader_for

__all__ = ["Imported", "import_map", "is_importable"]


def import_map(path: Path, catalogue: Catalogue, tier: int, seed: int) -> Imported:
    """Raises LevelError for a file that cannot be imported."""
    return finished(reader_for(path)(), catalogue, tier, seed)


def is_importable(path: Path) -> bool:
    """Whether it is in one of the formats. It may still be damaged further in."""
    try:
        reader_for(path)
    except LevelError:
        return False
    return True
