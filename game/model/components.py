"""The flat pieces that entities are made of. Saves store them by class and field name.

The frozen ones are replaced, never changed, so that what was worked out from them is forgotten.
"""

from dataclasses import dataclass, field
from typing import Literal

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
class Hero:
    name: str
    look: str
    number: int
    """The key that picks this hero, for life."""
    order: int
    """Place in the marching order; the lowest leads."""


@dataclass(slots=True, frozen=True)
class Scores:
    values: dict[str, int]


@dataclass(slots=True)
class Health:
    """Wounds, not health left, so that gear which adds health can come and go."""

    wounds: int = 0
    fresh_wounds: int = 0
    """Those taken in the current fight."""
    treatable: int = 0
    """Those of the last fight, which First Aid may mend."""
    bandaged: bool = False
    gave_aid: bool = False


@dataclass(slots=True)
class Fallen:
    """A dead hero who may yet be stabilised."""

    name: str
    look: str
    number: int
    order: int
    pack: list[int]
    worn: list[int]
    until_turn: int | None = None
    """Set when the fight ends."""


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
    encore: Literal["unearned", "earned", "taken"] = "unearned"
    """A second action, once a round."""
    escapees: list[int] = field(default_factory=list)
    """Foes that have moved away from it two rounds running, or knocked it back: catching one up includes the blow."""
    began_at: Point | None = None
    """Where it stood before it first moved in this round."""
    retreated_from: list[int] = field(default_factory=list)
    """The foes that it moved away from in its last go."""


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
    countdown: int = 0
    wounds_seen: int = 0
    stolen: int = 0
    gone: bool = False
    """It has got away."""
    marked: Point | None = None
    """Where its next blow will land."""
    parleyed: bool = False
    engaged: bool = False
    """It has taken part in the current fight."""
    given_away: bool = False
    """It has struck, been struck or been walked into, so the dark does not hide it until it steals away."""


@dataclass(slots=True, frozen=True)
class Item:
    kind: str


@dataclass(slots=True, frozen=True)
class Spent:
    """An artifact's uses today."""

    uses: int
    fresh_at_turn: int


@dataclass(slots=True, frozen=True)
class Fitted:
    """Bought for one hero, and works for no other."""

    hero: int
    name: str
    numbers: dict[str, int]
    whole: bool = False
    """The item itself is the upgrade, as armour from a shop is."""


@dataclass(slots=True)
class Upgrades:
    """All that was ever fitted to a hero, so that parting with an item lowers no price."""

    totals: dict[str, int]


@dataclass(slots=True)
class Worth:
    """In place of its price, for what was made or given: so that no craft or gift turns a profit."""

    price: int


@dataclass(slots=True)
class Stashed:
    pass


@dataclass(slots=True)
class Sold:
    """It can be bought back for this, until the party leaves town."""

    paid: int


@dataclass(slots=True)
class Laid:
    """A ladder that bridges its tile."""


@dataclass(slots=True, frozen=True)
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
    stolen: bool = False
    """The party has found these once already."""


@dataclass(slots=True)
class Torch:
    turns_left: int
    lit: bool = False
    used_this_turn: bool = False


@dataclass(slots=True)
class Condition:
    on: int
    kind: str
    rounds_left: int | None = None
    ends_at_turn: int | None = None
    while_worn: int | None = None
    """The item that gave it, where it ends as soon as that comes off."""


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
class Trap:
    kind: str
    armed: bool = True
    ours: bool = False
    """Heroes step over the party's traps, and monsters over the dungeon's."""


@dataclass(slots=True)
class Melts:
    at_turn: int


@dataclass(slots=True, frozen=True)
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
    moon: bool = False


@dataclass(slots=True)
class Stairs:
    onward: bool


ALL: tuple[type, ...] = (
    *(Position, Seen, Hidden, Solid, Hero, Scores, Health, Fallen, Hunger, Budget, Monster, Mind, Condition),
    *(Fitted, Upgrades, Worth, Stashed, Sold),
    *(Item, Carried, Discarded, Inside, Coins, Torch, Spent, Laid, Door, Lock, Chest, Trap, Prop, Melts, Light, Stairs),
)
KIT: tuple[type, ...] = Hero, Monster, Scores, Item, Carried, Condition, Fitted
"""All that a creature's bonuses and traits come from."""
