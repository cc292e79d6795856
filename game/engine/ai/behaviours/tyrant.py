"""A tyrant who is hurt changes places with whichever guard is farthest from harm."""

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.combat import attacks
from game.engine.core.creatures import granted, is_alive, name_of
from game.engine.exploration.forced_movement import displace
from game.model.catalogue import Nature
from game.model.components import Mind
from game.model.events import Message
from game.model.traits import Trait


class Tyrant(Behaviour):
    nature = Nature(keeps_post=True)

    def take_go(self, me: MonsterTurn) -> None:
        world = me.world
        guard = _safest_guard(me)
        is_in_danger = me.was_hurt and attacks.is_pressed(world, me.id, me.at)
        if not (guard and is_in_danger) or Trait.HELD in granted(world, me.id):
            me.hunt_down()
            return
        world.emit(Message(f"{name_of(world, me.id)} drags {name_of(world, guard)} into his place!", "warning"))
        refuge = world.where(guard)
        displace(world, guard, me.at)
        displace(world, me.id, refuge)


def _safest_guard(me: MonsterTurn) -> int | None:
    world = me.world

    def distance_from_party(guard: int) -> int:
        return min(world.where(guard).distance(at) for at in me.hunt.prey.values())

    guards = [other for other, mind in world.each(Mind) if other != me.id and mind.engaged and is_alive(world, other)]
    return max(guards, key=distance_from_party, default=None)


BEHAVIOUR = Tyrant()
