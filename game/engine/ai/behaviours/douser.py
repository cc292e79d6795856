"""A douser puts out the party's torch once, and fights after that."""

from dataclasses import dataclass

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.core.creatures import name_of, party
from game.engine.items.light import douse

DOUSING_RANGE = 2


@dataclass(slots=True)
class DouserState:
    has_doused: bool = False


class Douser(Behaviour):
    state = DouserState

    def take_go(self, me: MonsterTurn) -> None:
        world = me.world
        state = me.state(DouserState)
        bearer = party(world)[0]
        can_douse = world.exploration.torch_at and world.fight and bearer in me.hunt.prey
        if state.has_doused or not can_douse:
            me.hunt_down()
            return
        me.walk(me.plan_approach(bearer, reach=DOUSING_RANGE))
        if me.budget.action and me.at.distance(me.hunt.prey[bearer]) <= DOUSING_RANGE:
            state.has_doused = douse(world, name_of(world, me.id))
            me.mind.given_away = state.has_doused
        else:
            me.attack()


BEHAVIOUR = Douser()
