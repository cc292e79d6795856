"""Removes the dead, and ends the delve when no hero is left."""

from game.engine import combat, conditions, growth, packs
from game.engine.creatures import is_alive, monster_kind, pack, party, who, worn
from game.engine.ground import bears, nearest_footing
from game.engine.sight import is_watched
from game.engine.spawning import spawn_prop
from game.engine.systems.base import System
from game.engine.world import World
from game.model.components import Budget, Fallen, Health, Hero, Prop, Seen
from game.model.events import DelveEnded, Died


class Death(System):
    def run(self, world: World) -> None:
        for creature, health in world.each(Health):
            if health.wounds and not is_alive(world, creature):
                combat.react(world, creature, "When slain", creature)
                if not is_alive(world, creature):
                    _bury(world, creature)
        if not party(world):
            world.delve.ending = "perished"
            world.emit(DelveEnded(escaped=False))


def _bury(world: World, creature: int) -> None:
    dead, watched = who(world, creature), is_watched(world, creature)
    conditions.forget(world, creature)
    was_master = not dead.hero and monster_kind(world, creature).master
    left_behind = (_lay_out if dead.hero else _leave_remains)(world, creature)
    if watched:
        for thing in left_behind:
            world.add(thing, Seen())
        world.emit(Died(dead, tuple(left_behind)))
    if was_master:
        growth.reward(world, milestones=1)


def _lay_out(world: World, entity: int) -> list[int]:
    hero, items, at = world.get(entity, Hero), pack(world, entity), nearest_footing(world, world.where(entity))
    fallen = Fallen(hero.name, hero.look, hero.number, hero.order, list(items), list(worn(world, entity)))
    for item in items:
        packs.set_down(world, item, at)
    world.remove(entity, Hero, Health, Budget)
    world.place(entity, at)
    for component in fallen, Prop("fallen_hero"):
        world.add(entity, component)
    return [*items, entity]


def _leave_remains(world: World, monster: int) -> list[int]:
    at = world.where(monster)
    world.delete(monster)
    world.delve.kills += 1
    return [spawn_prop(world, "remains", at)] if bears(world, at) and not world.on_tile(at, Prop) else []
