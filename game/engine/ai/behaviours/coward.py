"""A coward runs the first time that it is hurt, and then comes back."""

from dataclasses import dataclass

from game.engine.ai.alerts import show
from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn, remember
from game.engine.core.world import World
from game.model.components import Health, Mind
from game.model.intent import Deed, Intent

FLIGHT_MOVES = 1
FLIGHT_STEPS = 4


@dataclass(slots=True)
class CowardState:
    has_fled: bool = False


class Coward(Behaviour):
    state = CowardState

    def plan(self, me: MonsterTurn) -> Intent:
        takes_fright = me.health.wounds and not me.recall(CowardState).has_fled
        if takes_fright or me.mind.mood == "fleeing":
            return me.retreat(FLIGHT_STEPS, indoors=True) or me.hunt_down()
        return me.hunt_down()

    def carry_out(self, world: World, intent: Intent) -> None:
        state = remember(world, intent.monster, CowardState)
        if intent.deed is Deed.RETREAT and world.get(intent.monster, Health).wounds and not state.has_fled:
            state.has_fled = True
            mind = world.get(intent.monster, Mind)
            mind.mood = "fleeing"
            mind.patience = FLIGHT_MOVES
            show(world, intent.monster, "flees")


BEHAVIOUR = Coward()
