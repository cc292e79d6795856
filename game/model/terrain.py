"""Says what the ground is made of. Doors, props and stairs are entities that stand on it."""

from enum import IntEnum
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.model.geometry import Mask, Point

Terrain: TypeAlias = NDArray[np.uint8]


class Tile(IntEnum):
    """Saves store these numbers: add new ones at the end."""

    UNKNOWN = 0
    WALL = 1
    FLOOR = 2
    CORRIDOR = 3
    WATER = 4
    CARPET = 5
    DEEP_WATER = 6
    CHASM = 7
    LAVA = 8


_WALL = int(Tile.WALL)


def open_ground(terrain: Terrain) -> Mask:
    """Returns the tiles that are neither wall nor unknown."""
    return terrain > np.uint8(Tile.WALL)


def firm_ground(terrain: Terrain) -> Mask:
    """Returns the open ground that bears a walker, which deep water, chasms and lava do not."""
    return open_ground(terrain) & (terrain < np.uint8(Tile.DEEP_WATER))


def is_step(terrain: Terrain, start: Point, end: Point) -> bool:
    """Says whether a move is of one tile onto open ground, without cutting a wall's corner."""
    if start.distance(end) != 1:
        return False
    x, y = end
    width, height = terrain.shape
    if not (0 <= x < width and 0 <= y < height):
        return False
    # Monsters ask this at every step, and item() with plain ints is much quicker than indexing.
    tile_at = terrain.item
    return tile_at(x, y) > _WALL and tile_at(start.x, y) > _WALL and tile_at(x, start.y) > _WALL
