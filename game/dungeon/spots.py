"""What the things on a floor are called, and what room they take up."""

from game.model.catalogue import Catalogue
from game.model.geometry import EAST, NORTH, WEST, Point, inside
from game.model.level import AnySpot, DoorSpot, LootSpot, MonsterSpot, NoteSpot, PropSpot, Spot, StairsSpot, TrapSpot
from game.model.terrain import Terrain, Tile
from game.model.words import first_said, said


def name_of_spot(spot: AnySpot, catalogue: Catalogue) -> str:
    match spot:
        case MonsterSpot():
            return catalogue.monsters[spot.kind].name
        case TrapSpot():
            return catalogue.traps[spot.kind].name
        case PropSpot():
            return catalogue.props[spot.kind].name
        case DoorSpot():
            return " ".join(said(spot.secret and "secret", spot.fastening, spot.fastening != "portcullis" and "door"))
        case StairsSpot():
            return {"start": "entrance", "up": "stairs up", "down": "exit"}[spot.leads]
        case LootSpot():
            lone = len(spot.items) == 1 and not (spot.gold or spot.rolled) and catalogue.items[spot.items[0]].name
            return first_said(
                spot.chest and catalogue.chests[spot.chest].name,
                lone,
                (spot.items or spot.rolled or not spot.gold) and "loot",
                "gold",
            )
    return "note"


def is_solid(spot: Spot, catalogue: Catalogue) -> bool:
    return (isinstance(spot, PropSpot) and catalogue.props[spot.kind].stands == "solid") or (
        isinstance(spot, LootSpot) and bool(spot.chest)
    )


def is_hung(spot: Spot, catalogue: Catalogue) -> bool:
    return isinstance(spot, PropSpot) and catalogue.props[spot.kind].stands == "wall"


def layer_of(spot: AnySpot, catalogue: Catalogue) -> str | None:
    """Two things of one layer cannot share a tile."""
    if isinstance(spot, MonsterSpot | DoorSpot | StairsSpot) or is_solid(spot, catalogue):
        return "standing"
    return "trap" if isinstance(spot, TrapSpot) else None


def door_sprite(terrain: Terrain, at: Point, *, portcullis: bool) -> str:
    in_a_row = not inside(terrain.shape, at.plus(EAST)) or terrain[at.plus(EAST)] == Tile.WALL
    in_a_row = in_a_row or (
        at.x > 0 and terrain[at.plus(WEST)] == Tile.WALL and at.y > 0 and terrain[at.plus(NORTH)] != Tile.WALL
    )
    return f"{'portcullis' if portcullis else 'door'}_{'front' if in_a_row else 'side'}"


def can_stand(spot: AnySpot, tile: int, catalogue: Catalogue) -> bool:
    if isinstance(spot, NoteSpot) or is_hung(spot, catalogue):
        return isinstance(spot, NoteSpot) or tile == Tile.WALL
    return tile != Tile.WALL and (tile < Tile.DEEP_WATER or not isinstance(spot, MonsterSpot | DoorSpot | StairsSpot))


def key_items(catalogue: Catalogue) -> list[str]:
    return [key for key in catalogue.items if key.endswith("_key")]
