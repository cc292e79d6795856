"""Heroes and monsters are made of these components."""

from dataclasses import dataclass, field
from typing import Literal

from game.model.geometry import Point


@dataclass(slots=True, frozen=True)
class Hero:
    """Marks a living member of the party."""

    name: str
    look: str
    number: int
    """This is the key that picks the hero, for life."""
    order: int
    """This is the hero's place in the marching order. The lowest leads."""


@dataclass(slots=True, frozen=True)
class Scores:
    """Holds a hero's own numbers, which only the rule set understands."""

    values: dict[str, int]


@dataclass(slots=True)
class Health:
    """Counts wounds, not health left, so that gear which adds health can come and go."""

    wounds: int = 0
    fresh_wounds: int = 0
    """These wounds were taken in the current fight."""
    treatable: int = 0
    """These wounds were taken in the last fight, and First Aid may mend them."""
    bandaged: bool = False
    gave_aid: bool = False


@dataclass(slots=True)
class Fallen:
    """Marks a dead hero who may yet be stabilised."""

    name: str
    look: str
    number: int
    order: int
    pack: list[int]
    worn: list[int]
    until_turn: int | None = None
    """This is set when the fight ends."""


@dataclass(slots=True)
class Hunger:
    hours_unfed: int = 0


@dataclass(slots=True)
class Budget:
    """Holds what is left of a creature's round."""

    steps: int = 0
    action: bool = False
    moved: bool = False
    defending: bool = False
    struck_first: bool = False
    """It opened the fight, and that blow was its first round."""
    encore: Literal["unearned", "earned", "taken"] = "unearned"
    """An encore is a second action, once a round."""
    escapees: list[int] = field(default_factory=list)
    """These foes have moved away two rounds running, or knocked it back: catching one up includes the blow."""
    began_at: Point | None = None
    """It stood here before it first moved in this round."""
    retreated_from: list[int] = field(default_factory=list)
    """It moved away from these foes in its last go."""
    guarding: int | None = None
    """Until their next go, this hero takes the blows that are meant for that neighbour."""
    braced: bool = False
    """Until their next go, this hero stops and strikes the first foe that comes into reach."""


@dataclass(slots=True)
class Monster:
    kind: str


@dataclass(slots=True)
class Mind:
    """Holds what every monster remembers. A behaviour keeps whatever else it needs in a component of its own."""

    home: Point
    mood: Literal["asleep", "lurking", "guarding", "meeting", "idle", "hunting", "fleeing"] = "idle"
    patience: int = 0
    """It gives up hunting or fleeing after this many more moves."""
    wounds_seen: int = 0
    gone: bool = False
    """It has got away."""
    parleyed: bool = False
    engaged: bool = False
    """It has taken part in the current fight."""
    given_away: bool = False
    """It has struck, been struck or been walked into, so the dark does not hide it until it steals away."""
    shown: bool = False
    """The party could see it as the heroes' go began, so it may strike in this round."""
    quarry: int | None = None
    """Its plain blows follow this hero."""
    reeling: bool = False
    """It loses its next go."""
    rest: int = 0
    """It must take this many more goes before it winds up again."""
    wind_ups_begun: int = 0


@dataclass(slots=True)
class WindingUp:
    """A monster has shown a big attack, which has yet to land."""

    kind: str
    rounds_left: int
    origin: Point
    """The monster stood here as it began. Moving it from here breaks the wind-up."""
    aim: Point
    target: int
    wounds: int
    """The monster had this many as it began."""


@dataclass(slots=True)
class Guard:
    """A monster holds a room, together with the other guards of that room."""

    room: int
    sallies: bool = False
    """Its group has been shot at from outside, and comes out for this fight."""


@dataclass(slots=True)
class Condition:
    """A condition is an entity of its own, which points at the creature that it is on."""

    on: int
    kind: str
    rounds_left: int | None = None
    ends_at_turn: int | None = None
    while_worn: int | None = None
    """It ends as soon as this item, which gave it, comes off."""


@dataclass(slots=True)
class Upgrades:
    """Holds all that was ever fitted to a hero, so that parting with an item lowers no price."""

    totals: dict[str, int]
