"""Reads the JSON of Watabou's One Page Dungeon."""

import math
import re
from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.model.blueprint import MOST_THINGS, Heading, Room
from game.model.geometry import Point
from game.model.level import NO_ROOM, DoorSpot
from game.model.terrain import Tile
from tools.importers.draft import Draft, lines, with_margin
from tools.importers.unlocking import KEY

Coordinate: TypeAlias = Annotated[float, Meta(ge=-1e9, le=1e9)]
Side: TypeAlias = Annotated[int, Meta(ge=1)]
OPEN, DOOR, ARCH, ENTRANCE, PORTCULLIS, LOCKED, SECRET, BARRED, EXIT, STEPS = range(10)
_PLAIN = DoorSpot(Point(0, 0))
_DOORS = {
    DOOR: _PLAIN,
    PORTCULLIS: replace(_PLAIN, fastening="portcullis"),
    LOCKED: replace(_PLAIN, fastening="locked", key=KEY),
    SECRET: replace(_PLAIN, secret=True),
    BARRED: replace(_PLAIN, fastening="stuck"),
}
_FATES = {
    ARCH: ("arch", "became open floor"),
    STEPS: ("flight of steps", "became open floor"),
    BARRED: ("barred door", "became stuck instead"),
}
HALL_TILES = 30


class Place(Struct):
    x: Coordinate
    y: Coordinate


class Rect(Struct):
    x: int
    y: int
    w: Side
    h: Side
    rotunda: bool | None = False
    ending: bool | None = False


class Door(Place):
    type: int = DOOR


class Remark(Struct):
    text: str = ""
    ref: str | int | None = None
    pos: Place | None = None


class Export(Struct):
    rects: Annotated[list[Rect], Meta(max_length=4 * MOST_THINGS)]
    title: str | None = None
    story: str | None = None
    doors: Annotated[list[Door], Meta(max_length=4 * MOST_THINGS)] | None = None
    notes: Annotated[list[Remark], Meta(max_length=MOST_THINGS)] | None = None
    columns: Annotated[list[Place], Meta(max_length=4 * MOST_THINGS)] | None = None
    water: list[Place] | None = None


def read(path: Path, export: Export) -> Draft:
    return _Reader(path, export).draft


class _Reader:
    def __init__(self, path: Path, export: Export) -> None:
        rects = export.rects
        left, top = min((r.x for r in rects), default=0), min((r.y for r in rects), default=0)
        width = max((r.x + r.w for r in rects), default=0) - left
        height = max((r.y + r.h for r in rects), default=0) - top
        size = with_margin(width, 2), with_margin(height, 2)
        self.draft = Draft(path, "Watabou's One Page Dungeon", *size)
        self.draft.heading = Heading(export.title or path.stem, export.story or "")
        self._origin = Point(left - (size[0] > width), top - (size[1] > height))
        self._rooms = [rect for rect in rects if min(rect.w, rect.h) > 1]
        self._dig(rects)
        self._hang(export.doors or [])
        self._flood(export.water or [])
        for remark in export.notes or ():
            self._note(remark)
        self.draft.columns = list(map(self._column, export.columns or ()))

    def _tile(self, place: Place | Rect) -> Point:
        return Point(math.floor(place.x), math.floor(place.y)).minus(self._origin)

    def _dig(self, rects: list[Rect]) -> None:
        draft = self.draft
        for rect in rects:
            x, y = self._tile(rect)
            draft.terrain[x : x + rect.w, y : y + rect.h] = Tile.CORRIDOR
        for index, rect in enumerate(self._rooms):
            x, y = self._tile(rect)
            draft.room_map[x : x + rect.w, y : y + rect.h] = index
            name = "rotunda" if rect.rotunda else "hall" if rect.w * rect.h >= HALL_TILES else "chamber"
            draft.rooms.append(Room(name))
            if rect.ending:
                draft.last_room = index
        draft.terrain[draft.room_map != NO_ROOM] = Tile.FLOOR
        draft.tell_of("round room", [self._tile(rect) for rect in self._rooms if rect.rotunda], "became square")

    def _hang(self, doors: list[Door]) -> None:
        draft, by_type, astray = self.draft, dict[int, list[Point]](), []
        for door in doors:
            if not draft.is_open(at := self._tile(door)):
                astray.append(at)
                continue
            by_type.setdefault(door.type, []).append(at)
            if door.type not in (OPEN, ARCH, ENTRANCE, EXIT, STEPS):
                draft.hang(replace(_DOORS.get(door.type, _PLAIN), at=at))
        draft.ways_in, draft.ways_on = by_type.get(ENTRANCE, []), by_type.get(EXIT, [])
        for sort, places in by_type.items():
            if sort in _FATES:
                draft.tell_of(_FATES[sort][0], places, _FATES[sort][1])
            elif not OPEN <= sort <= STEPS:
                draft.tell_of("door", places, f"of the unknown type {sort} became plain")
        draft.tell_of("door", astray, "lay off the floor, and had to be left out")

    def _flood(self, water: list[Place]) -> None:
        wet = list(filter(self.draft.is_open, map(self._tile, water)))
        for at in wet:
            self.draft.terrain[at] = Tile.WATER
        if len(wet) < len(water):
            self.draft.tell(f"Water is kept where it lies on the floor: {len(wet)} of {len(water)} cells.")

    def _note(self, remark: Remark) -> None:
        draft, at = self.draft, self._tile(remark.pos) if remark.pos else Point(-1, -1)
        note = f"Note {remark.ref}: {remark.text}" if remark.ref else remark.text
        if draft.is_open(at) and (room := draft.room_map.item(at)) != NO_ROOM:
            draft.rooms[room] = replace(draft.rooms[room], note=lines(draft.rooms[room].note, note))
        else:
            draft.pin(at, note)
        if draft.is_open(at) and re.search(r"\bkeys?\b", remark.text, re.IGNORECASE):
            draft.key_places.append(at)

    def _column(self, column: Place) -> Point:
        """It stands where four cells meet, and takes the one towards the walls, which keeps the aisle clear."""
        at = self._tile(column)
        if not self.draft.is_open(at) or (index := self.draft.room_map.item(at)) == NO_ROOM:
            return at
        room, nudge = self._rooms[index], 0.01
        x, y = column.x - room.x - room.w / 2, column.y - room.y - room.h / 2
        return self._tile(Place(column.x + math.copysign(nudge, x), column.y + math.copysign(nudge, y)))
