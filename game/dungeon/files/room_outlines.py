"""Turns the shapes that are drawn as rooms in Tiled into a map of which room each tile is in."""

from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.dungeon.files.document import MapObject, place_of_object
from game.dungeon.files.screening import LevelError
from game.model.blueprint import LARGEST_SIDE, MOST_ROOMS, Room, may_be_in_a_room
from game.model.geometry import Point, enclosed
from game.model.level import NO_ROOM, Extras
from game.model.terrain import Terrain

MOST_OUTLINE_WORK = 200_000_000
"""This limits corners times tiles, summed over all rooms. It is far past what any real map needs."""


class RoomOutlines:
    """Holds the rooms of one level as they are added. Where two overlap, the later wins."""

    def __init__(self, path: Path, top_left: Point, size: tuple[int, int]) -> None:
        self.rooms: list[Room] = []
        self.room_map = np.full(size, NO_ROOM, np.int16)
        self._path = path
        self._top_left = top_left
        self._places: list[str] = []
        """This says where in the file each room's first object is."""
        self._rooms_in_parts: dict[tuple[str, Room], int] = {}
        self._work_done = 0.0

    def add(self, thing: MapObject, room: Room, part_of: str | None, identity: Extras) -> None:
        """Adds a shape. Shapes that are alike and share a `part_of` number are one room."""
        if part_of is None:
            index = self._new_room(thing, room)
        elif (part_of, room) in self._rooms_in_parts:
            index = self._rooms_in_parts[part_of, room]
        else:
            index = self._new_room(thing, room)
            self._rooms_in_parts[part_of, room] = index
        if identity:
            self.rooms[index] = replace(room, extras=room.extras + identity)
        self._fill_outline(thing, index)

    def places_without_floor(self, terrain: Terrain) -> list[str]:
        """Returns the place in the file of each room that is left with no tile that a room may have."""
        with_floor = set(np.unique(self.room_map[may_be_in_a_room(terrain)]).tolist())
        return [place for index, place in enumerate(self._places) if index not in with_floor]

    def _new_room(self, thing: MapObject, room: Room) -> int:
        """Lists a room, and returns its index."""
        if len(self.rooms) == MOST_ROOMS:
            raise LevelError(f"{self._path}: it has more than the limit of {MOST_ROOMS:,} rooms.")
        self.rooms.append(room)
        self._places.append(place_of_object(thing))
        return len(self.rooms) - 1

    def _fill_outline(self, thing: MapObject, index: int) -> None:
        outline = [(x - self._top_left.x, y - self._top_left.y) for x, y in thing["outline"]]
        self._work_done += _work_to_fill(outline)
        if self._work_done > MOST_OUTLINE_WORK:
            place = f"{self._path}, {place_of_object(thing)}"
            raise LevelError(f"{place}: the rooms' outlines overlap too much, or have too many corners.")
        window, mask = enclosed(outline, self.room_map.shape)
        self.room_map[window][mask] = index


def _work_to_fill(outline: list[tuple[float, float]]) -> float:
    """Estimates the cost of filling an outline: each tile of its bounding box is tested against each corner."""
    xs = [x for x, _ in outline]
    ys = [y for _, y in outline]
    width = min(LARGEST_SIDE, max(xs) - min(xs))
    height = min(LARGEST_SIDE, max(ys) - min(ys))
    return len(outline) * width * height
