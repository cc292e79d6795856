"""Checks a blueprint that was kept whole, in a draft or a save, as reading checks one from a map."""

from game.dungeon.files.properties import check_heading, check_spot
from game.dungeon.files.screening import LevelError
from game.model.blueprint import LARGEST_SIDE, Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import inside
from game.model.level import NO_ROOM
from game.model.terrain import Tile


def require_sound(blueprint: Blueprint, catalogue: Catalogue) -> None:
    """It may still be unfinished."""
    (width, height), heading = blueprint.size, blueprint.heading
    if not (
        all(0 < side <= LARGEST_SIDE for side in blueprint.size)
        and 2 * width * height == 2 * len(blueprint.ground) == len(blueprint.room_tiles)
        and Tile.WALL <= blueprint.terrain.min() <= blueprint.terrain.max() <= max(Tile)
        and NO_ROOM <= blueprint.room_map.min() <= blueprint.room_map.max() < len(blueprint.rooms)
        and all(inside(blueprint.size, spot.at) for spot in blueprint.spots)
    ):
        raise LevelError(f"{heading.title}: its map is damaged.")
    check_heading(heading.title, heading, catalogue)
    for spot in blueprint.spots:
        check_spot(heading.title, spot, catalogue)
