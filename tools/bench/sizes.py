"""Floors of the usual size and of ten times that."""

from itertools import pairwise, product

import numpy as np
from msgspec.structs import replace

from game.model.blueprint import Blueprint
from game.model.geometry import Point
from game.model.level import NO_ROOM, StairsSpot
from game.model.terrain import Tile, open_ground


def tenfold(floor: Blueprint) -> Blueprint:
    """Five copies by two, with a tunnel from each one's entrance to the next."""
    assert floor.start
    (width, height), terrain, room_map = floor.size, np.tile(floor.terrain, (5, 2)), np.tile(floor.room_map, (5, 2))
    corners = [Point(x * width, y * height) for x, y in product(range(5), range(2))]
    spots = list(floor.spots)
    for number, corner in enumerate(corners[1:], 1):
        rooms = room_map[corner.x : corner.x + width, corner.y : corner.y + height]
        rooms[rooms != NO_ROOM] += number * len(floor.rooms)
        spots += [replace(spot, at=spot.at.plus(corner)) for spot in floor.spots if not isinstance(spot, StairsSpot)]
    for one, other in pairwise(map(floor.start.plus, corners)):
        for tunnel in terrain[one.x : other.x + 1, one.y], terrain[other.x, min(one.y, other.y) : max(one.y, other.y)]:
            tunnel[tunnel == Tile.WALL] = Tile.CORRIDOR
    return Blueprint.of(terrain, room_map, floor.rooms * len(corners), spots, floor.heading)


def as_donjon_table(floor: Blueprint) -> str:
    return "\n".join("\t".join("F" * cell for cell in row) for row in open_ground(floor.terrain).T.tolist())
