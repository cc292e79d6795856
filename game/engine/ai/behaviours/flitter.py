"""A flitter bites, and then flits out of reach."""

from dataclasses import dataclass

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn

FLIT_STEPS = 3


@dataclass(slots=True)
class FlitterState:
    has_bitten: bool = False


class Flitter(Behaviour):
    state = FlitterState

    def take_go(self, me: MonsterTurn) -> None:
        state = me.state(FlitterState)
        if not state.has_bitten:
            me.walk(me.plan_approach())
            state.has_bitten = me.attack(keep_moving=True)
        if state.has_bitten and me.budget.steps and me.hunt.prey:
            state.has_bitten = False
            if not me.back_off(FLIT_STEPS):
                me.attack()


BEHAVIOUR = Flitter()
