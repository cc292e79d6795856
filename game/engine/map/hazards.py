"""Says which tiles the party knows better than to tread on."""

from game.engine.core.world import World
from game.engine.exploration import traps
from game.model.components import Seen
from game.model.geometry import Point


def is_known_hazard(world: World, at: Point) -> bool:
    """Says whether the party knows that a tile would hurt a hero."""
    trap = traps.armed_at(world, at, ours=False)
    return trap is not None and world.has(trap, Seen)
