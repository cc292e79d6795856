"""A douser puts out the party's torch once, and fights after that."""

from dataclasses import dataclass

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn, remember
from game.engine.core.creatures import name_of, party
from game.engine.core.world import World
from game.engine.items.light import douse
from game.model.components import Mind
from game.model.intent import Deed, Intent

DOUSING_RANGE = 2


@dataclass(slots=True)
class DouserState:
    has_doused: bool = False


class Douser(Behaviour):
    state = DouserState

    def plan(self, me: MonsterTurn) -> Intent:
        world = me.world
        bearer = party(world)[0]
        can_douse = world.exploration.torch_at and world.fight and bearer in me.hunt.prey
        if me.recall(DouserState).has_doused or not can_douse:
            return me.hunt_down()
        route = me.approach(bearer, reach=DOUSING_RANGE)
        end = route[-1] if route else me.at
        if end.distance(me.hunt.prey[bearer]) > DOUSING_RANGE:
            return me.hunt_down()
        return me.special("douse", "Puts out the torch", route, [bearer])

    def carry_out(self, world: World, intent: Intent) -> None:
        if intent.deed is Deed.SPECIAL:
            remember(world, intent.monster, DouserState).has_doused = douse(world, name_of(world, intent.monster))
            world.get(intent.monster, Mind).given_away = True


BEHAVIOUR = Douser()
