"""Checks a blueprint that was kept whole, in a draft or a save, as reading checks one from a map."""

from game.dungeon.files.properties import check_heading, check_spot
from game.dungeon.files.screening import LevelError
from game.model.blueprint import LARGEST_SIDE, Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import inside
from game.model.level import NO_ROOM
from game.model.terrain import Tile

_BYTES_IN_A_ROOM_INDEX = 2


def require_sound(blueprint: Blueprint, catalogue: Catalogue) -> None:
    """Raises LevelError if a blueprint is damaged or names what does not exist. An unfinished level passes."""
    title = blueprint.heading.title
    if not (_layers_fit_the_size(blueprint) and _contents_are_in_range(blueprint)):
        raise LevelError(f"{title}: its map is damaged.")
    check_heading(title, blueprint.heading, catalogue)
    for spot in blueprint.spots:
        check_spot(title, spot, catalogue)


def _layers_fit_the_size(blueprint: Blueprint) -> bool:
    width, height = blueprint.size
    if not (0 < width <= LARGEST_SIDE and 0 < height <= LARGEST_SIDE):
        return False
    tile_count = width * height
    return len(blueprint.ground) == tile_count and len(blueprint.room_tiles) == tile_count * _BYTES_IN_A_ROOM_INDEX


def _contents_are_in_range(blueprint: Blueprint) -> bool:
    if blueprint.terrain.min() < Tile.WALL or blueprint.terrain.max() > max(Tile):
        return False
    if blueprint.room_map.min() < NO_ROOM or blueprint.room_map.max() >= len(blueprint.rooms):
        return False
    return all(inside(blueprint.size, spot.at) for spot in blueprint.spots)
