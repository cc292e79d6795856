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
from tools.importers.draft import OFF_THE_MAP, Draft, join_lines, with_margin
from tools.importers.unlocking import KEY

Coordinate: TypeAlias = Annotated[float, Meta(ge=-1e9, le=1e9)]
Side: TypeAlias = Annotated[int, Meta(ge=1)]

# Watabou calls every opening a door, and gives it one of these types.
OPEN = 0
DOOR = 1
ARCH = 2
ENTRANCE = 3
PORTCULLIS = 4
LOCKED = 5
SECRET = 6
BARRED = 7
EXIT = 8
STEPS = 9
_TYPES_WITH_NO_DOOR = (OPEN, ARCH, ENTRANCE, EXIT, STEPS)

_PLAIN_DOOR = DoorSpot(Point(0, 0))
_DOORS = {
    DOOR: _PLAIN_DOOR,
    PORTCULLIS: replace(_PLAIN_DOOR, fastening="portcullis"),
    LOCKED: replace(_PLAIN_DOOR, fastening="locked", key=KEY),
    SECRET: replace(_PLAIN_DOOR, secret=True),
    BARRED: replace(_PLAIN_DOOR, fastening="stuck"),
}
_FATES = {
    ARCH: ("arch", "became open floor"),
    STEPS: ("flight of steps", "became open floor"),
    BARRED: ("barred door", "became stuck instead"),
}
"""The report names each type that the game lacks, and says what became of it."""
HALL_TILES = 30
"""A room of this many tiles or more is called a hall."""
_NUDGE = 0.01


class WatabouPlace(Struct):
    x: Coordinate
    y: Coordinate


class WatabouRect(Struct):
    x: int
    y: int
    w: Side
    h: Side
    rotunda: bool | None = False
    ending: bool | None = False


class WatabouDoor(WatabouPlace):
    type: int = DOOR


class WatabouNote(Struct):
    text: str = ""
    ref: str | int | None = None
    pos: WatabouPlace | None = None


class WatabouExport(Struct):
    rects: Annotated[list[WatabouRect], Meta(max_length=4 * MOST_THINGS)]
    title: str | None = None
    story: str | None = None
    doors: Annotated[list[WatabouDoor], Meta(max_length=4 * MOST_THINGS)] | None = None
    notes: Annotated[list[WatabouNote], Meta(max_length=MOST_THINGS)] | None = None
    columns: Annotated[list[WatabouPlace], Meta(max_length=4 * MOST_THINGS)] | None = None
    water: list[WatabouPlace] | None = None


def read(path: Path, export: WatabouExport) -> Draft:
    return _WatabouReader(path, export).read()


