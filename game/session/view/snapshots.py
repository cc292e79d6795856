"""These plain values hold what the party knows. The interface reads this and never the world."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct

from game.engine.combat.attacks import Arms
from game.engine.core.state import Fight, Journey, Town
from game.model.catalogue import MonsterKind
from game.model.entry import Colour
from game.model.events import CreatureSnapshot
from game.model.geometry import Mask, Patch, Point
from game.model.items import ItemKind
from game.model.level import NO_ROOM, RoomMap
from game.model.procedure import MINUTES_PER_TURN
from game.model.ruleset import Fighter, RuleSet
from game.model.terrain import Terrain
from game.model.traits import Trait
from game.session.view.conditions import ConditionView
from game.session.view.encounters import MeetingView, ObjectiveView

FIRST_HOUR = 8
"""A campaign begins at this hour of its first day."""


class ItemView(Struct, frozen=True):
    """Shows an item as the party knows it, so an unknown potion has only its colour."""

    id: int
    kind: ItemKind
    worn: bool = False
    burning: bool = False
    uses_left: int | None = None
    """An artifact can be used this many more times today."""


class HeroView(Struct, frozen=True):
    """Shows a hero, with their pack and what is left of their go."""

    who: CreatureSnapshot
    number: int
    fighter: Fighter
    wielded: Arms
    usable: Arms
    """This is what they would strike with. An archer with an enemy at their elbow has only fists."""
    items: tuple[ItemView, ...]
    slots_used: int
    capacity: int
    conditions: tuple[ConditionView, ...]
    traits: frozenset[Trait]
    steps: int
    has_action: bool
    has_moved: bool
    one_thing_only: bool
    may_strike: tuple[int, ...]
    """The round still lets the hero attack these of the monsters in sight."""
    escapees: tuple[int, ...]
    done: bool
    in_reach: tuple[int, ...]
    """A blow or a shot from here would reach these of the monsters in sight."""
    covered: tuple[int, ...]
    """Cover would spoil a shot from here at these of the monsters in reach."""

    @property
    def targets(self) -> list[int]:
        """Lists the monsters that the hero can attack without moving."""
        return [monster for monster in self.in_reach if monster in self.may_strike]


class MonsterView(Struct, frozen=True):
    """Shows a monster that is in sight."""

    who: CreatureSnapshot
    kind: MonsterKind
    fighter: Fighter
    fighter_in_cover: Fighter
    wielded: Arms
    mood: str
    conditions: tuple[ConditionView, ...]
    marked: tuple[Point, ...]
    """It will smash this ground on its next go."""
    in_line: bool
    """It is in a hero's line of sight. Otherwise it is seen through a wall."""
    steps: int
    one_thing_only: bool

    @property
    def is_asleep(self) -> bool:
        return self.mood == "asleep"

    @property
    def is_at_rest(self) -> bool:
        """A sleeper, a guard whose room nobody has entered, or a wanderer who waits for an answer makes no fight."""
        return self.mood in ("asleep", "guarding", "meeting")


class ThingView(Struct, frozen=True):
    """Shows anything on the map that is not a creature."""

    id: int
    at: Point
    role: Literal[
        "door", "chest", "item", "coins", "stairs", "entrance", "trap", "bridge", "solid", "loose", "flat", "wall"
    ]
    name: str
    sprite: str
    open: bool = False
    heavy: bool = False
    wanted: bool = False
    """It is loot that the party would pick up in passing, or a chest that it would open unasked."""
    state: str = ""
    """This word is for the player to read, as "locked" or "armed"."""
    text: str = ""
    verb: str = ""
    needs_work: bool = False
    """What can be done with it is a job, not a plain step or a lifted lid."""
    blocks: bool = False
    opaque: bool = False
    fastened: bool = False
    """It is locked, stuck, or a lowered portcullis."""
    secret: bool = False
    """It is a secret door that the party has found."""
    chest_kind: str = ""
    """A chest has this key in the catalogue."""
    surface: str = ""
    """It is oil, fire or smoke."""


class LightView(Struct, frozen=True):
    """Shows a light, with the part of its ground that the party sees."""

    at: Point
    radius: int
    colour: Colour
    reach: Patch


class Shine(NamedTuple):
    """Holds the lights in sight, with the party's own torch apart."""

    lights: tuple[LightView, ...]
    torch: LightView | None


