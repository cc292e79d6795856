"""What the party knows, as plain values. The interface reads this and never the world."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct

from game.engine.combat.attacks import Arms
from game.engine.core.state import Fight, Journey, Town
from game.model.catalogue import ConditionKind, MonsterKind
from game.model.entry import Colour
from game.model.events import CreatureSnapshot
from game.model.geometry import Mask, Patch, Point
from game.model.items import ItemKind
from game.model.level import NO_ROOM, RoomMap
from game.model.procedure import MINUTES_PER_TURN
from game.model.ruleset import Fighter, RuleSet
from game.model.terrain import Terrain
from game.model.traits import Trait

FIRST_HOUR = 8


class ItemView(Struct, frozen=True):
    id: int
    kind: ItemKind
    worn: bool = False
    burning: bool = False
    uses_left: int | None = None
    """Today, for an artifact."""


class HeroView(Struct, frozen=True):
    who: CreatureSnapshot
    number: int
    fighter: Fighter
    wielded: Arms
    usable: Arms
    """Fists, for an archer with an enemy at their elbow."""
    items: tuple[ItemView, ...]
    slots_used: int
    capacity: int
    conditions: tuple[ConditionKind, ...]
    traits: frozenset[Trait]
    steps: int
    has_action: bool
    one_thing_only: bool
    may_strike: tuple[int, ...]
    """The monsters in sight that this round still lets the hero attack."""
    escapees: tuple[int, ...]
    done: bool
    in_reach: tuple[int, ...]
    """The monsters in sight that a blow or shot from here would reach."""

    @property
    def targets(self) -> list[int]:
        """Those that can be attacked right now."""
        return [monster for monster in self.in_reach if monster in self.may_strike]


class MonsterView(Struct, frozen=True):
    who: CreatureSnapshot
    kind: MonsterKind
    fighter: Fighter
    wielded: Arms
    mood: str
    conditions: tuple[ConditionKind, ...]
    marked: tuple[Point, ...]
    """The ground that it will smash on its next go."""
    in_line: bool
    """Otherwise it is seen through a wall."""
    steps: int
    one_thing_only: bool


class ThingView(Struct, frozen=True):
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
    """Loot that the party would pick up in passing, or a chest that it would open unasked."""
    state: str = ""
    text: str = ""
    verb: str = ""
    needs_work: bool = False
    """What can be done with it is a job, not a plain step or a lifted lid."""
    blocks: bool = False
    opaque: bool = False


class LightView(Struct, frozen=True):
    at: Point
    radius: int
    colour: Colour
    reach: Patch


class Shine(NamedTuple):
    lights: tuple[LightView, ...]
    torch: LightView | None


class KnownMap(Struct, frozen=True):
    """The map as remembered."""

    terrain: Terrain
    visible: Mask
    passable: Mask
    clear: Mask
    trodden: Mask
    explored: Mask
    room_map: RoomMap


class Deeds(Struct, frozen=True):
    kills: int
    coins_found: int
    rooms_found: int


class View(Struct, frozen=True, dict=True, eq=False):
    rules: RuleSet
    seed: int
    dungeon: str
    theme: str
    adventure: str
    """Its title. Empty in a campaign."""
    party_size: int
    cleared: int
    """How many dungeons are finished."""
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
    """The names of those visited."""
    room_sizes: dict[int, str]
    trembling: bool
    searched_rooms: tuple[int, ...]
    journey: Journey
    fight: Fight | None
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
        """What anyone in the party can do, or suffers from."""
        return frozenset[Trait]().union(*(hero.traits for hero in self.heroes))

    @cached_property
    def marked(self) -> set[Point]:
        """The ground that is about to be smashed."""
        return {at for monster in self.monsters for at in monster.marked}

    @property
    def floor_key(self) -> tuple[int, int]:
        return self.cleared, self.depth

    @property
    def roster(self) -> list[HeroView]:
        """In an order that does not change with the marching order."""
        return sorted(self.heroes, key=lambda hero: hero.number)

    @property
    def room(self) -> int:
        return int(self.chart.room_map[self.leader.who.at]) if self.heroes else NO_ROOM

    @property
    def time(self) -> str:
        hours, minutes = divmod(FIRST_HOUR * 60 + self.turn * MINUTES_PER_TURN, 60)
        return f"Day {hours // 24 + 1}, {hours % 24:02}:{minutes:02}"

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
        """Those that the hero can hit come first, and sleepers last."""
        return sorted(
            self.monsters,
            key=lambda m: (
                m.who.id not in hero.targets,
                m.mood == "asleep",
                m.who.at.distance(hero.who.at),
                m.who.health,
            ),
        )
