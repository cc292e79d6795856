"""Removes the dead, and ends the delve when no hero is left."""

from game.engine.ai.alerts import send_away
from game.engine.ai.registry import behaviour_of
from game.engine.combat import attacks, casting, conditions
from game.engine.core import experience
from game.engine.core.creatures import is_alive, living_master, monster_kind, pack, party, who, worn
from game.engine.core.effect import effect_named
from game.engine.core.world import World
from game.engine.exploration.spawning import spawn_prop
from game.engine.exploration.things import is_last_floor
from game.engine.items import inventory
from game.engine.map.terrain import bears, nearest_footing
from game.engine.map.vision import is_watched
from game.engine.systems.base import System
from game.model.components import Budget, Fallen, Health, Hero, Mind, Monster, Prop, Seen
from game.model.events import DelveEnded, Died, Message
from game.model.triggers import Trigger


class Death(System):
    def run(self, world: World) -> None:
        for creature, health in world.each(Health):
            if health.wounds and world.has(creature, Health) and not is_alive(world, creature):
                attacks.react(world, creature, Trigger.SLAIN, creature)
                if not (
                    is_alive(world, creature)
                    or (world.has(creature, Monster) and behaviour_of(world, creature).escape_death(world, creature))
                ):
                    _bury(world, creature)
        for monster, mind in world.each(Mind):
            if mind.gone:
                send_away(world, monster)
        if not party(world):
            world.campaign.ending = "perished"
            world.emit(DelveEnded(retired=False))


def _bury(world: World, creature: int) -> None:
    dead, watched = who(world, creature), is_watched(world, creature)
    conditions.forget(world, creature)
    if not dead.hero:
        _last_gasp(world, creature)
    was_master = not dead.hero and monster_kind(world, creature).master
    left_behind = (_lay_out if dead.hero else _leave_remains)(world, creature)
    if watched:
        for thing in left_behind:
            world.add(thing, Seen())
        world.emit(Died(dead, tuple(left_behind), was_master))
    if was_master:
        world.statistics.masters += 1
        if is_last_floor(world) and not living_master(world):
            world.emit(Message("The seal is broken, and the way out is open.", "good", answer=True))
        experience.reward(world, milestones=1)


def _last_gasp(world: World, monster: int) -> None:
    behaviour_of(world, monster).on_death(world, monster)
    kind = monster_kind(world, monster)
    if kind.on_death and (effect := effect_named(world, kind.on_death)).aim:
        casting.unleash(
            effect,
            casting.aimed(world, monster, effect.aim, None, f"the bursting {kind.name}", kind.sprite),
            magic=False,
        )
        world.unsettled = True


def _lay_out(world: World, entity: int) -> list[int]:
    hero, items, at = world.get(entity, Hero), pack(world, entity), nearest_footing(world, world.where(entity))
    fallen = Fallen(hero.name, hero.look, hero.number, hero.order, list(items), list(worn(world, entity)))
    for item in items:
        inventory.set_down(world, item, at)
    world.remove(entity, Hero, Health, Budget)
    world.place(entity, at)
    for component in fallen, Prop("fallen_hero"):
        world.add(entity, component)
    return [*items, entity]


def _leave_remains(world: World, monster: int) -> list[int]:
    at = world.where(monster)
    kind = monster_kind(world, monster).key
    world.statistics.kills, world.statistics.met[kind] = (
        world.statistics.kills + 1,
        world.statistics.met.get(kind, 0) + 1,
    )
    world.delete(monster)
    return [spawn_prop(world, "remains", at)] if bears(world, at) and not world.on_tile(at, Prop) else []
