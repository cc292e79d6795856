"""Stop the horn: a lookout calls for help unless its call is broken."""

from game.engine.ai.behaviours.lookout import LookoutState
from game.engine.core.creatures import is_alive
from game.engine.core.world import World
from game.engine.objectives.kind import ObjectiveKind, drop_reward, is_interrupted
from game.engine.wanderers import arrival
from game.model.components import Objective
from game.model.items import RATION, TORCH


class Horn(ObjectiveKind):
    temper = "lookout"
    needs_a_guard = True
    title = "Stop the horn"
    foe_name = "lookout"
    threat = "it calls for help"
    answers = "Wound or push the lookout, or snatch the horn from beside it."
    force = "Wound or push"
    deed = "Snatch the horn"
    icon = "horn"

    def is_lost(self, world: World, objective: Objective) -> bool:
        state = world.find(objective.foe, LookoutState)
        return bool(state and state.has_sounded)

    def is_won(self, world: World, objective: Objective) -> bool:
        return not is_alive(world, objective.foe) or is_interrupted(world, objective.foe)

    def reward(self, world: World, objective: Objective) -> str:
        drop_reward(world, objective, [TORCH, RATION, RATION])
        return "The horn is silenced! The lookout’s torch and rations fall to the floor."

    def penalty(self, world: World, objective: Objective) -> str:
        group = arrival.find_group(world)
        if not group:
            return "The horn sounds, and all within earshot are roused."
        arrival.send_hunting(world, group)
        return "The horn sounds, and more foes are on their way."
