"""These components put things on the map, and make its doors, traps and furniture."""

from dataclasses import dataclass

from game.model.geometry import Point
from game.model.level import Fastening


@dataclass(slots=True)
class Position:
    """Holds an entity's tile. Only World.place changes it, since that keeps the index of tiles."""

    at: Point


@dataclass(slots=True)
class Seen:
    """Marks a thing that the party knows of."""


@dataclass(slots=True)
class Hidden:
    """Marks a thing that is found only by searching."""

    well: bool = False


@dataclass(slots=True)
class Solid:
    """Nothing walks through it."""


@dataclass(slots=True, frozen=True)
class Door:
    open: bool = False
    looks_open: bool = False
    """This is how the party last saw it."""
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
    """Marks a prop that is gone at a turn of the clock."""

    at_turn: int


@dataclass(slots=True, frozen=True)
class Fades:
    """Marks a surface or a trap that is gone when the fight is."""

    rounds_left: int
    """It is gone sooner, as the heroes begin this many more goes. At 0 it lasts the fight."""


@dataclass(slots=True)
class Light:
    radius: int
    colour: tuple[int, int, int]
    moon: bool = False


@dataclass(slots=True)
class Stairs:
    onward: bool
