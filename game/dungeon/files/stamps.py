"""Defines the keys by which a level file names its tiles, and what each stands for."""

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
UNPLACED = ("lava_glow", "fallen_hero", "ice_wall", "fire", "smoke")
"""Only play puts these props down."""


def stamps(catalogue: Catalogue) -> dict[str, AnySpot]:
    """Returns every thing that can be placed, by its key, as it is before any property changes it."""
    by_key: dict[str, AnySpot] = {
        "stairs start": StairsSpot(NOWHERE, "start"),
        "stairs down": StairsSpot(NOWHERE, "down"),
        "stairs up": StairsSpot(NOWHERE, "up"),
        "door": DoorSpot(NOWHERE),
        "door secret": DoorSpot(NOWHERE, secret=True),
    }
    for fastening in get_args(Fastening):
        by_key[f"door {fastening}"] = DoorSpot(NOWHERE, fastening=fastening)
    by_key["note"] = NoteSpot(NOWHERE)
    by_key["gold"] = LootSpot(NOWHERE, gold=10)
    by_key["loot"] = LootSpot(NOWHERE)
    for chest, kind in catalogue.chests.items():
        by_key[f"chest {chest}"] = LootSpot(NOWHERE, chest=chest, locked=kind.sturdy)
    for monster in catalogue.monsters:
        by_key[f"monster {monster}"] = MonsterSpot(NOWHERE, monster)
    for trap in catalogue.traps:
        by_key[f"trap {trap}"] = TrapSpot(NOWHERE, trap)
    for prop in catalogue.props:
        if prop not in UNPLACED:
            by_key[f"prop {prop}"] = PropSpot(NOWHERE, prop)
    for item in catalogue.items:
        if is_placeable(catalogue, item):
            by_key[f"item {item}"] = LootSpot(NOWHERE, (item,))
    return by_key


def is_placeable(catalogue: Catalogue, item: str) -> bool:
    """Says whether a level may hold an item. It may not hold a scroll or a wand that carries no effect."""
    if not catalogue.items.knows(item):
        return False
    kind = catalogue.items[item]
    is_bare_carrier = kind.carrier and not kind.power
    return not is_bare_carrier


def stamp_of(spot: AnySpot) -> str:
    """Returns the key of the stamp that is most like a spot."""
    match spot:
        case StairsSpot():
            return f"stairs {spot.leads}"
        case DoorSpot():
            return _stamp_of_door(spot)
        case LootSpot():
            return _stamp_of_loot(spot)
        case MonsterSpot():
            return f"monster {spot.kind}"
        case TrapSpot():
            return f"trap {spot.kind}"
        case PropSpot():
            return f"prop {spot.kind}"
        case NoteSpot():
            return "note"


def _stamp_of_door(door: DoorSpot) -> str:
    if door.secret:
        return "door secret"
    if door.fastening:
        return f"door {door.fastening}"
    return "door"


def _stamp_of_loot(loot: LootSpot) -> str:
    if loot.chest:
        return f"chest {loot.chest}"
    # An item that is joined with an effect has no stamp of its own.
    if len(loot.items) == 1 and "+" not in loot.items[0]:
        return f"item {loot.items[0]}"
    if loot.gold and not loot.items and not loot.rolled:
        return "gold"
    return "loot"
