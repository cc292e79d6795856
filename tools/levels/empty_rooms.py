"""Finds the empty rooms of a blueprint, as sites that the dungeon generator's own stocking can work on."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import numpy as np

from game.dungeon.site import Site
from game.dungeon.spots import is_solid
from game.model.blueprint import Blueprint, room_windows
from game.model.catalogue import Catalogue
from game.model.geometry import DIRECTIONS, NORTH, Mask, Point, corner, points
from game.model.level import (
    NO_ROOM,
    AnySpot,
    DoorSpot,
    Level,
    LootSpot,
    MonsterSpot,
    PropSpot,
    RoomMap,
    StairsSpot,
    TrapSpot,
)
from game.model.terrain import Tile, firm_ground, open_ground

MOST_TILES_TRIED = 400
_WALL = NO_ROOM - 1
"""It stands for a wall in a map of rooms, and is no room's index."""


@dataclass
class DrawnSite(Site):
    """A drawn room may be so small that all of it is near a door, so only what is solid has to keep away."""

    keep_clear: frozenset[Point] = frozenset()
    index: int = NO_ROOM
    """This is the room's index in its blueprint."""

    def is_free(self, at: Point) -> bool:
        return at in self._floor and at not in self.taken

    def can_block(self, at: Point) -> bool:
        return at not in self.keep_clear and super().can_block(at)

    def put(self, kind: str, at: Point) -> bool:
        """Checks the place first, since one that is measured from a small room's middle may lie off the map."""
        return self.is_free(at) and super().put(kind, at)

    def below_north_wall(self) -> list[Point]:
        """Leaves out the tiles below a passage or a piece of furniture, which are no part of the room either."""
        terrain = self.level.terrain
        return [at for at in super().below_north_wall() if at.y > 0 and terrain[at.plus(NORTH)] == Tile.WALL]

    def free_tiles(self) -> list[Point]:
        """Tries only some of a vast room's tiles, so that it costs no more than a large one."""
        tried = self.rng.sample(self.tiles, min(MOST_TILES_TRIED, len(self.tiles)))
        return [at for at in tried if self.is_free(at)]


def rooms_with(blueprint: Blueprint, *sorts: type[AnySpot]) -> set[int]:
    """Returns the index of each room that holds a thing of one of these sorts."""
    return {blueprint.room_map.item(spot.at) for spot in blueprint.spots if isinstance(spot, sorts)}


def empty_rooms(blueprint: Blueprint, catalogue: Catalogue, rng: Random, level: Level) -> Iterator[DrawnSite]:
    """Yields each room that has space, and no monster, loot or trap. What is put in them is added to `level`."""
    footing = firm_ground(blueprint.terrain)
    taken = np.zeros(blueprint.size, dtype=bool)
    props_by_room = defaultdict(list)
    for spot in blueprint.spots:
        taken[spot.at] = True
        if isinstance(spot, PropSpot):
            props_by_room[blueprint.room_map.item(spot.at)].append(spot)
        if isinstance(spot, DoorSpot | StairsSpot) or is_solid(spot, catalogue):
            footing[spot.at] = False
    room_map = np.where(footing, blueprint.room_map, NO_ROOM)
    thresholds = _thresholds(room_map, open_ground(blueprint.terrain))
    occupied = rooms_with(blueprint, MonsterSpot, LootSpot, TrapSpot)

    for index, window in enumerate(room_windows(blueprint)):
        if index in occupied:
            continue
        own = room_map[window] == index
        free = own & ~taken[window]
        if not free.any():
            continue
        xs, ys = window
        origin = corner(window)
        far_corner = Point(xs.stop - 1, ys.stop - 1)
        ways_in = points(own & thresholds[window], origin)
        site = DrawnSite(rng, level, catalogue, points(own, origin), origin, far_corner)
        site.index = index
        site.props = props_by_room[index]
        site.taken = set(points(own & taken[window], origin))
        site.keep_clear = frozenset(ways_in)
        site.doorways = [ways_in[0], ways_in[-1]] if ways_in else [site.middle]
        yield site


def _thresholds(room_map: RoomMap, unwalled: Mask) -> Mask:
    """Marks the tiles beside anything but their own room and its walls. A Site cannot see what is cut off there."""
    width, height = room_map.shape
    padded = np.pad(np.where(unwalled, room_map, _WALL), 1, constant_values=_WALL)
    thresholds = np.zeros((width, height), dtype=bool)
    for x, y in DIRECTIONS:
        neighbour = padded[1 + x : 1 + x + width, 1 + y : 1 + y + height]
        thresholds |= (neighbour != _WALL) & (neighbour != room_map)
    return thresholds
