"""A still thing, such as a soul jar, only waits to be broken."""

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.model.catalogue import Nature
from game.model.intent import Intent


class Still(Behaviour):
    nature = Nature(inert=True)

    def plan(self, me: MonsterTurn) -> Intent:
        return me.wait()


BEHAVIOUR = Still()
