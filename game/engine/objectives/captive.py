"""Free the captive: a jailer kills them unless it is slain, or they are cut loose first."""

from game.engine.ai.behaviours.jailer import captive_of
from game.engine.combat import conditions
from game.engine.core.creatures import is_alive
from game.engine.core.world import World
from game.engine.exploration import discovery
from game.engine.exploration.spawning import remove_prop
from game.engine.objectives.kind import ObjectiveKind
from game.engine.objectives.rite import FRENZIED
from game.model.components import Door, Objective
from game.model.geometry import grown
from game.model.level import NO_ROOM
from game.model.terrain import open_ground


class Captive(ObjectiveKind):
    temper = "jailer"
    title = "Free the captive"
    foe_name = "jailer"
    threat = "the axe falls"
    answers = "Slay the jailer, or cut the captive loose (an action in each of two rounds). A push buys time."
    deed = "Cut the captive loose"
    deeds_needed = 2
    icon = "captive"

    def prepare(self, world: World, objective: Objective) -> bool:
        objective.captive = captive_of(world, objective.foe)
        return objective.captive is not None

    def begin(self, world: World, objective: Objective) -> None:
        """The captive calls out, so the party knows where they are even in the dark."""
        captive = self.target(objective)
        if not world.exists(captive):
            return
        room = int(world.floor.room_map[world.where(captive)])
        if room != NO_ROOM:
            discovery.chart(world, discovery.room_area(world, room))

    def target(self, objective: Objective) -> int:
        return objective.captive or objective.foe

    def is_lost(self, world: World, objective: Objective) -> bool:
        return not world.exists(self.target(objective))

    def reward(self, world: World, objective: Objective) -> str:
        return set_free(world, self.target(objective))

    def penalty(self, world: World, objective: Objective) -> str:
        for monster in objective.band:
            if is_alive(world, monster):
                conditions.inflict(world, monster, FRENZIED)
        return "The captive is dead, and the blood drives the foes into a frenzy."


def set_free(world: World, captive: int) -> str:
    """Lets a captive go, who repays the party with all that they know of the floor. Returns the words for it."""
    remove_prop(world, captive)
    discovery.reveal(world, discovery.hidden(world, Door), "captive")
    discovery.chart(world, grown(open_ground(world.floor.terrain)))
    return "The captive is free! Before running they draw you the whole floor, with its secret doors."