class KnownMap(Struct, frozen=True):
    """Holds the map as the party remembers it."""

    terrain: Terrain
    visible: Mask
    passable: Mask
    clear: Mask
    airy: Mask
    """A blast passes through these tiles, which are the clear ones and those that only smoke fills."""
    trodden: Mask
    explored: Mask
    room_map: RoomMap


class Deeds(Struct, frozen=True):
    """Counts what the party has done in the whole campaign."""

    kills: int
    coins_found: int
    rooms_found: int


class View(Struct, frozen=True, dict=True, eq=False):
    """Holds all that the party knows at one moment. A new one is made after each command."""

    rules: RuleSet
    seed: int
    dungeon: str
    theme: str
    adventure: str
    """This is the adventure's title. It is empty in a campaign."""
    party_size: int
    cleared: int
    """The party has finished this many dungeons."""
    town: Town | None
    depth: int
    last_floor: bool
    turn: int
    coins: int
    chart: KnownMap
    heroes: tuple[HeroView, ...]
    monsters: tuple[MonsterView, ...]
    things: tuple[ThingView, ...]
    shine: Callable[[], Shine]
    torch_turns: int
    spare_torches: int
    rations: int
    turns_to_meal: int
    rooms: dict[int, str]
    """Each room that the party has visited has its name here."""
    room_sizes: dict[int, str]
    trembling: bool
    searched_rooms: tuple[int, ...]
    journey: Journey
    fight: Fight | None
    objectives: tuple[ObjectiveView, ...]
    """The fight has these aims, other than killing."""
    meeting: MeetingView | None
    record: Deeds
    ending: Literal["retired", "perished"] | None

    @cached_property
    def _shine(self) -> Shine:
        return self.shine()

    @property
    def lights(self) -> tuple[LightView, ...]:
        return self._shine.lights

    @property
    def torch(self) -> LightView | None:
        return self._shine.torch

    @property
    def leader(self) -> HeroView:
        return self.heroes[0]

    @cached_property
    def means(self) -> frozenset[Trait]:
        """Gathers what anyone in the party can do, or suffers from."""
        return frozenset[Trait]().union(*(hero.traits for hero in self.heroes))

    @cached_property
    def marked(self) -> set[Point]:
        """Gathers the ground that is about to be smashed."""
        return {at for monster in self.monsters for at in monster.marked}

    @cached_property
    def fires(self) -> set[Point]:
        return {thing.at for thing in self.things if thing.surface == "fire"}

    @cached_property
    def unsafe(self) -> set[Point]:
        """Gathers the ground on which no hero should end a go."""
        return self.marked | self.fires

    @property
    def floor_key(self) -> tuple[int, int]:
        """Tells this floor from every other in the campaign."""
        return self.cleared, self.depth

    @property
    def roster(self) -> list[HeroView]:
        """Lists the heroes in an order that does not change with the marching order."""
        return sorted(self.heroes, key=lambda hero: hero.number)

    @property
    def room(self) -> int:
        """Gives the number of the room that the leader is in."""
        return int(self.chart.room_map[self.leader.who.at]) if self.heroes else NO_ROOM

    @property
    def time(self) -> str:
        hours, minutes = divmod(FIRST_HOUR * 60 + self.turn * MINUTES_PER_TURN, 60)
        days, hours = divmod(hours, 24)
        return f"Day {days + 1}, {hours:02}:{minutes:02}"

    def hero(self, entity: int) -> HeroView | None:
        return next((hero for hero in self.heroes if hero.who.id == entity), None)

    def monster(self, entity: int) -> MonsterView | None:
        return next((monster for monster in self.monsters if monster.who.id == entity), None)

    def hero_at(self, at: Point) -> HeroView | None:
        return next((hero for hero in self.heroes if hero.who.at == at), None)

    def monster_at(self, at: Point) -> MonsterView | None:
        return next((monster for monster in self.monsters if monster.who.at == at), None)

    def things_at(self, at: Point) -> list[ThingView]:
        return [thing for thing in self.things if thing.at == at]

    def monsters_by_nearness(self, hero: HeroView) -> list[MonsterView]:
        """Sorts the monsters in sight. Those that the hero can hit come first, and those at rest last."""
        targets = hero.targets

        def remoteness(monster: MonsterView) -> tuple[bool, bool, int, int]:
            who = monster.who
            return who.id not in targets, monster.is_at_rest, who.at.distance(hero.who.at), who.health

        return sorted(self.monsters, key=remoteness)
