"""A Blueprint is a floor as a game master draws it. Unlike a Level, it may be unfinished, and it never changes."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, compress
from typing import Annotated, TypeAlias

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from game.model.catalogue import Theme
from game.model.geometry import Mask, Point, Window, overlap, whole
from game.model.level import NO_ROOM, AnySpot, Extras, LootSpot, RoomMap, is_entrance
from game.model.terrain import Terrain, Tile, open_ground

LARGEST_SIDE = 512
MOST_THINGS = 10_000
MOST_ROOMS = 5_000
MOST_FLOORS = 20
LONGEST_TITLE = 80
LONGEST_TEXT = 600
LONGEST_NOTE = 20_000
MOST_IN_A_PILE = 24
TIERS = range(1, 6)
_ROOM_INDEX = "<i2"
"""Room indices are stored as little-endian 16-bit numbers, so that the bytes are the same on every machine."""

Title: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TITLE)]
Text: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Note: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NOTE)]


class Room(Struct, frozen=True, omit_defaults=True):
    """A room holds what is written about one area of the floor."""

    name: Title = "room"
    text: Text = ""
    """This is read to the players as they enter."""
    note: Note = ""
    """This is for the game master alone."""
    extras: Extras = ()


class Heading(Struct, frozen=True, omit_defaults=True):
    """A heading holds what is true of the whole floor."""

    title: Title = "Untitled"
    text: Text = ""
    note: Note = ""
    theme: str = "crypt"
    """This names the dungeon whose look the floor has."""
    tier: Annotated[int, Meta(ge=TIERS[0], le=TIERS[-1])] = 1
    """The tier sets rolled loot, the usual wanderers, prices in town and the party's experience."""
    wanderers: tuple[str, ...] | None = None
    """These kinds of monster may come. None stands for those of the tier."""
    next: str = ""
    """This is the file of the floor below, from this one's folder."""
    extras: Extras = ()


class Blueprint(Struct, frozen=True, dict=True):
    """Holds one drawn floor. Its layers are bytes, so that it can be compared, hashed and stored."""

    heading: Heading
    size: tuple[int, int]
    ground: bytes
    room_tiles: bytes
    rooms: tuple[Room, ...]
    spots: tuple[AnySpot, ...]

    @classmethod
    def of(
        cls, terrain: Terrain, room_map: RoomMap, rooms: Sequence[Room], spots: Iterable[AnySpot], heading: Heading
    ) -> "Blueprint":
        """Makes a blueprint out of arrays.

        Walls and corridors belong to no room, and a room with no tile is dropped. Doors stand on open ground.
        """
        # Rooms are counted from 1 here, so that NO_ROOM becomes 0 and can index an array.
        room_numbers = np.where(may_be_in_a_room(terrain), room_map, NO_ROOM) + 1
        tiles_by_number = np.bincount(room_numbers.ravel(), minlength=len(rooms) + 1)
        has_tiles = tiles_by_number[1:] > 0
        new_indices = np.cumsum(has_tiles) - 1
        index_by_number = np.concatenate(([NO_ROOM], new_indices)).astype(_ROOM_INDEX)
        return cls(
            heading=heading,
            size=(len(terrain), len(terrain[0])),
            ground=terrain.astype(np.uint8).tobytes(),
            room_tiles=index_by_number[room_numbers].tobytes(),
            rooms=tuple(compress(rooms, has_tiles)),
            spots=tuple(spots),
        )

    @classmethod
    def blank(cls, width: int, height: int) -> "Blueprint":
        """Makes a floor of solid rock."""
        terrain, room_map = _solid_rock((width, height))
        return cls.of(terrain, room_map, (), (), Heading())

    @cached_property
    def terrain(self) -> Terrain:
        """Gives `ground` as a read-only array."""
        return np.frombuffer(self.ground, np.uint8).reshape(self.size)

    @cached_property
    def room_map(self) -> RoomMap:
        """Gives `room_tiles` as a read-only array."""
        return np.frombuffer(self.room_tiles, _ROOM_INDEX).reshape(self.size)

    @cached_property
    def places(self) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Gives the x and the y of every spot, as an index into any map."""
        pairs = np.fromiter(chain.from_iterable(spot.at for spot in self.spots), np.int32)
        return pairs[::2], pairs[1::2]

    def part(self, corner: Point, size: tuple[int, int]) -> "Blueprint":
        """Cuts out a rectangle. It may reach beyond the map, where there is rock."""
        width, height = size
        window = (slice(corner.x, corner.x + width), slice(corner.y, corner.y + height))
        in_part, in_whole = overlap(window, whole(self.size))
        terrain, room_map = _solid_rock(size)
        terrain[in_part] = self.terrain[in_whole]
        room_map[in_part] = self.room_map[in_whole]
        kept = np.zeros(self.size, dtype=bool)
        kept[in_whole] = True
        spots = [replace(spot, at=spot.at.minus(corner)) for spot in self.spots_where(kept)]
        return Blueprint.of(terrain, room_map, self.rooms, spots, self.heading)

    def spots_where(self, chosen: Mask) -> list[AnySpot]:
        """Returns the spots that stand on the chosen tiles."""
        indices = np.flatnonzero(chosen[self.places]).tolist()
        return [self.spots[index] for index in indices]

    def spots_at(self, at: Point) -> list[int]:
        """Returns the indices of the spots on one tile."""
        xs, ys = self.places
        is_there = (xs == at.x) & (ys == at.y)
        return list(np.flatnonzero(is_there).tolist())

    @property
    def start(self) -> Point | None:
        """Gives the tile where the party arrives, if the floor has one yet."""
        return next((spot.at for spot in self.spots if is_entrance(spot)), None)

    @property
    def extras(self) -> Extras:
        """Gives the extras of the floor, and of all its rooms and things."""
        owners: list[Heading | Room | AnySpot] = [self.heading, *self.rooms, *self.spots]
        return tuple(extra for owner in owners for extra in owner.extras)

    @property
    def gold(self) -> int:
        """Gives all the gold that lies on the floor."""
        return sum(spot.gold for spot in self.spots if isinstance(spot, LootSpot))


class Adventure(Struct):
    """An adventure is a game played on drawn floors. It holds those still to come, so a save needs no other file."""

    title: str
    theme: Theme
    """This is the theme as the floor in play has it."""
    ahead: list[Blueprint]


def room_windows(blueprint: Blueprint) -> list[Window]:
    """Returns the box around each room."""
    xs, ys = np.nonzero(blueprint.room_map != NO_ROOM)
    rooms = blueprint.room_map[xs, ys]

    def least_in_each_room(values: NDArray[np.intp]) -> NDArray[np.intp]:
        least = np.full(len(blueprint.rooms), LARGEST_SIDE)
        np.minimum.at(least, rooms, values)
        return least

    lefts = least_in_each_room(xs)
    tops = least_in_each_room(ys)
    rights = -least_in_each_room(-xs)
    bottoms = -least_in_each_room(-ys)
    boxes = np.column_stack((lefts, rights, tops, bottoms)).tolist()
    return [(slice(left, right + 1), slice(top, bottom + 1)) for left, right, top, bottom in boxes]


def _solid_rock(size: tuple[int, int]) -> tuple[Terrain, RoomMap]:
    return np.full(size, Tile.WALL, np.uint8), np.full(size, NO_ROOM, np.int16)


def may_be_in_a_room(terrain: Terrain) -> Mask:
    """Returns the open ground that is not corridor."""
    return np.asarray(open_ground(terrain) & (terrain != np.uint8(Tile.CORRIDOR)))
