"""A lookout blows its horn, which brings its neighbours, unless it is stopped. After that it fights."""

from dataclasses import dataclass

from game.engine.ai.alerts import raise_alarm, show
from game.engine.ai.behaviour import Behaviour
from game.engine.ai.foiling import is_foiled
from game.engine.ai.movement import MonsterTurn, remember
from game.engine.core.world import World
from game.model.intent import Intent
from game.model.wind_ups import WindUpKind


@dataclass(slots=True)
class LookoutState:
    has_sounded: bool = False


class Lookout(Behaviour):
    wind_ups = ("horn",)
    state = LookoutState

    def wants_to_wind_up(self, me: MonsterTurn) -> bool:
        return not (me.recall(LookoutState).has_sounded or is_foiled(me.world, me.id))

    def on_release(self, world: World, intent: Intent, kind: WindUpKind) -> None:
        remember(world, intent.monster, LookoutState).has_sounded = True
        show(world, intent.monster, "sounds the alarm")
        raise_alarm(world, world.where(intent.monster))


BEHAVIOUR = Lookout()
