"""An Attempt holds what a move is planned with. It knows only what the party knows, and changes nothing."""

from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from game.engine.ai import wind_ups
from game.engine.combat import attacks, conditions
from game.engine.combat.aiming import covered
from game.engine.core.creatures import bonuses_of, granted, is_alive, monster_kind, name_of, party
from game.engine.core.world import World
from game.engine.exploration import traps
from game.engine.map.terrain import bears
from game.model.aim import Aim
from game.model.commands import Manoeuvre
from game.model.components import Seen, Trap
from game.model.geometry import Point, inside
from game.model.moves import MoveBlow, MoveKind, MovePlan
from game.model.terrain import is_step
from game.model.traits import Trait
from game.model.words import joined, tally

WARY = "wary"
"""A foe that a move has moved or hindered gets this condition, so that no move can hold it down for ever."""
VERY_WARY = "very_wary"
"""A dungeon's master gets this instead."""


def arms_for(world: World, hero: int, kind: MoveKind) -> attacks.Arms:
    """Returns the weapon in hand as a move uses it."""
    own = attacks.wielded(world, hero)
    bonuses = (*own.weapon.bonuses, *bonuses_of(kind.numbers, kind.name))
    return own._replace(weapon=replace(own.weapon, bonuses=bonuses))


class Attempt:
    def __init__(self, world: World, hero: int, kind: MoveKind) -> None:
        self.world = world
        self.hero = hero
        self.kind = kind
        self.at = world.where(hero)
        self.arms = arms_for(world, hero, kind)
        self.range = kind.range or self.arms.reach
        self.friends = {world.where(other): other for other in party(world) if other != hero}
        self.foes = {world.where(foe): foe for foe in world.exploration.in_sight if is_alive(world, foe)}
        self.occupied = self.friends | self.foes | {self.at: hero}

    @cached_property
    def foes_in_range(self) -> dict[Point, int]:
        return {at: foe for at, foe in self.foes.items() if self.reaches(at)}

    def reaches(self, at: Point) -> bool:
        return attacks.reaches(self.world.floor.clear, self.range, self.at, at)

    def ground_in_range(self) -> list[Point]:
        """Returns the open tiles in range that the party can see."""
        floor = self.world.floor
        span = range(-self.range, self.range + 1)
        square = [self.at.plus(Point(x, y)) for x in span for y in span]
        seen = [at for at in square if inside(floor.visible.shape, at) and floor.visible[at]]
        return [at for at in seen if floor.airy[at] and not floor.solid[at] and self.reaches(at)]

    def patch(self, middle: Point) -> list[Point]:
        """Returns the known tiles within the move's radius of a tile."""
        floor = self.world.floor
        tiles = covered(Aim("area", radius=self.kind.radius), floor.airy, self.at, middle)
        return [at for at in tiles if floor.explored[at]]

    def is_open(self, start: Point, at: Point) -> bool:
        """Says whether a body could go from one tile into the next, if nobody stood there. It may be a gap."""
        floor = self.world.floor
        return is_step(floor.known, start, at) and floor.explored[at] and not (floor.solid[at] or floor.shut[at])

    def known_trap(self, at: Point) -> int | None:
        seen = [trap for trap in self.world.on_tile(at, Trap) if self.world.has(trap, Seen)]
        return next((trap for trap in seen if self.world.get(trap, Trap).armed), None)

    def is_safe_footing(self, at: Point) -> bool:
        """Says whether a hero can be put on a tile, as far as the party knows."""
        trap = self.known_trap(at)
        is_trapped = trap is not None and trap == traps.underfoot(self.world, self.hero, at)
        return bears(self.world, at) and not is_trapped

    def can_unbalance(self, foe: int) -> bool:
        """Says whether the move would take hold on a foe."""
        world = self.world
        if Trait.WARY in granted(world, foe) or monster_kind(world, foe).nature.inert:
            return False
        if wind_ups.is_steadfast(world, foe):
            return False
        return not (self.kind.condition and conditions.is_immune(world, foe, self.kind.condition))

    def wariness(self, foe: int) -> str:
        return VERY_WARY if monster_kind(self.world, foe).master else WARY

    def blow_at(self, foe: int) -> MoveBlow:
        return MoveBlow(foe, attacks.is_spoilt(self.world, self.hero, self.at, foe, self.arms))

    def names(self, creatures: Iterable[int]) -> str:
        names = [name_of(self.world, creature) for creature in creatures]
        if len(set(names)) == len(names):
            return joined(names)
        return tally([name.removeprefix("the ") for name in names])

    def plan(self, at: Point, words: str, targets: Iterable[int] = ()) -> MovePlan:
        """Returns a plan with all that the move's entry says: the conditions that it gives, and what it breaks."""
        kind = self.kind
        targets = tuple(targets)
        foes = [target for target in targets if target in self.foes.values()]
        given = []
        breaks = []
        if kind.condition:
            given += [(foe, kind.condition) for foe in foes]
        if kind.condition or kind.unbalances:
            given += [(foe, self.wariness(foe)) for foe in foes]
            breaks = [foe for foe in foes if self._breaks(foe)]
        if kind.own_condition:
            given.append((self.hero, kind.own_condition))
        command = Manoeuvre(self.hero, kind.key, at)
        return MovePlan(command, self.at, words, (at,), targets, conditions=tuple(given), breaks=tuple(breaks))

    def _breaks(self, foe: int) -> bool:
        wind_up = wind_ups.kind_of(self.world, foe)
        if not wind_up:
            return False
        if self.kind.unbalances:
            return True
        return wind_ups.is_hindered_by(self.world.catalogue.conditions[self.kind.condition].traits, wind_up)
