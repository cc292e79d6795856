"""Names the sprite that shows a game master each kind of ground and each thing.

A name such as "chest+padlock" is one sprite with another laid over it.
"""

import numpy as np

from game.dungeon.files.stamps import stamp_of
from game.dungeon.spots import door_sprite
from game.model.catalogue import Catalogue
from game.model.level import AnySpot, DoorSpot, LootSpot, MonsterSpot, NoteSpot, PropSpot, StairsSpot, TrapSpot
from game.model.terrain import Terrain, Tile
from game.ui.world.ground import WATERS

_THEMED_GROUND = {Tile.WALL: "face_0", Tile.FLOOR: "floor_0", Tile.CORRIDOR: "path_0", Tile.CARPET: "carpet"}
_STAIRS = {"start": "stairs_up+gm_start", "up": "stairs_up", "down": "stairs_down"}
_FASTENINGS = {"locked": "+padlock", "stuck": "+jammed"}
_SOLID_ROCK = np.full((3, 3), Tile.WALL, np.uint8)
"""This stands in for the ground around a door that is on no map."""
_DRAWING_ORDER = PropSpot, StairsSpot, DoorSpot, TrapSpot, LootSpot, MonsterSpot, NoteSpot


def ground_sprite(tile: Tile, theme: str) -> str:
    """Names the sprite of a kind of ground when it is shown by itself."""
    if tile in _THEMED_GROUND:
        return f"{theme}_{_THEMED_GROUND[tile]}"
    return WATERS.get(tile, "chasm_edge")


def spot_sprite(spot: AnySpot, catalogue: Catalogue, terrain: Terrain = _SOLID_ROCK) -> str:
    """Names a thing's sprite, with marks for its settings. The terrain decides which way a door faces."""
    match spot:
        case StairsSpot():
            return _STAIRS[spot.leads]
        case DoorSpot():
            return _marked_door(spot, terrain)
        case TrapSpot():
            trap = catalogue.traps[spot.kind].sprite
            return f"{trap}+gm_well_hidden" if spot.well_hidden else trap
        case MonsterSpot():
            monster = catalogue.monsters[spot.kind].sprite
            return f"{monster}+gm_asleep" if spot.asleep else monster
        case PropSpot():
            return catalogue.props[spot.kind].sprite
        case LootSpot(chest=""):
            pile = _pile_sprite(spot, catalogue)
            return f"{pile}+gm_secret" if spot.hidden else pile
        case LootSpot():
            chest = catalogue.chests[spot.chest].sprite
            return f"{chest}+padlock" if spot.locked else chest
    return "gm_note"


def _marked_door(door: DoorSpot, terrain: Terrain) -> str:
    name = door_sprite(terrain, door.at, portcullis=door.fastening == "portcullis")
    name += _FASTENINGS.get(door.fastening or "", "")
    if door.secret:
        name += "+gm_well_hidden" if door.well_hidden else "+gm_secret"
    return name


def _pile_sprite(loot: LootSpot, catalogue: Catalogue) -> str:
    is_one_kind_of_item = len(set(loot.items)) == 1 and not (loot.gold or loot.rolled)
    if is_one_kind_of_item:
        return catalogue.items[loot.items[0]].emblem
    return "coins" if stamp_of(loot) == "gold" else "pile"


def drawing_order(spot: AnySpot) -> int:
    """Ranks a thing, so that one of a higher rank is drawn over one of a lower."""
    return _DRAWING_ORDER.index(type(spot))
