"""The flat pieces that entities are made of. Saves store them by class and field name."""

from dataclasses import dataclass, field
from typing import Literal

from game.model.geometry import Point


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


@dataclass(slots=True)
class Hero:
    name: str
    look: str
    number: int
    """The key that picks this hero, for life."""
    order: int
    """Place in the marching order; the lowest leads."""


@dataclass(slots=True)
class Scores:
    values: dict[str, int]


@dataclass(slots=True)
class Health:
    """Wounds, not health left, so that gear which adds health can come and go."""

    wounds: int = 0
    fresh_wounds: int = 0
    """Those taken in the current fight."""
    bandaged: bool = False


@dataclass(slots=True)
class Hunger:
    hours_unfed: int = 0


@dataclass(slots=True)
class Budget:
    """What is left of a creature's round."""

    steps: int = 0
    action: bool = False
    moved: bool = False
    defending: bool = False
    struck_first: bool = False
    """It opened the fight, and that blow was its first round."""
    escapees: list[int] = field(default_factory=list)
    """Foes that left its reach since it last acted: catching one up includes the blow."""


@dataclass(slots=True)
class Monster:
    kind: str


@dataclass(slots=True)
class Mind:
    home: Point
    mood: Literal["asleep", "lurking", "idle", "hunting", "fleeing"] = "idle"
    patience: int = 0
    """Moves left before it gives up hunting or fleeing."""
    trick_spent: bool = False
    """It has used what it does only once: fleeing, or raising the alarm."""
    cooling_off: bool = False
    """Its last go was one that it never takes twice running."""
    engaged: bool = False
    """It has taken part in the current fight."""
    given_away: bool = False
    """It has struck, been struck or been walked into, so the dark does not hide it until it steals away."""


@dataclass(slots=True)
class Item:
    kind: str


@dataclass(slots=True)
class Carried:
    by: int
    worn: bool = False


@dataclass(slots=True)
class Discarded:
    """Left behind, and not worth a detour or a second prompt."""

    on_purpose: bool = True
    """If not, it is still picked up in passing once it fits."""


@dataclass(slots=True)
class Inside:
    chest: int


@dataclass(slots=True)
class Coins:
    amount: int


@dataclass(slots=True)
class Torch:
    turns_left: int
    lit: bool = False
    used_this_turn: bool = False


@dataclass(slots=True)
class Boon:
    """An item's numbers, lent to a creature for a while."""

    on: int
    item_kind: str
    ends_at_turn: int


@dataclass(slots=True)
class Door:
    open: bool = False
    looks_open: bool = False
    """As the party last saw it."""
    secret: bool = False


@dataclass(slots=True)
class Chest:
    kind: str
    open: bool = False


@dataclass(slots=True)
class Prop:
    kind: str


@dataclass(slots=True)
class Light:
    radius: int
    colour: tuple[int, int, int]


@dataclass(slots=True)
class Stairs:
    onward: bool


ALL: tuple[type, ...] = (
    *(Position, Seen, Hidden, Solid, Hero, Scores, Health, Hunger, Budget, Monster, Mind),
    *(Item, Carried, Discarded, Inside, Coins, Torch, Boon, Door, Chest, Prop, Light, Stairs),
)
