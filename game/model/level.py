"""A floor as prepared before the party enters. It belongs to no rule set and no party."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.model.geometry import Point
from game.model.terrain import Terrain

NO_ROOM = -1
Fastening: TypeAlias = Literal["locked", "stuck", "portcullis"]
RoomMap: TypeAlias = NDArray[np.int16]


class Spot(Struct, frozen=True):
    at: Point


class DoorSpot(Spot, frozen=True):
    secret: bool = False
    well_hidden: bool = False
    fastening: Fastening | None = None
    key: str = ""
    """The item that unlocks it."""


class TrapSpot(Spot, frozen=True):
    """On a chest's tile, it guards the chest."""

    kind: str
    well_hidden: bool = False


class PropSpot(Spot, frozen=True):
    kind: str


class LootSpot(Spot, frozen=True):
    items: tuple[str, ...] = ()
    gold: int = 0
    hidden: bool = False
    chest: str = ""
    locked: bool = False
    key: str = ""


class MonsterSpot(Spot, frozen=True):
    kind: str
    asleep: bool = False
    smallest_party: int = 1


@dataclass
class Level:
    terrain: Terrain
    room_map: RoomMap
    """Each tile's index into room_names, or NO_ROOM."""
    room_names: list[str]
    entrance: Point
    exit: Point
    spots: list[Spot] = field(default_factory=list)
