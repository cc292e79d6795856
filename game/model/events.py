"""Events say what happened, as far as the party could tell. Nothing unseen is ever reported."""

from typing import Literal, TypeAlias

from msgspec import Struct

from game.model.dice import Roll
from game.model.entry import Colour
from game.model.geometry import Point

Tone: TypeAlias = Literal["plain", "quiet", "good", "bad", "warning", "loot"]
Stir: TypeAlias = Literal["wakes", "flees", "springs", "charges", "sounds the alarm"]


class CreatureSnapshot(Struct, frozen=True):
    """Holds a creature as it was, since it may be gone by the time that the event is shown."""

    id: int
    name: str
    sprite: str
    at: Point
    hero: bool
    health: int
    max_health: int
    hungry: bool = False
    conditions: tuple[str, ...] = ()


class Event(Struct, frozen=True):
    """An event is one thing that happened, for the log to tell and the screen to show."""


class Moved(Event, frozen=True):
    who: CreatureSnapshot
    path: tuple[Point, ...]
    """This is the part of the way that was seen, with its starting tile."""


class Attacked(Event, frozen=True):
    attacker: CreatureSnapshot
    target: CreatureSnapshot
    weapon: str
    missile: str
    damage: int
    roll: Roll


class Healed(Event, frozen=True):
    who: CreatureSnapshot
    amount: int
    cause: str
    roll: Roll | None


class Died(Event, frozen=True):
    who: CreatureSnapshot
    left_behind: tuple[int, ...]
    was_master: bool = False


class Braced(Event, frozen=True):
    """A creature took the Defensive Stance."""

    who: CreatureSnapshot


class Manoeuvred(Event, frozen=True):
    """A hero began a move. What it does follows in other events."""

    who: CreatureSnapshot
    move: str
    words: str
    tiles: tuple[Point, ...]
    colour: Colour


class Stirred(Event, frozen=True):
    """A monster visibly changed what it is doing."""

    who: CreatureSnapshot
    how: Stir


class WindUpBegan(Event, frozen=True):
    who: CreatureSnapshot
    name: str


class WindUpBroken(Event, frozen=True):
    who: CreatureSnapshot
    name: str
    reels: bool = True


class FightBegan(Event, frozen=True):
    heroes_first: bool
    summary: str
    roll: Roll | None


class RoundBegan(Event, frozen=True):
    number: int


class FightEnded(Event, frozen=True):
    won: bool


class ObjectiveSettled(Event, frozen=True):
    """The aim of a fight was won or lost."""

    won: bool
    text: str


class MonstersSighted(Event, frozen=True):
    monsters: tuple[CreatureSnapshot, ...]
    herald: str = ""
    """This is said on first meeting a keeper."""
    asleep: tuple[int, ...] = ()
    on_guard: tuple[int, ...] = ()

    @property
    def names(self) -> list[str]:
        return [who.name.removeprefix("the ") for who in self.monsters]


class ThingsSighted(Event, frozen=True):
    names: tuple[str, ...]
    things: tuple[int, ...]


class RoomEntered(Event, frozen=True):
    name: str


class Recited(Event, frozen=True):
    """The players are told what a level's author wrote for them."""

    title: str
    text: str


class Searched(Event, frozen=True):
    things: tuple[int, ...]
    found: tuple[str, ...]
    places: tuple[Point, ...]
    roll: Roll


class WanderersRolled(Event, frozen=True):
    """The roll for wandering monsters was made. It closes every turn of the clock."""

    coming: bool
    roll: Roll
    peaceful: bool = False


class TorchChanged(Event, frozen=True):
    how: Literal["lit", "put out", "none left"]
    spare: int


class MealTaken(Event, frozen=True):
    fed: tuple[str, ...]
    unfed: tuple[str, ...]
    rations_left: int
    mouths: int


class Harmed(Event, frozen=True):
    """A creature was hurt by a spell, a trap or a mistake."""

    who: CreatureSnapshot
    amount: int
    cause: str
    sprite: str
    roll: Roll | None


class Checked(Event, frozen=True):
    """A creature rolled a check."""

    who: CreatureSnapshot
    success: bool
    roll: Roll


class ConditionChanged(Event, frozen=True):
    who: CreatureSnapshot
    name: str
    harmful: bool
    began: bool


class Unleashed(Event, frozen=True):
    """A spell or a trap went off."""

    origin: Point
    at: Point
    tiles: tuple[Point, ...]
    colour: Colour
    kind: str
    """This is the key of the effect or the trap."""
    missile: str = ""


class TrapSprung(Event, frozen=True):
    who: CreatureSnapshot
    name: str
    at: Point


class Revealed(Event, frozen=True):
    """Hidden things were found, but not by a search."""

    by: str
    things: tuple[int, ...]
    found: tuple[str, ...]
    places: tuple[Point, ...]


class Displaced(Event, frozen=True):
    """A creature was moved, with no walk."""

    who: CreatureSnapshot
    start: Point


class Left(Event, frozen=True):
    """A monster is gone, but not dead."""

    who: CreatureSnapshot
    how: str


class Revived(Event, frozen=True):
    who: CreatureSnapshot


class LevelGained(Event, frozen=True):
    who: CreatureSnapshot
    roll: Roll


class Trembled(Event, frozen=True):
    """An item that senses monsters gave its warning."""

    name: str


class Message(Event, frozen=True):
    """Something happened that needs only words."""

    text: str
    tone: Tone = "plain"
    answer: bool = False
    """The player asked for it, and would miss it in the log."""


class Opened(Event, frozen=True):
    name: str
    at: Point
    contents: tuple[str, ...]


class CoinsFound(Event, frozen=True):
    amount: int
    at: Point


class PickedUp(Event, frozen=True):
    who: CreatureSnapshot
    names: tuple[str, ...]
    lore: tuple[str, ...] = ()
    """Each of these lines says what one of the things does by magic, which its name does not tell."""


class NoRoom(Event, frozen=True):
    """Some items would fit in no pack."""

    items: tuple[int, ...]
    names: tuple[str, ...]


class Handled(Event, frozen=True):
    """A hero did something with an item."""

    who: CreatureSnapshot
    verb: Literal["drops", "stashes", "takes", "equips", "puts away", "drinks", "uses", "reads", "throws", "makes"]
    name: str


class FloorEntered(Event, frozen=True):
    dungeon: str
    depth: int


class TownReached(Event, frozen=True):
    cleared: str
    """This names the dungeon that was just finished, if one was."""


class DelveEnded(Event, frozen=True):
    retired: bool
