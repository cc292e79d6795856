"""A charger runs at a hero along a straight line, and strikes in the same go."""

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn

CHARGE_RANGE = 8


class Charger(Behaviour):
    def take_go(self, me: MonsterTurn) -> None:
        if me.world.fight:
            _charge(me)
        me.hunt_down()


def _charge(me: MonsterTurn) -> None:
    for hero in me.nearest_heroes():
        goal = me.hunt.prey[hero]
        if goal.distance(me.at) <= 1:
            return
        if goal.distance(me.at) <= CHARGE_RANGE and (run := me.straight_run_at(goal)):
            me.show("charges")
            me.walk(run, free=True)
            return


BEHAVIOUR = Charger()
