"""A healer hangs back and mends its allies, with a round of rest after each prayer."""

from dataclasses import dataclass

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn, remember
from game.engine.combat import attacks
from game.engine.core.creatures import fighter, is_alive, name_of
from game.engine.core.world import World
from game.model.components import Health, Mind
from game.model.intent import Deed, Intent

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

    def wants_to_wind_up(self, me: MonsterTurn) -> bool:
        return not _patient(me)

    def plan(self, me: MonsterTurn) -> Intent:
        if patient := _patient(me):
            return me.special("mend", f"Mends {name_of(me.world, patient)}", targets=[patient])
        if _allies_in_range(me):
            return me.keep_range(KEPT_DISTANCE)
        return me.hunt_down()

    def carry_out(self, world: World, intent: Intent) -> None:
        state = remember(world, intent.monster, HealerState)
        state.resting = intent.deed is Deed.SPECIAL
        if state.resting and is_alive(world, intent.targets[0]):
            state.prayers += 1
            mended = world.rules.combat.heal(world.dice, fighter(world, intent.targets[0]), 1)
            attacks.heal(world, intent.targets[0], mended, f"{name_of(world, intent.monster)}’s prayer")


def _patient(me: MonsterTurn) -> int | None:
    state = me.recall(HealerState)
    if state.resting or state.prayers >= MOST_PRAYERS:
        return None
    return next((ally for ally in _allies_in_range(me) if me.world.get(ally, Health).wounds), None)


def _allies_in_range(me: MonsterTurn) -> list[int]:
    world = me.world
    return [
        other
        for other, mind in world.each(Mind)
        if other != me.id
        and mind.mood in ("hunting", "fleeing")
        and is_alive(world, other)
        and attacks.reaches(world.floor.clear, HEALING_RANGE, me.at, me.hunt.places[other])
    ]


BEHAVIOUR = Healer()
