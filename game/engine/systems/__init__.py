"""The consequences of a command, as stateless esper processors in one ordered list."""

import esper

from game.engine.systems.death import Death
from game.engine.systems.fights import Fights
from game.engine.systems.lapses import Footing, Lapses
from game.engine.systems.meals import Meals
from game.engine.systems.monsters import Alertness, Monsters
from game.engine.systems.seeing import Sight
from game.engine.systems.senses import Senses
from game.engine.systems.torches import Torches
from game.engine.systems.turns import Clock, Wanderers
from game.engine.world import World

ORDER = (Death, Clock, Lapses, Footing, Torches, Meals, Sight, Senses, Wanderers, Alertness, Fights, Monsters)


def install(world: World) -> None:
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
