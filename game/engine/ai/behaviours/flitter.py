"""A flitter bites, and then flits out of reach."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn, remember
from game.engine.combat import budgets
from game.engine.core.world import World
from game.model.intent import Deed, Intent

FLIT_STEPS = 3


@dataclass(slots=True)
class FlitterState:
    has_bitten: bool = False


class Flitter(Behaviour):
    state = FlitterState

    def plan(self, me: MonsterTurn) -> Intent:
        if me.recall(FlitterState).has_bitten and (intent := me.retreat(FLIT_STEPS)):
            return intent
        intent = me.hunt_down()
        steps_left = me.steps - len(intent.route)
        if intent.deed is not Deed.STRIKE or budgets.one_thing_only(me.world, me.id) or me.hunt.snares:
            return intent
        start = intent.route[-1] if intent.route else me.at
        return replace(intent, afterwards=tuple(me.escape_route(min(FLIT_STEPS, steps_left), start=start)))

    def carry_out(self, world: World, intent: Intent) -> None:
        has_yet_to_flit = intent.deed is Deed.STRIKE and not intent.afterwards
        remember(world, intent.monster, FlitterState).has_bitten = has_yet_to_flit


BEHAVIOUR = Flitter()
