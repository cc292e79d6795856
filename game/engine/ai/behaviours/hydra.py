"""A hydra bites every hero that it can reach."""

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.combat import attacks
from game.engine.core.creatures import is_alive
from game.model.catalogue import Nature


class Hydra(Behaviour):
    nature = Nature(keeps_post=True)

    def take_go(self, me: MonsterTurn) -> None:
        world = me.world
        if not any(attacks.can_hit(world, me.id, hero) for hero in me.hunt.prey):
            me.walk(me.plan_approach())
        if me.budget.action:
            for hero in me.nearest_heroes():
                if is_alive(world, me.id) and attacks.can_hit(world, me.id, hero) and not me.waits_for_initiative():
                    attacks.strike(world, me.id, hero, attacks.usable_arms(world, me.id))
        me.hunt.drop_the_slain()


BEHAVIOUR = Hydra()
