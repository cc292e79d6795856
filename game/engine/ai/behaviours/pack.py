"""A pack hunter keeps to rooms, and waits out of a spear's reach for whoever stands in the doorway."""

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.model.level import NO_ROOM

SPEAR_REACH = 2


class Pack(Behaviour):
    def take_go(self, me: MonsterTurn) -> None:
        rooms = me.world.floor.room_map
        in_the_open = [hero for hero in me.nearest_heroes() if rooms[me.hunt.prey[hero]] != NO_ROOM]
        if in_the_open:
            if me.attack(in_the_open):
                return
            route = me.plan_approach(in_the_open[0])
            if all(rooms[at] != NO_ROOM for at in route):
                me.walk(route)
                me.attack()
                return
        if me.steps_to_party > SPEAR_REACH or not me.back_off(SPEAR_REACH, indoors=True):
            me.attack()


BEHAVIOUR = Pack()
