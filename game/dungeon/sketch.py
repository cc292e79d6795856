"""Makes a level from a picture in text."""

from collections.abc import Callable, Mapping
from textwrap import dedent

import numpy as np

from game.model.geometry import Point
from game.model.level import NO_ROOM, DoorSpot, Level, Spot
from game.model.rooms import TERRAIN_MARKS
from game.model.terrain import Tile

_TILES = TERRAIN_MARKS | dict.fromkeys(" SW", Tile.WALL)
_TILES |= {",": Tile.CORRIDOR, "+": Tile.CORRIDOR}
_DOORS = {"+": (False, False), "S": (True, False), "W": (True, True)}


def sketch(picture: str, legend: Mapping[str, Callable[[Point], Spot]] | None = None) -> Level:
    """Terrain is as in a set piece. Besides: `,` corridor, `+` door, `S` secret door,
    `W` a well-hidden one, `@` entrance, `>` exit. The legend names the rest. Each stretch of floor is a room."""
    rows = dedent(picture).strip("\n").splitlines()
    terrain = np.full((max(map(len, rows)), len(rows)), Tile.WALL, dtype=np.uint8)
    level = Level(terrain, np.full(terrain.shape, NO_ROOM, dtype=np.int16), [], Point(0, 0), None)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            at = Point(x, y)
            terrain[at] = _TILES.get(mark, Tile.FLOOR)
            if mark in _DOORS:
                level.spots.append(DoorSpot(at, *_DOORS[mark]))
            elif mark == "@":
                level.entrance = at
            elif mark == ">":
                level.exit = at
            elif mark not in _TILES:
                level.spots.append(spot := (legend or {})[mark](at))
                if isinstance(spot, DoorSpot):
                    terrain[at] = Tile.WALL if spot.secret else Tile.CORRIDOR
    _find_rooms(level)
    return level


def _find_rooms(level: Level) -> None:
    indoors = ~np.isin(level.terrain, (Tile.WALL, Tile.CORRIDOR))
    unclaimed = {Point(x, y) for x, y in np.argwhere(indoors).tolist()}
    while unclaimed:
        room = [min(unclaimed)]
        unclaimed.remove(room[0])
        for at in room:
            level.room_map[at] = len(level.room_names)
            room += (joined := unclaimed.intersection(at.neighbours()))
            unclaimed -= joined
        level.room_names.append("chamber")
