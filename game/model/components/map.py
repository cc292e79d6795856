"""These components put things on the map, and make its doors, traps and furniture."""

from dataclasses import dataclass

from game.model.geometry import Point
from game.model.level import Fastening


@dataclass(slots=True)
class Position:
    """Changed only through World.place, which keeps the index of tiles."""

    at: Point


@dataclass(slots=True)
class Seen:
    """The party knows of this."""


@dataclass(slots=True)
class Hidden:
    """Found only by searching."""

    well: bool = False


@dataclass(slots=True)
class Solid:
    """Nothing walks through it."""


@dataclass(slots=True, frozen=True)
class Door:
    open: bool = False
    looks_open: bool = False
    """As the party last saw it."""
    secret: bool = False
    portcullis: bool = False


@dataclass(slots=True)
class Lock:
    """Keeps a door or a chest shut."""

    fastening: Fastening
    key: str = ""


@dataclass(slots=True, frozen=True)
class Chest:
    kind: str
    open: bool = False


@dataclass(slots=True, frozen=True)
class Trap:
    kind: str
    armed: bool = True
    ours: bool = False
    """Heroes step over the party's traps, and monsters over the dungeon's."""


@dataclass(slots=True)
class Prop:
    kind: str


@dataclass(slots=True)
class Melts:
    at_turn: int


@dataclass(slots=True)
class Light:
    radius: int
    colour: tuple[int, int, int]
    moon: bool = False


@dataclass(slots=True)
class Stairs:
    onward: bool
