"""A healer hangs back and mends its allies, with a round of rest after each prayer."""

from dataclasses import dataclass

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.combat import attacks
from game.engine.core.creatures import fighter, is_alive, name_of
from game.model.components import Health, Mind

HEALING_RANGE = 6
KEPT_DISTANCE = 4
MOST_PRAYERS = 4
"""Without a limit, two healers could keep each other alive for ever."""


@dataclass(slots=True)
class HealerState:
    prayers: int = 0
    resting: bool = False


class Healer(Behaviour):
    state = HealerState

    def take_go(self, me: MonsterTurn) -> None:
        world = me.world
        state = me.state(HealerState)
        if state.prayers >= MOST_PRAYERS:
            me.hunt_down()
            return
        allies = _allies_in_range(me)
        hurt = [ally for ally in allies if world.get(ally, Health).wounds and is_alive(world, ally)]
        state.resting = bool(hurt) and not state.resting
        if state.resting:
            state.prayers += 1
            mended = world.rules.combat.heal(world.dice, fighter(world, hurt[0]), 1)
            attacks.heal(world, hurt[0], mended, f"{name_of(world, me.id)}’s prayer")
        elif not allies:
            me.hunt_down()
        elif not me.attack():
            me.walk(me.plan_approach(reach=KEPT_DISTANCE))


def _allies_in_range(me: MonsterTurn) -> list[int]:
    world = me.world
    return [
        other
        for other, mind in world.each(Mind)
        if other != me.id
        and mind.mood in ("hunting", "fleeing")
        and attacks.reaches(world.floor.clear, HEALING_RANGE, me.at, world.where(other))
    ]


BEHAVIOUR = Healer()
