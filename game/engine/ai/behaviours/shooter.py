"""A shooter shoots from afar, and backs off when a hero comes close."""

from dataclasses import dataclass

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.combat import attacks

BACK_OFF_STEPS = 3


@dataclass(slots=True)
class ShooterState:
    backed_off: bool = False


class Shooter(Behaviour):
    state = ShooterState

    def take_go(self, me: MonsterTurn) -> None:
        if attacks.is_pressed(me.world, me.id, me.at):
            state = me.state(ShooterState)
            # Backing off every round would only get it run down, so it does so every other.
            state.backed_off = not state.backed_off and me.back_off(BACK_OFF_STEPS)
        me.hunt_down()


BEHAVIOUR = Shooter()
