"""A deathless master casts as a caster does. When slain it rises again from one of its minions, its vessels."""

from game.engine.ai.alerts import send_away
from game.engine.ai.behaviours.caster import Caster
from game.engine.core.creatures import is_alive, monster_kind, name_of
from game.engine.core.world import World
from game.engine.exploration.forced_movement import displace
from game.model.catalogue import Nature
from game.model.components import Health, Monster
from game.model.events import Message


class Deathless(Caster):
    nature = Nature(keeps_post=True, rises_from_minion=True)
    requires = ("spell", "minion")

    def vessels(self, world: World, monster: int) -> list[int]:
        minion = monster_kind(world, monster).minion
        return [jar for jar, other in world.each(Monster) if other.kind == minion and is_alive(world, jar)]

    def escape_death(self, world: World, monster: int) -> bool:
        vessels = self.vessels(world, monster)
        if not vessels:
            return False
        at = world.where(vessels[0])
        vessel = name_of(world, vessels[0])
        send_away(world, vessels[0], "shatters")
        world.emit(Message(f"{name_of(world, monster)} falls, but rises again from {vessel}!", "bad", answer=True))
        world.get(monster, Health).wounds = 0
        displace(world, monster, at)
        return True


BEHAVIOUR = Deathless()
