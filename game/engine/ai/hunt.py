"""Tells the monsters where the party is, and how to get there."""

from functools import cached_property

from game.dungeon.paths import Distances
from game.engine.core.creatures import is_alive, party, party_tiles
from game.engine.core.world import World
from game.engine.exploration import traps
from game.engine.map.terrain import walkable
from game.model.components import Health
from game.model.geometry import Mask, Point

SCENT_RANGE = 40
"""A monster can find its way to the party from this many steps off."""


class Hunt:
    """Holds what all monsters share during one go, so that each does not search the map for itself."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.prey = {hero: world.where(hero) for hero in party(world) if is_alive(world, hero)}
        self.occupied = {world.where(creature) for creature, _ in world.each(Health)}
        self.any_snares = traps.any_laid_by_party(world)
        self._scents: dict[tuple[bool, int | None], Distances] = {}
        xs = [at.x for at in party_tiles(world)]
        ys = [at.y for at in party_tiles(world)]
        self._left = min(xs)
        self._right = max(xs)
        self._top = min(ys)
        self._bottom = max(ys)
        self.middle = Point(sum(xs) // len(xs), sum(ys) // len(ys))

    @cached_property
    def _walkable(self) -> Mask:
        return walkable(self.world)

    def passable(self, opens_doors: bool) -> Mask:
        """Returns the tiles that a monster can walk on, as a mask that the caller may change."""
        if opens_doors:
            return self._walkable.copy()
        return self._walkable & ~self.world.floor.shut

    def scent(self, opens_doors: bool, hero: int | None = None) -> Distances:
        """Returns the distances to one hero, or to the nearest."""
        scent = self._scents.get((opens_doors, hero))
        if scent is None:
            roots = [self.prey[hero]] if hero else self.prey.values()
            scent = Distances(self.world.floor.terrain, self.passable(opens_doors), roots, SCENT_RANGE)
            self._scents[opens_doors, hero] = scent
        return scent

    def may_be_within(self, reach: int, at: Point) -> bool:
        """Says whether the box that holds the party is in reach, through anything: a quick first test."""
        x, y = at
        return self._left - reach <= x <= self._right + reach and self._top - reach <= y <= self._bottom + reach

    def drop_the_slain(self) -> None:
        slain = [hero for hero in self.prey if not is_alive(self.world, hero)]
        for hero in slain:
            del self.prey[hero]
            self._scents.clear()
