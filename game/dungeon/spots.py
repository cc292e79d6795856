"""Says what the things on a floor are called, and what room they take up."""

from game.model.catalogue import Catalogue
from game.model.geometry import EAST, NORTH, WEST, Point, inside
from game.model.level import AnySpot, DoorSpot, LootSpot, MonsterSpot, NoteSpot, PropSpot, Spot, StairsSpot, TrapSpot
from game.model.terrain import Terrain, Tile

_STAIRS_NAMES = {"start": "entrance", "up": "stairs up", "down": "exit"}
_STANDING = MonsterSpot, DoorSpot, StairsSpot
"""These fill their tile, and need firm ground."""


def name_of_spot(spot: AnySpot, catalogue: Catalogue) -> str:
    """Returns a noun for a spot, with no article."""
    match spot:
        case MonsterSpot():
            return catalogue.monsters[spot.kind].name
        case TrapSpot():
            return catalogue.traps[spot.kind].name
        case PropSpot():
            return catalogue.props[spot.kind].name
        case DoorSpot():
            return _name_of_door(spot)
        case StairsSpot():
            return _STAIRS_NAMES[spot.leads]
        case LootSpot():
            return _name_of_loot(spot, catalogue)
    return "note"


def _name_of_door(door: DoorSpot) -> str:
    words = []
    if door.secret:
        words.append("secret")
    if door.fastening:
        words.append(door.fastening)
    if door.fastening != "portcullis":
        words.append("door")
    return " ".join(words)


def _name_of_loot(loot: LootSpot, catalogue: Catalogue) -> str:
    if loot.chest:
        return catalogue.chests[loot.chest].name
    if loot.rolled:
        return "loot"
    if len(loot.items) == 1 and not loot.gold:
        return catalogue.items[loot.items[0]].name
    if loot.gold and not loot.items:
        return "gold"
    return "loot"


def is_solid(spot: Spot, catalogue: Catalogue) -> bool:
    """Says whether a spot is a chest or a prop that nobody can walk through."""
    if isinstance(spot, PropSpot):
        return catalogue.props[spot.kind].stands == "solid"
    return isinstance(spot, LootSpot) and bool(spot.chest)


def is_hung(spot: Spot, catalogue: Catalogue) -> bool:
    """Says whether a spot is a prop that goes on a wall."""
    return isinstance(spot, PropSpot) and catalogue.props[spot.kind].stands == "wall"


def layer_of(spot: AnySpot, catalogue: Catalogue) -> str | None:
    """Returns a spot's layer, if it has one. Two things of one layer cannot share a tile."""
    if isinstance(spot, _STANDING) or is_solid(spot, catalogue):
        return "standing"
    if isinstance(spot, TrapSpot):
        return "trap"
    return None


def can_stand(spot: AnySpot, tile: int, catalogue: Catalogue) -> bool:
    """Says whether a spot may be on this sort of ground."""
    if isinstance(spot, NoteSpot):
        return True
    if is_hung(spot, catalogue):
        return tile == Tile.WALL
    if tile == Tile.WALL:
        return False
    is_firm = tile < Tile.DEEP_WATER
    return is_firm or not isinstance(spot, _STANDING)


def door_sprite(terrain: Terrain, at: Point, *, portcullis: bool) -> str:
    """Names the sprite of a door, which is seen from the front if its wall runs east and west."""
    sort = "portcullis" if portcullis else "door"
    view = "front" if _is_in_an_east_west_wall(terrain, at) else "side"
    return f"{sort}_{view}"


def _is_in_an_east_west_wall(terrain: Terrain, at: Point) -> bool:
    east = at.plus(EAST)
    if not inside(terrain.shape, east) or terrain[east] == Tile.WALL:
        return True
    if at.x == 0 or at.y == 0:
        return False
    return bool(terrain[at.plus(WEST)] == Tile.WALL and terrain[at.plus(NORTH)] != Tile.WALL)


def key_items(catalogue: Catalogue) -> list[str]:
    """Returns the items that can open a lock."""
    return [key for key in catalogue.items if key.endswith("_key")]
