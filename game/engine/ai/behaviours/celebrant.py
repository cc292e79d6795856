"""A celebrant stands and works its rite. Once that is done or broken, it fights."""

from dataclasses import dataclass

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.foiling import is_foiled
from game.engine.ai.movement import MonsterTurn, remember
from game.engine.core.world import World
from game.model.intent import Intent
from game.model.wind_ups import WindUpKind


@dataclass(slots=True)
class CelebrantState:
    has_finished: bool = False


class Celebrant(Behaviour):
    wind_ups = ("rite",)
    state = CelebrantState

    def wants_to_wind_up(self, me: MonsterTurn) -> bool:
        return not (me.recall(CelebrantState).has_finished or is_foiled(me.world, me.id))

    def plan(self, me: MonsterTurn) -> Intent:
        if self.wants_to_wind_up(me) and me.world.fight:
            return me.wait()
        return me.hunt_down()

    def on_release(self, world: World, intent: Intent, kind: WindUpKind) -> None:
        remember(world, intent.monster, CelebrantState).has_finished = True


BEHAVIOUR = Celebrant()
