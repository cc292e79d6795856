"""Holds a map as its source gives it, before it is made playable."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.dungeon.files.screening import LevelError, require_size
from game.model.blueprint import LARGEST_SIDE, Heading, Room
from game.model.geometry import CARDINALS, Point, inside
from game.model.level import NO_ROOM, AnySpot, DoorSpot, NoteSpot
from game.model.terrain import Tile
from game.model.words import counted, joined

MOST_PLACES_NAMED = 6
OFF_THE_MAP = Point(-1, -1)


class Draft:
    """Collects a map while it is imported, with a report of all that had to be changed or guessed."""

    def __init__(self, path: Path, source: str, width: int, height: int) -> None:
        if width == 0 or height == 0:
            raise LevelError(f"{path}: the map has no floor.")
        require_size(path, width, height)
        self.path = path
        self.source = source
        """This names the format, for the report."""
        self.heading = Heading(path.stem)
        self.terrain = np.full((width, height), Tile.WALL, np.uint8)
        self.room_map = np.full((width, height), NO_ROOM, np.int32)
        self.rooms: list[Room] = []
        self.doors: dict[Point, DoorSpot] = {}
        self.spots: list[AnySpot] = []
        """These are all of the things but the doors."""
        self.entrances: list[Point] = []
        self.exits: list[Point] = []
        self.last_room = NO_ROOM
        """An exit belongs in this room, if the source has none."""
        self.columns: list[Point] = []
        self.key_places: list[Point] = []
        """The source's notes speak of a key at these tiles."""
        self.report: list[str] = []

    def is_open(self, at: Point) -> bool:
        return inside(self.terrain.shape, at) and self.terrain.item(at) != Tile.WALL

    def open_sides(self, at: Point) -> list[Point]:
        """Returns the open tiles that share an edge with a tile."""
        sides = [at.plus(direction) for direction in CARDINALS]
        return [side for side in sides if self.is_open(side)]

    def add_door(self, door: DoorSpot) -> None:
        """Adds a door. Two on one tile become one, which is secret or fastened if either is."""
        other = self.doors.get(door.at)
        if other and other != door:
            self.tell(f"Two doors share the tile {tuple(door.at)}, and became one.")
            kept = other if other.fastening else door
            door = replace(kept, secret=door.secret or other.secret)
        self.doors[door.at] = door

    def add_note(self, at: Point, note: str) -> None:
        """Puts a note on a tile. One that lies off the map is added to the floor's own note."""
        if inside(self.terrain.shape, at):
            self.spots.append(NoteSpot(at, note=note))
        else:
            self.heading = replace(self.heading, note=join_lines(self.heading.note, note))
            self.tell("A note lies off the map, and was added to the floor's own note.")

    def tell(self, line: str) -> None:
        """Adds a line to the report."""
        self.report.append(line)

    def tell_of(self, noun: str, places: Sequence[Point], fate: str) -> None:
        """Reports what became of some things, if there are any, and names the first few of their places."""
        if not places:
            return
        named = [str(tuple(at)) for at in places[:MOST_PLACES_NAMED]]
        if len(places) > MOST_PLACES_NAMED:
            named.append(f"{len(places) - MOST_PLACES_NAMED} more")
        self.tell(f"{counted(len(places), noun)} {fate}: {joined(named)}.")


def join_lines(*lines: str) -> str:
    """Joins those of the lines that are not empty."""
    return "\n".join(line for line in lines if line)


def with_margin(side: int, margin: int) -> int:
    """Lengthens a side of the map, if the limit leaves space, so that there is rock for its walls to be drawn on."""
    if 0 < side <= LARGEST_SIDE - margin:
        return side + margin
    return side
