"""A tyrant who is hurt changes places with whichever guard is farthest from harm."""

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.core.creatures import is_alive, name_of
from game.engine.core.world import World
from game.model.catalogue import Nature
from game.model.components import Mind, WindingUp
from game.model.events import Message
from game.model.intent import Deed, Intent


class Tyrant(Behaviour):
    nature = Nature(keeps_post=True)

    def plan(self, me: MonsterTurn) -> Intent:
        guard = _safest_guard(me)
        if guard and me.was_hurt and me.is_pressed and me.steps:
            return Intent(me.id, Deed.SWAP, targets=(guard,))
        return me.hunt_down()

    def carry_out(self, world: World, intent: Intent) -> None:
        if intent.deed is Deed.SWAP and world.fight:
            guard = name_of(world, intent.targets[0])
            world.emit(Message(f"{name_of(world, intent.monster)} drags {guard} into his place!", "warning"))


def _safest_guard(me: MonsterTurn) -> int | None:
    """A guard that is winding up is left to it."""
    world = me.world

    def distance_from_party(guard: int) -> int:
        return min(me.hunt.places[guard].distance(at) for at in me.hunt.prey.values())

    guards = [
        other
        for other, mind in world.each(Mind)
        if other != me.id and mind.engaged and is_alive(world, other) and not world.has(other, WindingUp)
    ]
    return max(guards, key=distance_from_party, default=None)


BEHAVIOUR = Tyrant()
