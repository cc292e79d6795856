"""A Level is a floor as it is prepared before the party enters. It belongs to no rule set and no party."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from game.model.geometry import Point
from game.model.terrain import Terrain

NO_ROOM = -1
MOST_GOLD = 1_000_000
Fastening: TypeAlias = Literal["locked", "stuck", "portcullis"]
RoomMap: TypeAlias = NDArray[np.int16]
Prize: TypeAlias = Literal["magic", "scroll", "gear", "potion", "tool"]


class TiledProperty(Struct, frozen=True, tag=True, tag_field="is", omit_defaults=True):
    """Holds a property of any of Tiled's types, as TMX spells it."""

    name: str
    type: str
    value: str = ""
    propertytype: str = ""
    """This is the name of its class or enum."""
    members: tuple["TiledProperty", ...] = ()
    """A class or a list has these in place of a value."""


class TiledIdentity(Struct, frozen=True, tag=True, tag_field="is", omit_defaults=True):
    """Holds what an object is known by in Tiled."""

    id: Annotated[int, Meta(ge=0)] = 0
    name: str = ""
    own_class: str = ""


Extra: TypeAlias = tuple[str, str] | TiledProperty | TiledIdentity
"""A property that is plain text is only its name and its value."""
Extras: TypeAlias = tuple[Extra, ...]
"""Extras are what someone added in Tiled. They mean nothing here, and are written back."""


class _Noted(Struct, frozen=True, kw_only=True, tag=True, omit_defaults=True):
    note: str = ""
    """This is for the game master alone."""
    extras: Extras = ()


class Spot(_Noted, frozen=True):
    """A spot says what is to stand on one tile when the floor is entered."""

    at: Point


class NoteSpot(Spot, frozen=True):
    """Holds only a note for the game master."""


class StairsSpot(Spot, frozen=True):
    leads: Literal["start", "up", "down"]
    """The party arrives at the start. That and any stairs up lead to town."""


class DoorSpot(Spot, frozen=True):
    secret: bool = False
    well_hidden: bool = False
    fastening: Fastening | None = None
    key: str = ""
    """This item unlocks it."""


class TrapSpot(Spot, frozen=True):
    """Places a trap. On a chest's tile, the trap guards the chest."""

    kind: str
    well_hidden: bool = False


class PropSpot(Spot, frozen=True):
    kind: str


class LootSpot(Spot, frozen=True):
    """Places items and gold, on the floor or in a chest."""

    items: tuple[str, ...] = ()
    gold: Annotated[int, Meta(ge=0, le=MOST_GOLD)] = 0
    hidden: bool = False
    chest: str = ""
    locked: bool = False
    key: str = ""
    rolled: Prize | Literal["any"] | None = None
    """One more item of this sort is rolled by the floor's tier as play begins."""


class MonsterSpot(Spot, frozen=True):
    kind: str
    asleep: bool = False
    smallest_party: Annotated[int, Meta(ge=1, le=4)] = 1
    guards: bool = False
    """It holds its room with the other guards there, and waits for the party to come in."""


AnySpot: TypeAlias = NoteSpot | StairsSpot | DoorSpot | TrapSpot | PropSpot | LootSpot | MonsterSpot


def is_entrance(spot: Spot) -> bool:
    """Says whether the party arrives at this spot."""
    return isinstance(spot, StairsSpot) and spot.leads == "start"


@dataclass
class Level:
    """Holds a finished floor, from which the engine makes entities."""

    terrain: Terrain
    room_map: RoomMap
    """This holds each tile's index into room_names, or NO_ROOM."""
    room_names: list[str]
    entrance: Point
    exit: Point | None
    spots: list[Spot] = field(default_factory=list)
    room_texts: list[str] = field(default_factory=list)
    """These are read out on first entering each room, where the floor has any."""
