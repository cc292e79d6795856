"""Removes the dead, and ends the delve when no hero is left."""

from game.engine import packs
from game.engine.creatures import health_left, party, who
from game.engine.spawning import spawn_prop
from game.engine.systems.base import System
from game.engine.world import World
from game.model.components import Boon, Health, Hero, Prop, Seen
from game.model.events import DelveEnded, Died


class Death(System):
    def run(self, world: World) -> None:
        for creature, health in world.each(Health):
            if health.wounds and health_left(world, creature) <= 0:
                _bury(world, creature)
        if not party(world):
            world.delve.ending = "perished"
            world.emit(DelveEnded(escaped=False))


def _bury(world: World, creature: int) -> None:
    dead = who(world, creature)
    left_behind = packs.pack(world, creature)
    for item in left_behind:
        packs.set_down(world, item, dead.at)
    if not world.on_tile(dead.at, Prop):
        left_behind.append(spawn_prop(world, "remains", dead.at))
        world.add(left_behind[-1], Seen())
    for entity, boon in world.each(Boon):
        if boon.on == creature:
            world.delete(entity)
    world.delve.kills += not world.has(creature, Hero)
    world.delete(creature)
    world.emit(Died(dead, tuple(left_behind)))
