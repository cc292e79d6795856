"""A map as its source gives it, before it is made playable."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.dungeon.files.screening import LevelError, require_size
from game.model.blueprint import LARGEST_SIDE, Heading, Room
from game.model.geometry import CARDINALS, Point, inside
from game.model.level import NO_ROOM, AnySpot, DoorSpot, NoteSpot
from game.model.terrain import Tile
from game.model.words import counted, joined, said

PLACES_NAMED = 6


class Draft:
    def __init__(self, path: Path, source: str, width: int, height: int) -> None:
        if not (width and height):
            raise LevelError(f"{path}: the map has no floor.")
        require_size(path, width, height)
        self.path, self.source, self.heading = path, source, Heading(path.stem)
        self.terrain = np.full((width, height), Tile.WALL, np.uint8)
        self.room_map = np.full((width, height), NO_ROOM, np.int32)
        self.rooms: list[Room] = []
        self.doors: dict[Point, DoorSpot] = {}
        self.spots: list[AnySpot] = []
        """All but the doors."""
        self.ways_in: list[Point] = []
        self.ways_on: list[Point] = []
        self.last_room = NO_ROOM
        """Where an exit belongs, if the source has none."""
        self.columns: list[Point] = []
        self.key_places: list[Point] = []
        """Where the prose speaks of a key."""
        self.report: list[str] = []

    def is_open(self, at: Point) -> bool:
        return inside(self.terrain.shape, at) and self.terrain.item(at) != Tile.WALL

    def sides(self, at: Point) -> list[Point]:
        """The open tiles that share an edge with it."""
        return list(filter(self.is_open, map(at.plus, CARDINALS)))

    def hang(self, door: DoorSpot) -> None:
        """Two doors on one cell become one, as secret and as fast as either."""
        if (other := self.doors.get(door.at)) and other != door:
            self.tell(f"Two doors share the tile {tuple(door.at)}, and became one.")
            door = replace(other if other.fastening else door, secret=door.secret or other.secret)
        self.doors[door.at] = door

    def pin(self, at: Point, note: str) -> None:
        """One that lies off the map goes to the floor's own note."""
        if inside(self.terrain.shape, at):
            self.spots.append(NoteSpot(at, note=note))
        else:
            self.heading = replace(self.heading, note=lines(self.heading.note, note))
            self.tell("A note lies off the map, and was added to the floor's own note.")

    def tell(self, line: str) -> None:
        self.report.append(line)

    def tell_of(self, noun: str, places: Sequence[Point], fate: str) -> None:
        if places:
            named = [str(tuple(at)) for at in places[:PLACES_NAMED]]
            named += said(len(places) > PLACES_NAMED and f"{len(places) - PLACES_NAMED} more")
            self.tell(f"{counted(len(places), noun)} {fate}: {joined(named)}.")


def lines(*parts: object) -> str:
    return "\n".join(said(*parts))


def with_margin(side: int, margin: int) -> int:
    """Rock beyond the floor, for its walls to be drawn on, where the limit leaves space."""
    return side + margin if 0 < side <= LARGEST_SIDE - margin else side
