"""Heroes and monsters are made of these components."""

from dataclasses import dataclass, field
from typing import Literal

from game.model.geometry import Point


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
    wounds_seen: int = 0
    gone: bool = False
    """It has got away."""
    parleyed: bool = False
    engaged: bool = False
    """It has taken part in the current fight."""
    given_away: bool = False
    """It has struck, been struck or been walked into, so the dark does not hide it until it steals away."""


@dataclass(slots=True)
class Condition:
    on: int
    kind: str
    rounds_left: int | None = None
    ends_at_turn: int | None = None
    while_worn: int | None = None
    """The item that gave it, where it ends as soon as that comes off."""


@dataclass(slots=True)
class Upgrades:
    """All that was ever fitted to a hero, so that parting with an item lowers no price."""

    totals: dict[str, int]
