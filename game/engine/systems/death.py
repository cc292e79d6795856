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
    """Buries the slain who do not come back, and removes the monsters that have got away."""

    def run(self, world: World) -> None:
        for creature, health in world.each(Health):
            # An earlier death in this pass may have taken the creature away.
            is_slain = health.wounds and world.has(creature, Health) and not is_alive(world, creature)
            if is_slain and not _comes_back(world, creature):
                _bury(world, creature)
        for monster, mind in world.each(Mind):
            if mind.gone:
                send_away(world, monster)
        if not party(world):
            world.campaign.ending = "perished"
            world.emit(DelveEnded(retired=False))


def _comes_back(world: World, creature: int) -> bool:
    """Gives a slain creature's gear, and then its behaviour, the chance to save it."""
    attacks.react(world, creature, Trigger.SLAIN, creature)
    if is_alive(world, creature):
        return True
    return world.has(creature, Monster) and behaviour_of(world, creature).escape_death(world, creature)


def _bury(world: World, creature: int) -> None:
    dead = who(world, creature)
    was_watched = is_watched(world, creature)
    was_master = not dead.hero and monster_kind(world, creature).master
    conditions.forget(world, creature)
    if dead.hero:
        left_behind = _lay_out(world, creature)
    else:
        _last_gasp(world, creature)
        left_behind = _leave_remains(world, creature)
    if was_watched:
        for thing in left_behind:
            world.add(thing, Seen())
        world.emit(Died(dead, tuple(left_behind), was_master))
    if was_master:
        _reward_for_master(world)


def _reward_for_master(world: World) -> None:
    world.statistics.masters += 1
    if is_last_floor(world) and not living_master(world):
        world.emit(Message("The seal is broken, and the way out is open.", "good", answer=True))
    experience.reward(world, milestones=1)


def _last_gasp(world: World, monster: int) -> None:
    behaviour_of(world, monster).on_death(world, monster)
    kind = monster_kind(world, monster)
    if not kind.on_death:
        return
    effect = effect_named(world, kind.on_death)
    if effect.aim:
        cast = casting.aimed(world, monster, effect.aim, None, f"the bursting {kind.name}", kind.sprite)
        casting.unleash(effect, cast, magic=False)
        world.unsettled = True


def _lay_out(world: World, entity: int) -> list[int]:
    """Turns a hero into a body, and returns it with the things that they dropped."""
    hero = world.get(entity, Hero)
    items = pack(world, entity)
    at = nearest_footing(world, world.where(entity))
    fallen = Fallen(hero.name, hero.look, hero.number, hero.order, list(items), list(worn(world, entity)))
    for item in items:
        inventory.set_down(world, item, at)
    world.remove(entity, Hero, Health, Budget)
    world.place(entity, at)
    world.add(entity, fallen)
    world.add(entity, Prop("fallen_hero"))
    return [*items, entity]


def _leave_remains(world: World, monster: int) -> list[int]:
    """Counts the kill and removes the monster. Returns its remains, if there is a place for them."""
    at = world.where(monster)
    key = monster_kind(world, monster).key
    world.statistics.kills += 1
    if world.fight:
        world.fight.foes_slain += 1
    world.statistics.met[key] = world.statistics.met.get(key, 0) + 1
    world.delete(monster)
    if bears(world, at) and not world.on_tile(at, Prop):
        return [spawn_prop(world, "remains", at)]
    return []
