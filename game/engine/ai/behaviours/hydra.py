"""A hydra bites every hero that it can reach."""

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.model.catalogue import Nature
from game.model.intent import Intent


class Hydra(Behaviour):
    nature = Nature(keeps_post=True)

    def plan(self, me: MonsterTurn) -> Intent:
        heroes = me.nearest_heroes()
        if intent := me.strike(heroes, most=len(heroes)):
            return intent
        route = me.approach()
        return me.strike(heroes, route, most=len(heroes)) or me.move(route)


BEHAVIOUR = Hydra()
