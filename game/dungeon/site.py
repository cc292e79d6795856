"""A Site is one room of a floor under construction. It offers the safe ways to put things in that room."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from random import Random

from game.model.catalogue import Catalogue
from game.model.geometry import CARDINALS, EAST, NORTH, SOUTH, WEST, Point
from game.model.level import Level, PropSpot
from game.model.terrain import Tile

_RING = Point(-1, -1), NORTH, Point(1, -1), EAST, Point(1, 1), SOUTH, Point(-1, 1), WEST
"""These are the steps to a tile's neighbours, in clockwise order."""
_HOLE_RADIUS_SQUARED = 5


class Overfull(Exception):  # noqa: N818
    """A room has no place for something that the floor must hold."""


@lru_cache(maxsize=64)
def _on_or_beside(*doorways: Point) -> frozenset[Point]:
    return frozenset(at for doorway in doorways for at in (doorway, *doorway.neighbours()))


@dataclass
class Site:
    """Keeps track of which of a room's tiles are used, so that nothing that is added blocks the way."""

    rng: Random
    level: Level
    catalogue: Catalogue
    tiles: list[Point]
    top_left: Point
    bottom_right: Point
    doorways: list[Point] = field(default_factory=list)
    """These lie just outside the room. The tiles next to them are kept clear."""
    taken: set[Point] = field(default_factory=set)
    """Nothing more may be put on these tiles."""
    blocked: set[Point] = field(default_factory=set)
    """Nobody can walk over these tiles."""
    brink: list[Point] = field(default_factory=list)
    """These are the outermost tiles of the room's chasm, if it has one."""
    gates: list[Point] = field(default_factory=list)
    """Where a room lists any, corridors meet it only at these of its tiles."""
    props: list[PropSpot] = field(default_factory=list)
    """These stand in the room, or hang on its wall."""

    @cached_property
    def _floor(self) -> frozenset[Point]:
        return frozenset(self.tiles)

    @cached_property
    def _wall_counts(self) -> dict[Point, int]:
        """Gives the number of walls that each tile touches."""
        counts = {}
        for at in self.tiles:
            x, y = at
            sides = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            counts[at] = len(sides - self._floor)
        return counts

    @property
    def middle(self) -> Point:
        x = (self.top_left.x + self.bottom_right.x) // 2
        y = (self.top_left.y + self.bottom_right.y) // 2
        return Point(x, y)

    def mirrored(self, at: Point) -> Point:
        """Returns the matching tile on the other side of the room, east for west."""
        return Point(self.top_left.x + self.bottom_right.x - at.x, at.y)

    def is_free(self, at: Point) -> bool:
        """Says whether a tile is in the room, unused, and not next to a doorway."""
        return at in self._floor and at not in self.taken and at not in _on_or_beside(*self.doorways)

    def free_tiles(self) -> list[Point]:
        """Returns the free tiles in a random order."""
        unfree = self.taken | _on_or_beside(*self.doorways)
        tiles = [at for at in self.tiles if at not in unfree]
        self.rng.shuffle(tiles)
        return tiles

    def along_walls(self) -> list[Point]:
        """Returns the free tiles that touch a wall, corners first."""
        tiles = [at for at in self.free_tiles() if self._wall_counts[at]]
        return sorted(tiles, key=lambda at: -self._wall_counts[at])

    def below_north_wall(self) -> list[Point]:
        """Returns the free tiles that have a wall to their north, in a random order."""
        return [at for at in self.free_tiles() if at.plus(NORTH) not in self._floor]

    def head(self) -> Point:
        """Returns the free tile under the north wall that is nearest the middle."""
        return min(self.below_north_wall(), key=lambda at: abs(at.x - self.middle.x), default=self.middle)

    def on_the_way(self) -> list[Point]:
        """Returns the free tiles, with those first that a party would most likely tread."""
        middle = self.middle

        def detour_in_half_tiles(at: Point) -> int:
            from_here = math.dist(at, middle)
            detours = [math.dist(door, at) + from_here - math.dist(door, middle) for door in self.doorways]
            return round(2 * min(detours))

        return sorted(self.free_tiles(), key=detour_in_half_tiles)

    def can_block(self, at: Point) -> bool:
        """Says whether something solid may go on a tile."""
        return self.is_free(at) and self._neighbours_stay_joined(at) and self._nothing_is_walled_in(at)

    def _neighbours_stay_joined(self, at: Point) -> bool:
        """Says whether the walkable tiles around a tile form one unbroken arc."""
        ring = [self._is_walkable(at.plus(step)) for step in _RING]
        arcs = 0
        for previous_is_walkable, is_walkable in pairwise([ring[-1], *ring]):
            if is_walkable and not previous_is_walkable:
                arcs += 1
        return arcs <= 1

    def _nothing_is_walled_in(self, at: Point) -> bool:
        """Says whether a solid thing here, and each one beside it, would keep a side from which it can be reached."""
        for solid in at, *self.blocked.intersection(at.neighbours()):
            sides = [solid.plus(step) for step in CARDINALS]
            if not any(side != at and self._is_walkable(side) for side in sides):
                return False
        return True

    def _is_walkable(self, at: Point) -> bool:
        return at in self._floor and at not in self.blocked

    def claim(self, at: Point, *, solid: bool) -> bool:
        """Takes a tile if it can be had, and says whether it could."""
        can_be_had = self.can_block(at) if solid else self.is_free(at)
        if not can_be_had:
            return False
        self.taken.add(at)
        if solid:
            self.blocked.add(at)
        return True

    def put(self, kind: str, at: Point) -> bool:
        """Puts a prop on a dry tile if it fits there, and says whether it did."""
        if not self.is_free(at) or self.level.terrain[at] == Tile.WATER:
            return False
        is_solid = self.catalogue.props[kind].stands == "solid"
        if not self.claim(at, solid=is_solid):
            return False
        self.add_prop(kind, at)
        return True

    def add_prop(self, kind: str, at: Point) -> None:
        """Adds a prop whose tile has been claimed."""
        spot = PropSpot(at, kind)
        self.props.append(spot)
        self.level.spots.append(spot)

    def put_pair(self, kind: str, at: Point) -> None:
        """Puts a prop on a tile, and another on the matching tile across the room."""
        self.put(kind, at)
        self.put(kind, self.mirrored(at))

    def scatter(self, kinds: Sequence[str], count: int, tiles: list[Point]) -> None:
        """Puts up to `count` props of these kinds on the first of the tiles where they fit."""
        placed = 0
        for at in tiles:
            if placed == count:
                return
            if self.put(self.rng.choice(kinds), at):
                placed += 1

    def hang(self, kind: str, count: int) -> None:
        """Hangs up to `count` props on the north wall, no two side by side."""
        hung = 0
        for below in self.below_north_wall():
            if hung == count:
                return
            wall = below.plus(NORTH)
            if self.taken.isdisjoint((wall.plus(WEST), wall, wall.plus(EAST))):
                self.taken.add(wall)
                self.add_prop(kind, wall)
                hung += 1

    def flood(self, radius: float) -> None:
        """Makes a round puddle somewhere in the room."""
        centre = self.rng.choice(self.tiles).plus(SOUTH)
        for at in self.tiles:
            if self.is_free(at) and at.distance_squared(centre) <= radius**2:
                self.level.terrain[at] = Tile.WATER

    def sink(self, tile: Tile) -> list[Point]:
        """Opens a hole in the middle of the room, leaving a way round. Returns the hole's outermost tiles."""
        away_from_walls = [at for at in self.tiles if self.is_free(at) and self._floor.issuperset(at.neighbours())]
        hole = [at for at in away_from_walls if at.distance_squared(self.middle) <= _HOLE_RADIUS_SQUARED]
        for at in hole:
            self.level.terrain[at] = tile
        self.taken.update(hole)
        self.blocked.update(hole)
        return [at for at in hole if any(at.plus(step) not in hole for step in CARDINALS)]
