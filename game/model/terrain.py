"""What the ground is made of. Doors, props and stairs are entities that stand on it."""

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
    return terrain > np.uint8(Tile.WALL)


def firm_ground(terrain: Terrain) -> Mask:
    return open_ground(terrain) & (terrain < np.uint8(Tile.DEEP_WATER))


def is_step(terrain: Terrain, start: Point, end: Point) -> bool:
    """One tile onto open ground, without cutting a wall's corner."""
    (start_x, start_y), (x, y), (width, height), tile = start, end, terrain.shape, terrain.item
    if start.distance(end) != 1 or not (0 <= x < width and 0 <= y < height):
        return False
    return tile(x, y) > _WALL and tile(start_x, y) > _WALL and tile(x, start_y) > _WALL