class _WatabouReader:
    """Makes the draft of one export."""

    def __init__(self, path: Path, export: WatabouExport) -> None:
        self._export = export
        # A rectangle that is one cell wide is a corridor or a doorway.
        self._rooms = [rect for rect in export.rects if rect.w > 1 and rect.h > 1]
        left = min((rect.x for rect in export.rects), default=0)
        top = min((rect.y for rect in export.rects), default=0)
        right = max((rect.x + rect.w for rect in export.rects), default=0)
        bottom = max((rect.y + rect.h for rect in export.rects), default=0)
        left, width = _span_with_margins(left, right)
        top, height = _span_with_margins(top, bottom)
        self._top_left = Point(left, top)
        self._draft = Draft(path, "Watabou's One Page Dungeon", width, height)

    def read(self) -> Draft:
        export = self._export
        draft = self._draft
        draft.heading = Heading(export.title or draft.path.stem, export.story or "")
        self._dig()
        self._add_doors(export.doors or [])
        self._add_water(export.water or [])
        for note in export.notes or ():
            self._add_note(note)
        draft.columns = [self._tile_for_column(column) for column in export.columns or ()]
        return draft

    def _tile_of(self, place: WatabouPlace | WatabouRect) -> Point:
        return Point(math.floor(place.x), math.floor(place.y)).minus(self._top_left)

    def _room_at(self, at: Point) -> int:
        """Returns the index of the room that a tile is in, or NO_ROOM. The tile may lie off the map."""
        if not self._draft.is_open(at):
            return NO_ROOM
        return int(self._draft.room_map.item(at))

    def _dig(self) -> None:
        draft = self._draft
        for rect in self._export.rects:
            x, y = self._tile_of(rect)
            draft.terrain[x : x + rect.w, y : y + rect.h] = Tile.CORRIDOR
        for index, rect in enumerate(self._rooms):
            x, y = self._tile_of(rect)
            draft.room_map[x : x + rect.w, y : y + rect.h] = index
            draft.rooms.append(Room(_name_of_room(rect)))
            if rect.ending:
                draft.last_room = index
        draft.terrain[draft.room_map != NO_ROOM] = Tile.FLOOR
        round_rooms = [self._tile_of(rect) for rect in self._rooms if rect.rotunda]
        draft.tell_of("round room", round_rooms, "became square")

    def _add_doors(self, doors: list[WatabouDoor]) -> None:
        draft = self._draft
        places_by_type: dict[int, list[Point]] = {}
        off_the_floor = []
        for door in doors:
            at = self._tile_of(door)
            if not draft.is_open(at):
                off_the_floor.append(at)
                continue
            places_by_type.setdefault(door.type, []).append(at)
            if door.type not in _TYPES_WITH_NO_DOOR:
                draft.add_door(replace(_DOORS.get(door.type, _PLAIN_DOOR), at=at))
        draft.entrances = places_by_type.get(ENTRANCE, [])
        draft.exits = places_by_type.get(EXIT, [])

        for door_type, places in places_by_type.items():
            if door_type in _FATES:
                noun, fate = _FATES[door_type]
                draft.tell_of(noun, places, fate)
            elif door_type not in _DOORS and door_type not in _TYPES_WITH_NO_DOOR:
                draft.tell_of("door", places, f"of the unknown type {door_type} became plain")
        draft.tell_of("door", off_the_floor, "lay off the floor, and had to be left out")

    def _add_water(self, water: list[WatabouPlace]) -> None:
        tiles = [self._tile_of(place) for place in water]
        on_the_floor = [at for at in tiles if self._draft.is_open(at)]
        for at in on_the_floor:
            self._draft.terrain[at] = Tile.WATER
        if len(on_the_floor) < len(water):
            self._draft.tell(f"Water is kept where it lies on the floor: {len(on_the_floor)} of {len(water)} cells.")

    def _add_note(self, note: WatabouNote) -> None:
        """Adds a note to the room that it lies in, or else puts it on its tile."""
        draft = self._draft
        at = self._tile_of(note.pos) if note.pos else OFF_THE_MAP
        text = f"Note {note.ref}: {note.text}" if note.ref else note.text
        index = self._room_at(at)
        if index == NO_ROOM:
            draft.add_note(at, text)
        else:
            room = draft.rooms[index]
            draft.rooms[index] = replace(room, note=join_lines(room.note, text))
        if draft.is_open(at) and re.search(r"\bkeys?\b", note.text, re.IGNORECASE):
            draft.key_places.append(at)

    def _tile_for_column(self, column: WatabouPlace) -> Point:
        """Picks one of the four cells that meet at a column: that towards the walls, which keeps the aisle clear."""
        at = self._tile_of(column)
        index = self._room_at(at)
        if index == NO_ROOM:
            return at
        room = self._rooms[index]
        right_of_middle = column.x - room.x - room.w / 2
        below_middle = column.y - room.y - room.h / 2
        x = column.x + math.copysign(_NUDGE, right_of_middle)
        y = column.y + math.copysign(_NUDGE, below_middle)
        return self._tile_of(WatabouPlace(x, y))


def _span_with_margins(start: int, end: int) -> tuple[int, int]:
    """Returns the start and the length of a side of the map, with a tile of rock at each end if there is space."""
    length = with_margin(end - start, 2)
    if length > end - start:
        return start - 1, length
    return start, length


def _name_of_room(rect: WatabouRect) -> str:
    if rect.rotunda:
        return "rotunda"
    if rect.w * rect.h >= HALL_TILES:
        return "hall"
    return "chamber"
