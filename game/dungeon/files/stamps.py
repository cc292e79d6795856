"""The keys by which a level file names its tiles, and what each stands for."""

from typing import get_args

from game.model.catalogue import Catalogue
from game.model.geometry import Point
from game.model.level import (
    AnySpot,
    DoorSpot,
    Fastening,
    LootSpot,
    MonsterSpot,
    NoteSpot,
    PropSpot,
    StairsSpot,
    TrapSpot,
)
from game.model.terrain import Tile

GROUNDS = {tile.name.lower(): tile for tile in Tile if tile != Tile.UNKNOWN}
NOWHERE = Point(0, 0)
UNPLACED = "lava_glow", "fallen_hero", "ice_wall", "fire", "smoke"
"""Props that only play puts down."""


def stamps(catalogue: Catalogue) -> dict[str, AnySpot]:
    """Every thing that can be placed, as it is before any property changes it."""
    return {
        "stairs start": StairsSpot(NOWHERE, "start"),
        "stairs down": StairsSpot(NOWHERE, "down"),
        "stairs up": StairsSpot(NOWHERE, "up"),
        "door": DoorSpot(NOWHERE),
        "door secret": DoorSpot(NOWHERE, secret=True),
        **{f"door {fastening}": DoorSpot(NOWHERE, fastening=fastening) for fastening in get_args(Fastening)},
        "note": NoteSpot(NOWHERE),
        "gold": LootSpot(NOWHERE, gold=10),
        "loot": LootSpot(NOWHERE),
        **{f"chest {key}": LootSpot(NOWHERE, chest=key, locked=kind.sturdy) for key, kind in catalogue.chests.items()},
        **{f"monster {key}": MonsterSpot(NOWHERE, key) for key in catalogue.monsters},
        **{f"trap {key}": TrapSpot(NOWHERE, key) for key in catalogue.traps},
        **{f"prop {key}": PropSpot(NOWHERE, key) for key in catalogue.props if key not in UNPLACED},
        **{f"item {key}": LootSpot(NOWHERE, (key,)) for key in catalogue.items if is_placeable(catalogue, key)},
    }


def is_placeable(catalogue: Catalogue, item: str) -> bool:
    """A bare scroll or wand is nothing."""
    return catalogue.items.knows(item) and not (catalogue.items[item].carrier and not catalogue.items[item].power)


def stamp_of(spot: AnySpot) -> str:
    """The key of the stamp that is most like it."""
    match spot:
        case StairsSpot():
            return f"stairs {spot.leads}"
        case DoorSpot():
            return f"door {'secret' if spot.secret else spot.fastening or ''}".strip()
        case LootSpot(chest=""):
            if len(spot.items) == 1 and "+" not in spot.items[0]:
                return f"item {spot.items[0]}"
            return "gold" if spot.gold and not (spot.items or spot.rolled) else "loot"
        case LootSpot():
            return f"chest {spot.chest}"
        case NoteSpot():
            return "note"
    return f"{type(spot).__name__.removesuffix('Spot').lower()} {spot.kind}"
