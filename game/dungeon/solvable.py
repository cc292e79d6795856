"""Says whether a generated floor can be finished with no tool, skill or lucky roll."""

from game.dungeon.paths import flooded
from game.dungeon.spots import is_solid
from game.model.catalogue import Catalogue
from game.model.geometry import Mask
from game.model.level import DoorSpot, Level, TrapSpot
from game.model.terrain import firm_ground


def reachable(level: Level, catalogue: Catalogue) -> Mask:
    """Returns what a party can walk to from the entrance. Secret and fastened doors, traps and gaps count as walls."""
    walkable = firm_ground(level.terrain)
    for spot in level.spots:
        is_fastened = isinstance(spot, DoorSpot) and spot.fastening is not None
        if is_fastened or isinstance(spot, TrapSpot) or is_solid(spot, catalogue):
            walkable[spot.at] = False
    return flooded(walkable, level.entrance)


def can_be_finished(level: Level, catalogue: Catalogue) -> bool:
    if level.exit is None:
        return False
    return bool(reachable(level, catalogue)[level.exit])
