"""A hunter makes for the nearest hero, and strikes."""

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn


class Hunter(Behaviour):
    def take_go(self, me: MonsterTurn) -> None:
        me.hunt_down()


BEHAVIOUR = Hunter()
