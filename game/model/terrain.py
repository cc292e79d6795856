"""What the ground is made of. Doors, props and stairs are entities that stand on it."""

from enum import IntEnum
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.model.geometry import Mask

Terrain: TypeAlias = NDArray[np.uint8]


class Tile(IntEnum):
    """Saves store these numbers: add new ones at the end."""

    UNKNOWN = 0
    WALL = 1
    FLOOR = 2
    CORRIDOR = 3
    WATER = 4
    CARPET = 5


def open_ground(terrain: Terrain) -> Mask:
    return terrain > np.uint8(Tile.WALL)
