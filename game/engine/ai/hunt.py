"""A Hunt holds what all the monsters share while their goes are planned."""

from functools import cached_property

from game.dungeon.paths import Distances
from game.engine.combat import attacks
from game.engine.core.creatures import is_alive, party, party_tiles
from game.engine.core.world import World
from game.engine.exploration import traps
from game.engine.map.terrain import walkable
from game.model.components import Budget, Health, Mind
from game.model.geometry import Mask, Point

SCENT_RANGE = 40
QUARRY_RANGE = 18
"""The way to one chosen hero is looked for only this far, which is quicker. From farther, any hero will do."""
MOST_SCENTS_KEPT = 64


class Hunt:
    """Keeps track of where every creature will stand, as one monster after another plans its move."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.prey = {hero: world.where(hero) for hero in party(world) if is_alive(world, hero)}
        self.places = {creature: world.where(creature) for creature, _ in world.each(Health)}
        self.occupied = {at: creature for creature, at in self.places.items()}
        self._lurkers = {monster for monster, mind in world.each(Mind) if mind.mood == "lurking"}
        self.braced = [hero for hero in self.prey if world.get(hero, Budget).braced]
        """Each of these heroes stops one monster."""
        self.snares = traps.laid_by_party(world).copy()
        """Each of these traps, by its tile, stops one monster."""
        xs, ys = zip(*party_tiles(world), strict=True)
        self._box: tuple[int, int, int, int] = min(xs), max(xs), min(ys), max(ys)
        self.middle = Point(sum(xs) // len(xs), sum(ys) // len(ys))

    @cached_property
    def _walkable(self) -> Mask:
        return walkable(self.world)

    def in_the_open(self) -> dict[Point, int]:
        """Maps each tile to the creature that a shot or a blast would meet there. A lurker lies too low for either."""
        return {at: creature for at, creature in self.occupied.items() if creature not in self._lurkers}

    def passable(self, opens_doors: bool) -> Mask:
        return self._walkable.copy() if opens_doors else self._walkable & ~self.world.floor.shut

    def scent(self, opens_doors: bool, hero: int | None = None) -> Distances:
        """Returns the walking distances to one hero, or to the nearest. One search serves every monster."""
        roots = (self.prey[hero],) if hero else tuple(self.prey.values())
        within = QUARRY_RANGE if hero else SCENT_RANGE
        kept = self.world.floor.scents
        key = opens_doors, roots, within
        if key not in kept:
            if len(kept) >= MOST_SCENTS_KEPT:
                kept.clear()
            kept[key] = Distances(self.world.floor.terrain, self.passable(opens_doors), roots, within)
        return kept[key]

    def may_be_within(self, reach: int, at: Point) -> bool:
        """Says whether a tile is near the box that holds the party, which quickly rules out most monsters."""
        left, right, top, bottom = self._box
        return left - reach <= at.x <= right + reach and top - reach <= at.y <= bottom + reach

    def note_move(self, creature: int, to: Point) -> None:
        start = self.places[creature]
        if self.occupied.get(start) == creature:
            del self.occupied[start]
        self.places[creature] = to
        self.occupied[to] = creature

    def guardian_of(self, target: int) -> int:
        """Returns who takes a blow that is meant for the target: a neighbour who guards them, or else they do."""
        for hero, at in self.prey.items():
            if self.world.get(hero, Budget).guarding == target and at.distance(self.places[target]) <= 1:
                return hero
        return target

    def braced_against(self, start: Point, at: Point) -> int | None:
        """Returns a braced hero whose reach a monster enters by this step."""
        for hero in self.braced:
            reach = attacks.wielded(self.world, hero).reach
            comes_closer = at.distance(self.prey[hero]) < start.distance(self.prey[hero])
            if comes_closer and attacks.reaches(self.world.floor.clear, reach, self.prey[hero], at):
                return hero
        return None
