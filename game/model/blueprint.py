"""A floor as a game master draws it. Unlike a Level, it may be unfinished, and it never changes."""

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

LARGEST_SIDE, MOST_THINGS, MOST_ROOMS, MOST_FLOORS = 512, 10_000, 5_000, 20
LONGEST_TITLE, LONGEST_TEXT, LONGEST_NOTE = 80, 600, 20_000
MOST_IN_A_PILE = 24
TIERS = range(1, 6)
Title: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TITLE)]
Text: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Note: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NOTE)]


class Room(Struct, frozen=True, omit_defaults=True):
    name: Title = "room"
    text: Text = ""
    """Read to the players as they enter."""
    note: Note = ""
    """For the game master alone."""
    extras: Extras = ()


class Heading(Struct, frozen=True, omit_defaults=True):
    """What holds for the whole floor."""

    title: Title = "Untitled"
    text: Text = ""
    note: Note = ""
    theme: str = "crypt"
    """The look."""
    tier: Annotated[int, Meta(ge=TIERS[0], le=TIERS[-1])] = 1
    """Sets rolled loot, the usual wanderers, prices in town and the party's experience."""
    wanderers: tuple[str, ...] | None = None
    """The kinds that may come, or None for those of the tier."""
    next: str = ""
    """The file of the floor below, from this one's folder."""
    extras: Extras = ()


class Blueprint(Struct, frozen=True, dict=True):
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
        """Walls and corridors belong to no room, and a room with no tile is dropped. Doors stand on open ground."""
        indices = np.where(may_be_in_a_room(terrain), room_map, NO_ROOM) + 1
        used = np.bincount(indices.ravel(), minlength=len(rooms) + 1)[1:] > 0
        renumbered = np.concatenate(([NO_ROOM], np.cumsum(used) - 1)).astype("<i2")[indices]
        return cls(
            heading,
            (len(terrain), len(terrain[0])),
            terrain.astype(np.uint8).tobytes(),
            renumbered.tobytes(),
            tuple(compress(rooms, used)),
            tuple(spots),
        )

    @classmethod
    def blank(cls, width: int, height: int) -> "Blueprint":
        return cls.of(
            np.full((width, height), Tile.WALL, np.uint8),
            np.full((width, height), NO_ROOM, np.int16),
            (),
            (),
            Heading(),
        )

    @cached_property
    def terrain(self) -> Terrain:
        return np.frombuffer(self.ground, np.uint8).reshape(self.size)

    @cached_property
    def room_map(self) -> RoomMap:
        return np.frombuffer(self.room_tiles, "<i2").reshape(self.size)

    @cached_property
    def places(self) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Of all the spots, as an index into any map."""
        pairs = np.fromiter(chain.from_iterable(spot.at for spot in self.spots), np.int32)
        return pairs[::2], pairs[1::2]

    def part(self, corner: Point, size: tuple[int, int]) -> "Blueprint":
        """It may reach beyond the map, where there is rock."""
        terrain, room_map = np.full(size, Tile.WALL, np.uint8), np.full(size, NO_ROOM, np.int16)
        new, old = overlap((slice(corner.x, corner.x + size[0]), slice(corner.y, corner.y + size[1])), whole(self.size))
        terrain[new], room_map[new] = self.terrain[old], self.room_map[old]
        kept = np.zeros(self.size, dtype=bool)
        kept[old] = True
        spots = (replace(spot, at=spot.at.minus(corner)) for spot in self.spots_where(kept))
        return Blueprint.of(terrain, room_map, self.rooms, spots, self.heading)

    def spots_where(self, chosen: Mask) -> list[AnySpot]:
        return [self.spots[index] for index in np.flatnonzero(chosen[self.places]).tolist()]

    def spots_at(self, at: Point) -> list[int]:
        """Their indices."""
        return list(np.flatnonzero((self.places[0] == at.x) & (self.places[1] == at.y)).tolist())

    @property
    def start(self) -> Point | None:
        return next((spot.at for spot in self.spots if is_entrance(spot)), None)

    @property
    def extras(self) -> Extras:
        """Gives those of the floor, and of all its rooms and things."""
        owners: list[Heading | Room | AnySpot] = [self.heading, *self.rooms, *self.spots]
        return tuple(extra for owner in owners for extra in owner.extras)

    @property
    def gold(self) -> int:
        return sum(spot.gold for spot in self.spots if isinstance(spot, LootSpot))


class Adventure(Struct):
    """A game played on drawn floors. It holds those still to come, so a save needs no other file."""

    title: str
    theme: Theme
    """As the floor in play has it."""
    ahead: list[Blueprint]


def room_windows(blueprint: Blueprint) -> list[Window]:
    """The box around each room."""
    xs, ys = np.nonzero(blueprint.room_map != NO_ROOM)
    rooms, bounds = blueprint.room_map[xs, ys], np.full((4, len(blueprint.rooms)), LARGEST_SIDE)
    for bound, values in zip(bounds, (xs, -xs, ys, -ys), strict=True):
        np.minimum.at(bound, rooms, values)
    return [(slice(left, 1 - right), slice(top, 1 - bottom)) for left, right, top, bottom in bounds.T.tolist()]


def may_be_in_a_room(terrain: Terrain) -> Mask:
    return np.asarray(open_ground(terrain) & (terrain != np.uint8(Tile.CORRIDOR)))
