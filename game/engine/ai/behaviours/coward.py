"""A coward runs the first time that it is hurt, and then comes back."""

from dataclasses import dataclass

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn

FLIGHT_MOVES = 2
FLIGHT_STEPS = 6


@dataclass(slots=True)
class CowardState:
    has_fled: bool = False


class Coward(Behaviour):
    state = CowardState

    def take_go(self, me: MonsterTurn) -> None:
        state = me.state(CowardState)
        if me.health.wounds and not state.has_fled:
            state.has_fled = True
            me.mind.mood = "fleeing"
            me.mind.patience = FLIGHT_MOVES
            me.show("flees")
        if me.mind.mood != "fleeing" or not me.back_off(FLIGHT_STEPS):
            me.hunt_down()


BEHAVIOUR = Coward()
