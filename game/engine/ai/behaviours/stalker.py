"""A stalker goes for the weakest hero."""

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.core.creatures import health_left


class Stalker(Behaviour):
    def take_go(self, me: MonsterTurn) -> None:
        weakest_first = sorted(me.nearest_heroes(), key=lambda hero: health_left(me.world, hero))
        if me.attack(weakest_first):
            return
        weakest = weakest_first[0]
        route = me.plan_approach(weakest)
        arrives = route and route[-1].distance(me.hunt.prey[weakest]) <= 1
        me.walk(route if arrives else me.plan_approach())
        me.attack(weakest_first)


BEHAVIOUR = Stalker()
