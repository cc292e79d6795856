"""Makes a level from a picture in text."""

from collections.abc import Callable, Mapping
from functools import partial
from textwrap import dedent
from typing import TypeAlias

import numpy as np

from game.model.geometry import Point, points
from game.model.level import NO_ROOM, DoorSpot, Level, Spot
from game.model.rooms import TERRAIN_MARKS
from game.model.terrain import Tile

_Legend: TypeAlias = Mapping[str, Callable[[Point], Spot]]
_TILES = TERRAIN_MARKS | {" ": Tile.WALL, ",": Tile.CORRIDOR}
_DOORS: _Legend = {
    "+": DoorSpot,
    "S": partial(DoorSpot, secret=True),
    "W": partial(DoorSpot, secret=True, well_hidden=True),
}


def sketch(picture: str, legend: _Legend | None = None) -> Level:
    """Reads a picture whose terrain is marked as in a set piece. Each stretch of floor becomes a room.

    Besides those marks, `,` is corridor, `+` a door, `S` a secret door, `W` a well-hidden one, `@` the entrance and
    `>` the exit. The legend makes the spot for any other mark.
    """
    rows = dedent(picture).strip("\n").splitlines()
    size = max(len(row) for row in rows), len(rows)
    terrain = np.full(size, Tile.WALL, dtype=np.uint8)
    room_map = np.full(size, NO_ROOM, dtype=np.int16)
    level = Level(terrain, room_map, room_names=[], entrance=Point(0, 0), exit=None)
    full_legend = {**(legend or {}), **_DOORS}
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            _draw(level, Point(x, y), mark, full_legend)
    _find_rooms(level)
    return level


def _draw(level: Level, at: Point, mark: str, legend: _Legend) -> None:
    level.terrain[at] = _TILES.get(mark, Tile.FLOOR)
    if mark == "@":
        level.entrance = at
    elif mark == ">":
        level.exit = at
    elif mark not in _TILES:
        spot = legend[mark](at)
        level.spots.append(spot)
        if isinstance(spot, DoorSpot):
            level.terrain[at] = Tile.WALL if spot.secret else Tile.CORRIDOR


def _find_rooms(level: Level) -> None:
    indoors = ~np.isin(level.terrain, (Tile.WALL, Tile.CORRIDOR))
    unclaimed = set(points(indoors))
    while unclaimed:
        first = min(unclaimed)
        unclaimed.remove(first)
        room = [first]
        # The list grows as it is walked, and so serves as the queue.
        for at in room:
            level.room_map[at] = len(level.room_names)
            neighbours = unclaimed.intersection(at.neighbours())
            room.extend(neighbours)
            unclaimed -= neighbours
        level.room_names.append("chamber")
