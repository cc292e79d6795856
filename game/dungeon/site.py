"""One room of a floor under construction, and the safe ways to put things in it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from game.model.catalogue import Catalogue
from game.model.geometry import CARDINALS, NORTH, SOUTH, Point
from game.model.level import Level, PropSpot
from game.model.terrain import Tile

_RING = [Point(*step) for step in ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))]


class Overfull(Exception):  # noqa: N818
    """A room has no place for something that the floor must hold."""


@dataclass
class Site:
    rng: Random
    level: Level
    catalogue: Catalogue
    tiles: list[Point]
    top_left: Point
    bottom_right: Point
    doorways: list[Point] = field(default_factory=list)
    taken: set[Point] = field(default_factory=set)
    blocked: set[Point] = field(default_factory=set)
    brink: list[Point] = field(default_factory=list)
    """Of a chasm in the room."""
    guarded: bool = False

    @cached_property
    def _floor(self) -> frozenset[Point]:
        return frozenset(self.tiles)

    @cached_property
    def _walls(self) -> dict[Point, int]:
        return {at: sum((at.x + x, at.y + y) not in self._floor for x, y in CARDINALS) for at in self.tiles}

    @property
    def middle(self) -> Point:
        return Point((self.top_left.x + self.bottom_right.x) // 2, (self.top_left.y + self.bottom_right.y) // 2)

    def mirrored(self, at: Point) -> Point:
        return Point(self.top_left.x + self.bottom_right.x - at.x, at.y)

    def is_free(self, at: Point) -> bool:
        x, y = at
        return (
            at in self._floor
            and at not in self.taken
            and not [1 for d, e in self.doorways if -2 < x - d < 2 and -2 < y - e < 2]
        )

    def free_tiles(self) -> list[Point]:
        """In a random order."""
        tiles = [at for at in self.tiles if self.is_free(at)]
        self.rng.shuffle(tiles)
        return tiles

    def along_walls(self) -> list[Point]:
        """Free tiles that touch a wall, corners first."""
        return sorted((at for at in self.free_tiles() if self._walls[at]), key=lambda at: -self._walls[at])

    def below_north_wall(self) -> list[Point]:
        return [at for at in self.free_tiles() if at.plus(NORTH) not in self._floor]

    def head(self) -> Point:
        """The free tile under the north wall that is nearest the middle."""
        return min(self.below_north_wall(), key=lambda at: abs(at.x - self.middle.x), default=self.middle)

    def can_block(self, at: Point) -> bool:
        """True when the open tiles around it stay joined, and nothing solid beside it is walled in."""
        ring = [self._walkable(at.plus(step)) for step in _RING]
        runs = sum(ring[i] and not ring[i - 1] for i in range(len(ring)))
        neighbours_keep_a_side = all(
            any(self._walkable(side) and side != at for side in map(solid.plus, CARDINALS))
            for solid in (at, *self.blocked.intersection(at.neighbours()))
        )
        return self.is_free(at) and runs <= 1 and neighbours_keep_a_side

    def _walkable(self, at: Point) -> bool:
        return at in self._floor and at not in self.blocked

    def claim(self, at: Point, *, solid: bool) -> bool:
        if not (self.can_block(at) if solid else self.is_free(at)):
            return False
        self.taken.add(at)
        if solid:
            self.blocked.add(at)
        return True

    def put(self, kind: str, at: Point) -> bool:
        placed = (
            self.is_free(at)
            and self.level.terrain[at] != Tile.WATER
            and self.claim(at, solid=self.catalogue.props[kind].stands == "solid")
        )
        if placed:
            self.level.spots.append(PropSpot(at, kind))
        return bool(placed)

    def put_pair(self, kind: str, at: Point) -> None:
        self.put(kind, at)
        self.put(kind, self.mirrored(at))

    def scatter(self, kinds: Sequence[str], count: int, tiles: list[Point]) -> None:
        for at in tiles:
            if count:
                count -= self.put(self.rng.choice(kinds), at)

    def hang(self, kind: str, count: int) -> None:
        faces = [at.plus(NORTH) for at in self.below_north_wall()]
        for at in faces:
            if count and not self.taken.intersection(at.plus(Point(x, 0)) for x in (-1, 0, 1)):
                self.taken.add(at)
                self.level.spots.append(PropSpot(at, kind))
                count -= 1

    def flood(self, radius: float) -> None:
        heart = self.rng.choice(self.tiles).plus(SOUTH)
        for at in self.tiles:
            if self.is_free(at) and at.distance_squared(heart) <= radius**2:
                self.level.terrain[at] = Tile.WATER

    def sink(self, tile: Tile) -> list[Point]:
        """Opens the middle of the room, leaving a way round. Returns the tiles of its brink."""
        inner = [at for at in self.tiles if self.is_free(at) and all(side in self._floor for side in at.neighbours())]
        hole = [at for at in inner if at.distance_squared(self.middle) <= 5]
        for at in hole:
            self.level.terrain[at] = tile
        self.taken.update(hole)
        self.blocked.update(hole)
        return [at for at in hole if any(at.plus(step) not in hole for step in CARDINALS)]

    def on_the_way(self) -> list[Point]:
        """Free tiles, those that a party would most likely tread first."""

        def detour(at: Point) -> float:
            return min(
                math.dist(door, at) + math.dist(at, self.middle) - math.dist(door, self.middle)
                for door in self.doorways
            )

        return sorted(self.free_tiles(), key=lambda at: round(2 * detour(at)))
