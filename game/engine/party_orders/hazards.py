"""Says which tiles the party knows better than to tread on."""

from game.engine.core.world import World
from game.engine.map import surfaces
from game.model.components import Seen, Trap
from game.model.geometry import Point


def known_hazards(world: World) -> list[Point]:
    """Returns the tiles that the party knows would hurt a hero: traps, fire, and oil that is about to catch."""
    armed = [trap for trap, state in world.each(Trap) if state.armed and not state.ours]
    traps = [world.where(trap) for trap in armed if world.has(trap, Seen)]
    flames = [at for at, fire in surfaces.lying(world, surfaces.FIRE).items() if world.has(fire, Seen)]
    return [*traps, *flames, *surfaces.flash(world, flames, known_only=True)]
