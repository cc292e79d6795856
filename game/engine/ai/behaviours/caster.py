"""A caster casts its spell, and draws breath for a round after each."""

from dataclasses import dataclass

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.core.world import World

CASTING_RANGE = 5


@dataclass(slots=True)
class CasterState:
    resting: bool = False


class Caster(Behaviour):
    requires: tuple[str, ...] = ("spell",)
    state = CasterState

    def take_go(self, me: MonsterTurn) -> None:
        state = me.state(CasterState)
        if state.resting:
            state.resting = False
            if not me.attack():
                me.walk(me.plan_approach(reach=CASTING_RANGE))
            return
        has_cast = me.cast()
        if not has_cast:
            me.walk(me.plan_approach(reach=CASTING_RANGE))
            has_cast = me.cast()
        state.resting = has_cast

    def spell_is_resting(self, world: World, monster: int) -> bool:
        state = world.find(monster, CasterState)
        return bool(state and state.resting)


BEHAVIOUR = Caster()
