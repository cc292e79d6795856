"""Says which tiles the party knows better than to tread on."""

from game.engine.core.world import World
from game.model.components import Seen, Trap
from game.model.geometry import Point


def known_hazards(world: World) -> list[Point]:
    """Returns the tiles that the party knows would hurt a hero."""
    armed = [trap for trap, state in world.each(Trap) if state.armed and not state.ours]
    return [world.where(trap) for trap in armed if world.has(trap, Seen)]
