"""A pack hunter joins its fellows against one hero. Until it is hurt, it keeps to rooms and clear of doorways."""

from collections.abc import Mapping

from game.engine.ai import guards
from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.model.intent import Intent
from game.model.level import NO_ROOM

SPEAR_REACH = 2


class Pack(Behaviour):
    def choose_quarry(self, me: MonsterTurn, followers: Mapping[int, int]) -> int:
        return max(_in_the_open(me) or me.nearest_heroes(), key=followers.__getitem__)

    def plan(self, me: MonsterTurn) -> Intent:
        if me.health.wounds or guards.sallies(me):
            return me.hunt_down()
        if _in_the_open(me):
            intent = me.hunt_down()
            if all(me.world.floor.room_map[at] != NO_ROOM for at in intent.route):
                return intent
        if me.steps_to_party <= SPEAR_REACH and (retreat := me.retreat(SPEAR_REACH, indoors=True)):
            return retreat
        return me.strike(me.nearest_heroes()) or me.wait()


def _in_the_open(me: MonsterTurn) -> list[int]:
    return [hero for hero in me.nearest_heroes() if me.world.floor.room_map[me.hunt.prey[hero]] != NO_ROOM]


BEHAVIOUR = Pack()
