"""Works out the consequences of a command, with stateless esper processors in one ordered list."""

import esper

from game.engine.core.world import World
from game.engine.systems.death import Death
from game.engine.systems.detection import Detection
from game.engine.systems.encounters import Meetings, Objectives, Partings
from game.engine.systems.expiry import Expiry, Footing
from game.engine.systems.fights import Fights
from game.engine.systems.ground import Ground
from game.engine.systems.meals import Meals
from game.engine.systems.monsters import Alertness, Interruptions, Monsters
from game.engine.systems.torches import Torches
from game.engine.systems.turns import Turns, Wanderers
from game.engine.systems.vision import Vision

ORDER = (
    Objectives,
    Death,
    Interruptions,
    Turns,
    Expiry,
    Ground,
    Footing,
    Torches,
    Meals,
    Vision,
    Detection,
    Wanderers,
    Partings,
    Alertness,
    Fights,
    Monsters,
    Meetings,
)


def install(world: World) -> None:
    """Adds the processors to a new world."""
    world.enter()
    for position, processor in enumerate(ORDER):
        esper.add_processor(processor(), priority=-position)


def settle(world: World) -> None:
    """Runs the world until it needs the player again."""
    world.unsettled = True
    while world.unsettled:
        world.unsettled = False
        world.enter()
        esper.process(world)
