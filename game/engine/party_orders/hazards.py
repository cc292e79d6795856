"""Says which tiles the party knows better than to tread on."""

from game.engine.core.world import World
from game.engine.map import surfaces
from game.model.components import Seen, Trap
from game.model.geometry import Point, Window, corner, points
from game.model.terrain import Tile


def known_hazards(world: World) -> list[Point]:
    """Returns the tiles that the party knows would hurt a hero: traps, fire, and oil that is about to catch."""
    armed = [trap for trap, state in world.each(Trap) if state.armed and not state.ours]
    traps = [world.where(trap) for trap in armed if world.has(trap, Seen)]
    flames = [at for at, fire in surfaces.lying(world, surfaces.FIRE).items() if world.has(fire, Seen)]
    return [*traps, *flames, *surfaces.flash(world, flames, known_only=True)]


def risky_tiles(world: World, window: Window) -> set[Point]:
    """Returns the tiles that are known to be oily, or beside a hazard, or beside a gap within the window."""
    gaps = points(world.floor.known[window] >= Tile.DEEP_WATER, corner(window))
    edges = {beside for at in (*gaps, *known_hazards(world)) for beside in at.neighbours()}
    oily = {at for at, oil in surfaces.lying(world, surfaces.OIL).items() if world.has(oil, Seen)}
    return edges | oily
